import type { Root, RootContent } from 'mdast';

const html = (value: string): RootContent => ({ type: 'html', value });
const sourceOf = (node: RootContent): string => (node.type === 'html' ? node.value : '');

/**
 * Puts the text between a lesson's tags in boxes. The page's HTML holds that text already, so with
 * `hollow` the script for browsers gets empty boxes, which take it from there.
 */
export function textRuns({ hollow }: { hollow: boolean }): (tree: Root) => void {
  return (tree) => {
    const parts: (RootContent | RootContent[])[] = [];
    let inQuestion = false;
    for (const node of tree.children) {
      const last = parts.at(-1);
      if (sourceOf(node).startsWith('<Question')) inQuestion = true;
      if (inQuestion || node.type === 'yaml' || /^<\/?[A-Z]/.test(sourceOf(node))) parts.push(node);
      else if (Array.isArray(last)) last.push(node);
      else parts.push([node]);
      if (sourceOf(node).endsWith('</Question>')) inQuestion = false;
    }

    let count = 0;
    tree.children = parts.flatMap((part) => {
      if (!Array.isArray(part)) return part;
      if (hollow) return html(`<div class="lesson-text" {@attach keepText(${count++})}></div>`);
      return [html('<div class="lesson-text">'), ...part, html('</div>')];
    });
  };
}
