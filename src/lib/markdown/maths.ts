import type { Literal, Node } from 'mdast';
import temml from 'temml';
import { visit } from 'unist-util-visit';
import { escapeForSvelte } from './prose.ts';

/** Renders `$…$` and `$$…$$` to MathML, which needs no script in the browser. */
export function maths(): (tree: Node) => void {
  return (tree) => {
    visit(tree, ['math', 'inlineMath'], (node) => {
      const displayMode = node.type === 'math';
      const tex = (node as Literal).value;
      const mathml = temml.renderToString(tex, { displayMode, throwOnError: true });
      const value = escapeForSvelte(mathml, /[{}]/g);
      Object.assign(node, { type: 'html', value, data: undefined });
    });
  };
}
