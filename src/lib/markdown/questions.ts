import type { List, ListItem, Node, Root, RootContent } from 'mdast';
import type { File } from './headings.ts';

const html = (value: string): RootContent => ({ type: 'html', value });

/**
 * Inside `<Question id="…">`, turns a task list into choices. `[x]` marks a right one, and the
 * item nested under a choice is its explanation. The ids join the lesson's metadata.
 */
export function questions(): (tree: Root, file: File) => void {
  return (tree, file) => {
    const ids: string[] = [];
    tree.children = tree.children.flatMap((node) => {
      const id = node.type === 'html' && /^<Question id="([\w-]+)">/.exec(node.value)?.[1];
      if (id) ids.push(id);
      if (!isTaskList(node)) return [node];
      return node.children.flatMap((item) => choice(item, file.filename));
    });
    file.data.fm = { ...file.data.fm, questions: ids };
  };
}

function isTaskList(node: Node): node is List {
  return node.type === 'list' && typeof (node as List).children[0].checked === 'boolean';
}

function choice(item: ListItem, filename: string): RootContent[] {
  const [label, reasons] = item.children;
  if (label.type !== 'paragraph' || reasons?.type !== 'list') {
    throw new Error(
      `${filename}:${item.position?.start.line}: nest an explanation under this choice`,
    );
  }
  return [
    html(`<Choice right={${item.checked}}>{#snippet label()}`),
    // A <summary> may not hold a <p>.
    { ...label, data: { hName: 'span' } },
    html('{/snippet}'),
    ...reasons.children.flatMap((reason) => reason.children),
    html('</Choice>'),
  ];
}
