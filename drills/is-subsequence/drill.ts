import { drill } from '$lib/drill/drill';
import { letters, listsOf, recordsOf } from '$lib/input/domain';
import { drawWord } from '$lib/input/draw';
import { text } from '$lib/input/text';

type Texts = { s: string[]; t: string[] };

const texts = (s: string, t: string): Texts => ({ s: [...s], t: [...t] });

export const problem = drill<Texts>({
  signature: { name: 'isSubsequence', result: 'boolean' },
  fields: { s: text({ most: 100 }), t: text({ most: 5000 }) },
  presets: {
    gaps: texts('art', 'tarot'),
    order: texts('rat', 'tarot'),
    twice: texts('too', 'tarot'),
    empty: texts('', 'cat'),
  },
  random: (draw) => ({ s: drawWord(draw, 3, 'abc'), t: drawWord(draw, 7, 'abc') }),
  domain: recordsOf({
    s: listsOf(letters(2), [0, 3], 100),
    t: listsOf(letters(2), [0, 5], 5000),
  }),
});
