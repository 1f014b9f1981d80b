import type { Literal, Node } from 'mdast';
import temml from 'temml';
import { visit } from 'unist-util-visit';
import { MATHS_CHARACTERS } from './maths-font.ts';
import { escapeForSvelte } from './prose.ts';

/** Chinese is left to the page's own font, and the other marks have no shape. */
const UNDRAWN = /[\p{sc=Han}\p{Cf}，、（）]/u;

/** Renders `$…$` and `$$…$$` to MathML, which needs no script in the browser. */
export function maths(): (tree: Node) => void {
  return (tree) => {
    visit(tree, ['math', 'inlineMath'], (node) => {
      const tex = (node as Literal).value;
      const value = node.type === 'math' ? displayedPieces([tex]) : rendered(tex, false);
      Object.assign(node, { type: 'html', value, data: undefined });
    });
  };
}

/** One formula on a line of its own. Where that is too short, it breaks between the pieces. */
export function displayedPieces(pieces: string[]): string {
  const mathml = pieces.map((tex) => rendered(tex, true)).join('');
  // A piece that is wider than the page scrolls in its box, so keys must reach that.
  return `<!-- svelte-ignore a11y_no_noninteractive_tabindex --><div class="maths" tabindex="0">${mathml}</div>`;
}

function rendered(tex: string, displayMode: boolean): string {
  const mathml = temml.renderToString(tex, { displayMode, throwOnError: true });
  const stranger = [...mathml].find(
    (each) => !MATHS_CHARACTERS.includes(each) && !UNDRAWN.test(each),
  );
  if (stranger) throw new Error(`Add ${stranger} to the maths font, for the formula ${tex}`);
  return escapeForSvelte(mathml, /[{}]/g);
}
