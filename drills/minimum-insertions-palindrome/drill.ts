import { drill } from '$lib/drill/drill';
import { letters, listsOf, recordsOf } from '$lib/input/domain';
import { drawWord } from '$lib/input/draw';
import { text } from '$lib/input/text';

export const problem = drill<{ s: string[] }>({
  signature: { name: 'minInsertions', result: 'int' },
  fields: { s: text({ least: 1, most: 500, aliases: ['str'] }) },
  presets: {
    both: { s: [...'letter'] },
    one: { s: [...'banana'] },
    already: { s: [...'level'] },
    different: { s: [...'word'] },
  },
  random: (draw) => ({ s: drawWord(draw, 6, 'abcd') }),
  domain: recordsOf({ s: listsOf(letters(3), [1, 6], 500) }),
});
