import { drill } from '$lib/drill/drill';
import { letters, listsOf, recordsOf } from '$lib/input/domain';
import { drawWord } from '$lib/input/draw';
import { text } from '$lib/input/text';

export const problem = drill<{ s: string[] }>({
  signature: { name: 'minCut', result: 'int' },
  fields: { s: text({ least: 1, most: 1500, aliases: ['str'] }) },
  presets: {
    greedy: { s: [...'aabac'] },
    whole: { s: [...'level'] },
    even: { s: [...'noonaa'] },
    none: { s: [...'abca'] },
  },
  random: (draw) => ({ s: drawWord(draw, 6, 'abc') }),
  domain: recordsOf({ s: listsOf(letters(3), [1, 6], 1500) }),
  // No best cutting of it uses its longest palindrome.
  examples: [{ s: [...'aaaaba'] }],
});
