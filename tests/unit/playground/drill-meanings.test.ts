// "Compare with a meaning" for the practice problems, on the whiteboard and in the playground.
import { range } from 'd3';
import { describe, expect, test } from 'vitest';
import { gapsAsCode } from '$lib/drill/meaning';
import { translator } from '$lib/i18n/translate';
import { inputsFrom } from '$lib/lesson/inputs';
import { formulaOf } from '$lib/notation/check/check';
import { solve } from '$lib/notation/run/solve';
import { wordsOf } from '$lib/playground/meaning/meaning';
import { atOnce } from '$lib/trace/slices';
import english from '$lib/whiteboard/messages/en/check.json';
import { claimsAbout } from '$lib/whiteboard/verdict/claims';
import { drillFile, drillIds, drillOf, drillSweep } from '../drills';

const t = translator(english);

/** By each claim that keeps the order of the indexes: for each of the run's cells, what it holds and should hold. */
function compared({ judge, run: runOf }, input, text) {
  const run = runOf(input, text);
  const claims = claimsAbout(run, judge.meanings(input), t).filter((each) => !each.isSwapped);
  return claims.map(({ claim, workOut, valueOf }) => {
    atOnce(workOut());
    const pairs = run.store.values.map((own, cell) => [own, valueOf(run.store.stateOf(cell), own)]);
    return { claim, pairs };
  });
}

describe.each(drillIds)('%s', (id) => {
  test('each of its own cells agrees with a meaning', drillSweep(id), async () => {
    const drill = await drillOf(id);
    const all = compared(drill, drill.problem.defaults);
    for (const cell of range(all[0].pairs.length))
      expect(all.some(({ pairs }) => pairs[cell][0] === pairs[cell][1])).toBe(true);
  });

  test(
    'a gap as code has the value of the gap, given only the inputs',
    drillSweep(id),
    async () => {
      const { problem, run: runOf } = await drillOf(id);
      const { formula, store, globals } = runOf(problem.defaults);
      const messages = JSON.parse(drillFile(id, 'messages/en.json'));
      const valueOf = (code, known) =>
        atOnce(solve(formulaOf(`answer = ${code}`, Object.keys(known)), known)).answer;
      const defined = Object.fromEntries(
        formula.definitions.map(({ name }, at) => [name, globals[at]]),
      );
      const given = inputsFrom(problem, problem.defaults);

      for (const table of formula.tables) {
        const indexes = store.indexesOf(store.tables.lastIndexOf(table.number, store.count - 1));
        const named = (names) => Object.fromEntries(indexes.map((index, at) => [names[at], index]));
        const [key, names] = [`meaning.${table.name}`, ['one', 'two', 'three']];
        for (const [, gap] of messages[key].matchAll(/\{([^|}]+)/g)) {
          const code = gapsAsCode(formula, table, names, { [key]: `{${gap}}` });
          expect(valueOf(code, { ...given, ...named(names) }), code).toEqual(
            valueOf(gap, { ...defined, ...named(table.indexes) }),
          );
        }
      }
    },
  );
});

test('a claim has the reader’s names, and says nothing of cells that our run lacks', async () => {
  const drill = await drillOf('house-robber-ii');
  const text = 'f[a][b] = 0\nanswer = f[1][3] + f[2][3]';
  expect(compared(drill, { nums: [2, 7, 3] }, text)).toEqual([
    {
      claim: 'f[a][b] is the most money from the straight street nums[a:b]',
      pairs: [
        [0, 7],
        [0, undefined],
      ],
    },
  ]);
  expect(compared(drill, { nums: [2, 7, 3] }, 'f[a] = 0\nanswer = f[1]')).toEqual([]);
});

test('our own definitions are written out', async () => {
  const { judge, problem } = await drillOf('cut-a-stick');
  expect(wordsOf(judge.meanings(problem.defaults)[0], t)).toContain('sorted(cuts + [0, n])[j]');
});
