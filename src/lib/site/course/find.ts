import type { Entry } from './entry';

/** What people put round a number or a name, in a pasted address too. */
const FILLER = /^.*\/problems\/|\/(description|solutions?|editorial|submissions)\b.*|\?.*/g;
const NOISE = new Set(['leetcode', 'lc', 'no', 'problem', 'problems', 'dp', 'the']);
const CHINESE_NOISE = /力扣|[问問]?[题題]|第|[动動][态態][规規][划劃]/g;

function wordsOf(text: string): string[] {
  const plain = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}|['’]/gu, '');
  const words = plain.replace(CHINESE_NOISE, ' ').match(/\d+|\p{sc=Han}+|[^\P{L}\p{sc=Han}]+/gu);
  return (words ?? []).filter((word) => !NOISE.has(word));
}

/** Higher is better, and 0 is no match. Every word must fit, though it may be unfinished. */
function fit({ id, title, idea, leetcode, names }: Entry, query: string[]): number {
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
export function findProblems(course: Entry[], typed: string): Entry[] {
  const query = wordsOf(typed.replace(FILLER, ''));
  const isSymbols = !/[\p{L}\p{N}]/u.test(typed);
  return course
    .map((entry) => ({ entry, score: isSymbols ? 0 : fit(entry, query) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ entry }) => entry);
}
