import type { Root } from 'mdast';
import type { File } from './headings.ts';

export interface ActivityTag {
  name: string;
  standalone: boolean;
}

/** Adds a lesson's activities to its metadata, so that an embed can hold one. */
export function activities(): (tree: Root, file: File) => void {
  return (tree, file) => {
    const tags = tree.children.flatMap((node): ActivityTag[] => {
      const tag = node.type === 'html' && /^<Activity name="(\w+)"( standalone)?/.exec(node.value);
      return tag ? [{ name: tag[1], standalone: Boolean(tag[2]) }] : [];
    });
    file.data.fm = { ...file.data.fm, activities: tags };
  };
}
