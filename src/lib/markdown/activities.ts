import type { Root } from 'mdast';
import type { File } from './headings.ts';

export interface ActivityTag {
  name: string;
  standalone: boolean;
  /** For Derive: how many lines of the recurrence the reader writes. All, unless given. */
  blanks?: number;
}

const TAG = /^<Activity name="(\w+)"( standalone)?(?: blanks="(\d+)")?/;

/** Adds a lesson's activities to its metadata, so that an embed can hold one. */
export function activities(): (tree: Root, file: File) => void {
  return (tree, file) => {
    const tags = tree.children.flatMap((node): ActivityTag[] => {
      const tag = node.type === 'html' && TAG.exec(node.value);
      if (!tag) return [];
      const [, name, standalone, blanks] = tag;
      return [{ name, standalone: Boolean(standalone), ...(blanks && { blanks: Number(blanks) }) }];
    });
    file.data.fm = { ...file.data.fm, activities: tags };
  };
}
