// Which modules share a script. One file compresses far better than several small ones. A group
// takes the modules that it names, and all that they import which no earlier group has taken.
import type { Rolldown } from 'vite';

const anyOf = (...paths: string[]): RegExp => new RegExp(`src/(lib/)?(${paths.join('|')})`);

/** What any page with a figure needs before it can draw, the whiteboard included. */
const CORE = anyOf(
  // Left out, the site's styles would come after the components' own, and override them.
  'site/styles/\\w+.css',
  'site/(Head|Header|offline)\\.',
  'routes/.*\\+layout\\.(svelte|ts)$',
  'figure/(Frame|Stage).svelte',
  'lesson/(lesson.svelte|load).ts',
  'input/enter.ts',
  'values/\\w+.ts',
  'i18n/\\w+.ts',
);

/** What the page of a lesson or a challenge needs besides. */
const LESSON = anyOf(
  'routes/.*\\[lesson\\]/\\+page\\.(svelte|ts)$',
  'lesson/inspector.ts',
  'recurrence/(solver|combine).ts',
  'families/(pictures|row).ts',
  'input/(field|draw).ts',
  'markdown/keep-text.ts',
  'notation/precompile/operations.ts',
  'figure/diagram/diagram.ts',
);

const TREES = anyOf('families/tree.ts', 'input/binary-tree.ts');
const GRAPHS = anyOf('families/graph.ts', 'figure/diagram/Graph.svelte');

/** The words that a lesson's page needs at once make two files: the site's, and the lesson's own. */
function firstWords(id: string): string | undefined {
  const [, locale] = /i18n\/messages\/([\w-]+)\/(?:site|figure)\.json$/.exec(id) ?? [];
  const own =
    /(?:content|drills)\/([\w-]+)\/(?:messages\/)?([\w-]+)(?:\.md|(?:\/figure)?\.json)$/.exec(id);
  return own ? `${own[1]}-${own[2]}` : locale;
}

export const groups: Rolldown.CodeSplittingGroup[] = [
  { name: 'core', test: CORE },
  { name: 'lesson', test: LESSON },
  { name: 'trees', test: TREES },
  { name: 'graphs', test: GRAPHS },
  { name: firstWords },
];
