import { drill } from '$lib/drill/drill';
import { letters, listsOf, recordsOf } from '$lib/input/domain';
import { drawWord } from '$lib/input/draw';
import { text } from '$lib/input/text';

export const problem = drill<{ s: string[] }>({
  signature: { name: 'countSubstrings', result: 'int' },
  fields: { s: text({ least: 1, most: 1000, aliases: ['str'] }) },
  presets: {
    mixed: { s: [...'abbaba'] },
    same: { s: [...'aaaa'] },
    ends: { s: [...'abca'] },
  },
  random: (draw) => ({ s: drawWord(draw, 6, 'aabbc') }),
  domain: recordsOf({ s: listsOf(letters(3), [1, 6], 1000) }),
});
