import type { Root } from 'mdast';
import { visit } from 'unist-util-visit';

/** Stands in for a `|` inside a table's code span until the table has been parsed. */
const PIPE = '\ue000';
const CHINESE = '[\\p{Script=Han}\\u3000-\\u303f\\uff00-\\uffef]';
const BREAK_IN_CHINESE = new RegExp(`(?<=${CHINESE})\\n(?=${CHINESE}|$)|^\\n(?=${CHINESE})`, 'gu');

interface OldRemark {
  Parser: { prototype: { inlineMethods: string[]; blockMethods: string[] } };
}

/**
 * Makes prose mean what it says. Left alone, mdsvex takes `{1, 2}` for an expression, `i < j` for
 * a tag and `dp[i][j]` for a reference link.
 */
export function plainProse(this: OldRemark): (tree: Root) => void {
  const parser = this.Parser.prototype;
  parser.inlineMethods = parser.inlineMethods.filter((name) => !/^(reference|html)$/.test(name));
  parser.blockMethods = parser.blockMethods.filter((name) => name !== 'svelteBlock');

  return (tree) => {
    visit(tree, 'text', (node) => {
      node.value = escapeForSvelte(node.value.replace(BREAK_IN_CHINESE, ''));
    });
    visit(tree, 'inlineCode', (node) => {
      node.value = node.value.replaceAll(PIPE, '|');
    });
  };
}

export function shieldTablePipes(markdown: string): string {
  return markdown.replace(/^\|.*$/gm, (row) =>
    row.replace(/`[^`]*`/g, (span) => span.replaceAll('|', PIPE)),
  );
}

export function escapeForSvelte(text: string, special: RegExp = /[{}<>]/g): string {
  return text.replace(special, (character) => `&#${character.charCodeAt(0)};`);
}
