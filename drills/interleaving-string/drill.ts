import { shuffler } from 'd3';
import { drill } from '$lib/drill/drill';
import { type Domain, letters, listsOf, recordsOf } from '$lib/input/domain';
import { drawNumber, drawWord } from '$lib/input/draw';
import { text } from '$lib/input/text';

type Texts = { s1: string[]; s2: string[]; s3: string[] };

const texts = (a: string, b: string, c: string): Texts => ({ s1: [...a], s2: [...b], s3: [...c] });
const word = (small: number): Domain<string[]> => listsOf(letters(2), [0, small], 50 * small);
const three = recordsOf<Texts>({ s1: word(2), s2: word(2), s3: word(4) });

/** Makes s3 by interleaving the two. Most often, one of its letters then moves to the end. */
function mixed(draw: () => number, { s1, s2 }: Omit<Texts, 's3'>): Texts {
  const turns = [[...s1], [...s2]].flatMap((rest) => rest.map(() => rest));
  const s3 = shuffler(draw)(turns).flatMap((rest) => rest.splice(0, 1));
  if (draw() < 0.75) s3.push(...s3.splice(drawNumber(draw, 0, s3.length >> 1), 1));
  return { s1, s2, s3 };
}

/** Takes a letter off one end of s3, and off s1 or s2, so that the lengths still add up. */
const shorter = ({ s1, s2, s3 }: Texts): Texts[] =>
  (s3.length > 0 ? [0, -1] : []).flatMap((end) => [
    { s1: s1.toSpliced(end, 1), s2, s3: s3.toSpliced(end, 1) },
    { s1, s2: s2.toSpliced(end, 1), s3: s3.toSpliced(end, 1) },
  ]);

export const problem = drill<Texts>({
  signature: { name: 'isInterleave', result: 'boolean' },
  fields: { s1: text({ most: 100 }), s2: text({ most: 100 }), s3: text({ most: 200 }) },
  presets: {
    tie: texts('abc', 'acb', 'acabbc'),
    order: texts('ab', 'cd', 'adbc'),
    long: texts('a', 'b', 'abc'),
  },
  random: (draw) => mixed(draw, { s1: drawWord(draw, 4, 'abc'), s2: drawWord(draw, 4, 'abc') }),
  domain: {
    ...three,
    random: (draw, scale) => mixed(draw, three.random(draw, scale)),
    simpler: (input) => [...shorter(input), ...three.simpler(input)],
  },
  // Code that stores nothing would try billions of ways here.
  examples: [texts('a'.repeat(20), 'a'.repeat(20), `${'a'.repeat(39)}b`)],
});
