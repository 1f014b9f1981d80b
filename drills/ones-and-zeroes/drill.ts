import { drill } from '$lib/drill/drill';
import { converted, letters, listsOf, recordsOf, wholes } from '$lib/input/domain';
import { drawList, drawWord } from '$lib/input/draw';
import { boundedNumber } from '$lib/input/field';
import { quote, Refusal } from '$lib/input/refusal';
import { wordList } from '$lib/input/words';

const bits = converted(
  listsOf(letters(2, '01'), [1, 2], 100),
  (digits) => digits.join(''),
  (word) => [...word],
);
const [limit, limits] = [boundedNumber({ low: 1, high: 100 }), wholes([1, 2], [1, 100])];

export const problem = drill<{ strs: string[]; m: number; n: number }>({
  signature: { name: 'findMaxForm', result: 'int' },
  // A word list's own way to paste expects a text beside it, and here there are two numbers.
  fields: {
    strs: { ...wordList({ most: 100, letters: 100 }), paste: undefined },
    m: limit,
    n: limit,
  },
  check({ strs }) {
    const other = strs.find((word) => /[^01]/.test(word));
    if (other) throw new Refusal('input.notBits', { text: quote(other) });
  },
  presets: {
    shortest: { strs: ['00', '011', '110'], m: 2, n: 4 },
    apart: { strs: ['0', '00', '1'], m: 1, n: 3 },
    equal: { strs: ['01', '01'], m: 3, n: 3 },
    none: { strs: ['001', '11'], m: 1, n: 1 },
  },
  random: (draw) => ({
    strs: drawList(draw, 4, 1, 3).map((length) => drawWord(draw, length, '01').join('')),
    m: 2,
    n: 3,
  }),
  domain: recordsOf({ strs: listsOf(bits, [1, 3], 100), m: limits, n: limits }),
  examples: [{ strs: ['111', '1000', '1000', '1000'], m: 9, n: 3 }],
});
