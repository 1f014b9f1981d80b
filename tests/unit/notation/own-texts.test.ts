import { describe, expect, test } from 'vitest';
import { markedFormula } from '$lib/notation/build/marked';
import { asValue } from '$lib/notation/run/recurrence';
import { solve } from '$lib/notation/run/solve';
import { answerOf, valuesOf } from '$lib/recurrence/evaluate';
import { atOnce } from '$lib/trace/slices';
import { inputsFrom } from '$lib/whiteboard/supplier';
import { casesOf } from '../brute-forces';
import { problems } from '../lessons';

const sources = import.meta.glob(['/content/*/*.dp', '!**/slips.dp', '!**/parts.dp'], {
  eager: true,
  query: '?raw',
  import: 'default',
});
const compiled = import.meta.glob(['/content/*/*.dp', '!**/slips.dp', '!**/parts.dp'], {
  eager: true,
  import: 'recurrence',
});

describe.each(Object.keys(sources))('%s', (path) => {
  test('gives a lesson the cells and the answer that it gives on the whiteboard', () => {
    const id = path.split('/')[2];
    const formula = markedFormula(sources[path]);
    for (const input of casesOf(id).cases.slice(0, 150)) {
      const inputs = inputsFrom(problems[id], input);
      const { store, answer } = atOnce(solve(formula, inputs));
      const recurrence = compiled[path](inputs);
      const valueOf = valuesOf(recurrence);
      const cells = store.values.map((_, cell) => valueOf(store.stateOf(cell)));
      expect([...cells, answerOf(recurrence)].map(String)).toEqual(
        [...store.values, asValue(answer)].map(String),
      );
    }
  });
});
