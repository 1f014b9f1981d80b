import { range } from 'd3';
import { drill } from '$lib/drill/drill';
import { BOTH_CASES, letters, listsOf, recordsOf } from '$lib/input/domain';
import { drawWord } from '$lib/input/draw';
import { text } from '$lib/input/text';

export const problem = drill<{ s: string[] }>({
  signature: { name: 'longestPalindrome', result: 'String' },
  fields: { s: text({ least: 1, most: 1000, aliases: ['str'] }) },
  presets: {
    odd: { s: [...'banana'] },
    even: { s: [...'cabbad'] },
    tie: { s: [...'babad'] },
    none: { s: [...'abca'] },
  },
  random: (draw) => ({ s: drawWord(draw, 6, 'abc') }),
  domain: recordsOf({ s: listsOf(letters(3, `${BOTH_CASES}0123456789`), [1, 6], 1000) }),
  // Its reversal has "aaca" in common with it, which is no palindrome.
  examples: [{ s: [...'aacabdkacaa'] }],
  answers({ s }, ours) {
    const size = [...String(ours)].length;
    const pieces = range(s.length - size + 1).map((from) => s.slice(from, from + size));
    const mirrored = pieces.filter((piece) =>
      piece.every((each, at) => each === piece.at(-1 - at)),
    );
    return [...new Set(mirrored.map((piece) => piece.join('')))];
  },
});
