import type { Findable } from './entry';

/** What people put round a number or a name, in a pasted address too. */
const FILLER = /^.*\/problems\/|\/(description|solutions?|editorial|submissions)\b.*|\?.*|[\d.]+%/g;
const NOISE = new Set(
  'leetcode lc no problem problems dp the easy medium med hard solved'.split(' '),
);
const CHINESE_NOISE = /力扣|[问問]?[题題]|第|[动動][态態][规規][划劃]|[简簡][单單]|中等|困[难難]/g;
/** A shorter word is one slip of the finger away from too many others. */
const SHORTEST_TYPO = 4;

function wordsOf(text: string): string[] {
  const plain = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}|['’]/gu, '');
  const words = plain.replace(CHINESE_NOISE, ' ').match(/\d+|\p{sc=Han}+|[^\P{L}\p{sc=Han}]+/gu);
  return (words ?? []).filter((word) => !NOISE.has(word));
}

/** A word, and each that it becomes when one letter is dropped. */
const shortened = (word: string): string[] => [
  word,
  ...[...word].map((_, at) => word.slice(0, at) + word.slice(at + 1)),
];

/** The word of a name that a typed one misses by one letter: added, dropped, changed or moved. */
function corrected(typed: string, known: string[]): string {
  if (!/^[a-z]+$/.test(typed) || typed.length < SHORTEST_TYPO || typed.length > 30) return typed;
  if (known.some((word) => word.startsWith(typed))) return typed;
  const near = new Set(shortened(typed));
  return known.find((word) => shortened(word).some((each) => near.has(each))) ?? typed;
}

/** Higher is better, and 0 is no match. Every word must fit, though it may be unfinished. */
function fit({ id, title, idea = '', leetcode, names }: Findable, query: string[]): number {
  const number = String(leetcode ?? '');
  const own = [id, idea, number, ...names].flatMap(wordsOf);
  const fits = (word: string): boolean =>
    own.some((each) => (/\p{sc=Han}/u.test(word) ? each.includes(word) : each.startsWith(word)));
  if (!query.every(fits)) return 0;

  const asked = query.join(' ');
  if (query.includes(number) || [id, title].some((name) => wordsOf(name).join(' ') === asked))
    return 4;
  if (names.some((name) => wordsOf(name).join(' ') === asked)) return 3;
  return wordsOf(title).join(' ').includes(asked) ? 2 : 1;
}

/** The problems that a number, a name or a family may mean, the likeliest first. */
export function findProblems(problems: Findable[], typed: string): Findable[] {
  const known = problems.flatMap(({ id, names }) => [id, ...names].flatMap(wordsOf));
  const query = wordsOf(typed.replace(FILLER, '')).map((word) => corrected(word, known));
  const isSymbols = !/[\p{L}\p{N}]/u.test(typed);
  return problems
    .map((entry) => ({ entry, score: isSymbols ? 0 : fit(entry, query) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ entry }) => entry);
}
