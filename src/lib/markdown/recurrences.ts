import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Html, Root } from 'mdast';
import { visit } from 'unist-util-visit';
import { importForBuild } from '../notation/precompile/plugin.ts';
import { highlightBlock } from './highlight.ts';
import { displayedPieces } from './maths.ts';
import { whiteboardLink } from './texts.ts';
import { wordsFor } from './words.ts';

const TAG = /^<Recurrence places="([\w ]+)"(?: as="(\w+)")? \/>$/;
const WHOLE = '<Recurrence />';

/**
 * Prints `<Recurrence places="choose" />` from the problem's own text, and `<Recurrence />` prints
 * all of that text as it is typed. The last one on a page is followed by a link that opens the whole text on the whiteboard.
 */
export function recurrences({ filename }: { filename: string }): (tree: Root) => Promise<void> {
  return async (tree) => {
    const tags: Html[] = [];
    visit(tree, 'html', (node) => void (node.value.startsWith('<Recurrence') && tags.push(node)));
    if (tags.length === 0) return;

    const { displayAt, withoutComments } = await importForBuild<
      typeof import('../notation/precompile/displays')
    >('./src/lib/notation/precompile/displays.ts');
    const source = readFileSync(join(dirname(filename), 'recurrence.dp'), 'utf8');
    for (const tag of tags) {
      if (tag.value === WHOLE) {
        tag.value = await highlightBlock(withoutComments(source), 'python');
        continue;
      }
      const [, places, name] = TAG.exec(tag.value) ?? [];
      if (!places) throw new Error(`${filename} has a tag that is not understood: ${tag.value}`);
      const cases = places.split(' ').map((place) => displayAt(source, place, name));
      tag.value = cases.map(displayedPieces).join('');
    }
    const [problem, label] = [basename(dirname(filename)), wordsFor(filename, 'whiteboard')];
    tags[tags.length - 1].value += whiteboardLink(
      withoutComments(source),
      [`problem=${problem}`],
      label,
    );
  };
}
