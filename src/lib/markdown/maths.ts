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
      const displayMode = node.type === 'math';
      const tex = (node as Literal).value;
      const mathml = temml.renderToString(tex, { displayMode, throwOnError: true });
      const stranger = [...mathml].find(
        (each) => !MATHS_CHARACTERS.includes(each) && !UNDRAWN.test(each),
      );
      if (stranger) throw new Error(`Add ${stranger} to the maths font, for the formula ${tex}`);
      // A formula that is wider than the page scrolls in its box, so keys must reach that.
      const boxed = `<!-- svelte-ignore a11y_no_noninteractive_tabindex --><div class="maths" tabindex="0">${mathml}</div>`;
      const value = escapeForSvelte(displayMode ? boxed : mathml, /[{}]/g);
      Object.assign(node, { type: 'html', value, data: undefined });
    });
  };
}
