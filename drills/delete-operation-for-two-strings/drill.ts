import { drill } from '$lib/drill/drill';
import { letters, listsOf, recordsOf } from '$lib/input/domain';
import { drawWord } from '$lib/input/draw';
import { text } from '$lib/input/text';

type Words = { word1: string[]; word2: string[] };

const words = (one: string, other: string): Words => ({ word1: [...one], word2: [...other] });
const word = listsOf(letters(3), [1, 3], 500);

export const problem = drill<Words>({
  signature: { name: 'minDistance', result: 'int' },
  fields: { word1: text({ most: 500 }), word2: text({ most: 500 }) },
  presets: {
    order: words('tale', 'late'),
    inside: words('pan', 'plain'),
    unrelated: words('cat', 'dog'),
  },
  random: (draw) => ({ word1: drawWord(draw, 5, 'abcd'), word2: drawWord(draw, 5, 'abcd') }),
  domain: recordsOf({ word1: word, word2: word }),
});
