import { drill } from '$lib/drill/drill';
import { converted, letters, listsOf, recordsOf, wholes } from '$lib/input/domain';
import { drawList, drawNumber, drawWord } from '$lib/input/draw';
import { Refusal } from '$lib/input/refusal';
import { text } from '$lib/input/text';

type Match = { s: string[]; p: string[] };

const PARTS = ['a', 'b', '.', 'a*', 'b*', '.*', 'c', 'c*'];
const match = (s: string, p: string): Match => ({ s: [...s], p: [...p] });
const partsOf = (p: string[]): string[] => p.join('').match(/.\*?/g) ?? [];
const patternOf = (parts: number[]): string[] => parts.flatMap((at) => [...PARTS[at]]);
const numbersOf = (p: string[]): number[] =>
  partsOf(p).map((part) => Math.max(0, PARTS.indexOf(part)));

const pairs = recordsOf<Match>({
  s: listsOf(letters(2, 'abc'), [1, 2], 20),
  p: converted(listsOf(wholes([0, 5], [0, 7]), [1, 3], 10), patternOf, numbersOf),
});

/** A random text seldom matches, so half of the texts are made from the pattern. */
function oftenMatching(draw: () => number, { s, p }: Match): Match {
  const made = partsOf(p).flatMap(([sign, star]) =>
    drawWord(draw, star ? drawNumber(draw, 0, 2) : 1, sign === '.' ? 'abc' : sign),
  );
  return { s: made.length > 0 && draw() < 0.5 ? made : s, p };
}

export const problem = drill<Match>({
  signature: { name: 'isMatch', result: 'boolean' },
  fields: { s: text({ most: 20 }), p: text({ most: 20, aliases: ['pattern'] }) },
  check({ p }) {
    const at = p.findIndex((sign, index) => sign === '*' && (index === 0 || p[index - 1] === '*'));
    if (at >= 0) throw new Refusal('input.loneStar', { place: at + 1 });
  },
  presets: {
    spare: match('aaab', 'a*ab'),
    none: match('b', 'a*c*b'),
    any: match('abc', '.*c'),
    whole: match('aba', 'a*b'),
  },
  random: (draw) => ({ s: drawWord(draw, 4, 'ab'), p: patternOf(drawList(draw, 3, 1, 5)) }),
  domain: { ...pairs, random: (draw, scale) => oftenMatching(draw, pairs.random(draw, scale)) },
  examples: [match('mississippi', 'mis*is*p*.'), match(`${'a'.repeat(19)}b`, 'a*'.repeat(10))],
});
