import type { Root } from 'mdast';
import { visit } from 'unist-util-visit';

export interface Heading {
  id: string;
  title: string;
}

/** mdsvex keeps a lesson's front matter in `data.fm`, and exports it as `metadata`. */
export interface File {
  filename: string;
  data: { fm?: object };
}

/** Reads `## Title {#id}`, and adds the list of sections to the lesson's metadata. */
export function headings(): (tree: Root, file: File) => void {
  return (tree, file) => {
    const sections: Heading[] = [];
    visit(tree, 'heading', (node) => {
      const last = node.children.at(-1);
      const id = last?.type === 'text' && /\s*\{#([a-z0-9-]+)\}$/.exec(last.value);
      if (!id) {
        const place = `${file.filename}:${node.position?.start.line}`;
        throw new Error(`${place}: end the heading with {#an-id}, the same in every locale`);
      }
      last.value = last.value.slice(0, id.index);
      node.data = { hProperties: { id: id[1] } };

      const title = node.children.map((child) => ('value' in child ? child.value : '')).join('');
      if (node.depth === 2) sections.push({ id: id[1], title });
    });
    file.data.fm = { ...file.data.fm, sections };
  };
}
