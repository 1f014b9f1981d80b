/** @module-tag thorough */
// Makes each right solution wrong in small ways, and holds what Check says of its table against
// what that solution's cells are known to mean.
import { sum } from 'd3';
import { afterAll, describe, expect, test } from 'vitest';
import { check } from '$lib/playground/check/check';
import { diagnose } from '$lib/playground/check/diagnose';
import { historyOf } from '$lib/playground/check/writes';
import { bestLead } from '../brute-force/predict-the-winner';
import { countSigns } from '../brute-force/target-sum';
import { inputsFor, judges } from './judges';
import { mutants } from './mutants';
import { ask } from './python';
import { WAYS, WINNER } from './solutions';

const part = ({ nums }, i, j) =>
  i >= 0 && i <= j && j < nums.length ? nums.slice(i, j + 1) : undefined;
const over =
  (value) =>
  (input, [i, j]) =>
    part(input, i, j) && value(part(input, i, j), input);
const own = (nums) => (sum(nums) + bestLead(nums)) / 2;
const isFirst = (rest, { nums }) => (nums.length - rest.length) % 2 === 0;
const signed = (nums, target) => countSigns({ nums, target: BigInt(target) });
const subsets = (nums, s) => signed(nums, 2 * s - sum(nums));
const firstRows =
  (count) =>
  ({ nums }, [i, s]) =>
    count(nums.slice(0, i), s, nums);

/** What a cell should hold, from the input, its key and the round of the outer loop. */
const MEANINGS = {
  'predict-the-winner': {
    'a 2-D list': over(bestLead),
    'one row': (input, [j], round) =>
      over(bestLead)(input, [Math.min(j, input.nums.length - round), j]),
    'half-open ranges, by length': (input, [a, b]) => over(bestLead)(input, [a, b - 1]),
    'own total from prefix sums': over(own),
    'own total under lru_cache': over(own),
    'player 1’s lead, whoever moves': over(
      (rest, input) => (isFirst(rest, input) ? 1 : -1) * bestLead(rest),
    ),
    'player 1’s total, whoever moves': over((rest, input) =>
      isFirst(rest, input) ? own(rest) : sum(rest) - own(rest),
    ),
    'a memo on self, under the old name': over(bestLead),
    'a table passed as an argument, in bare functions': over(bestLead),
  },
  'target-sum': {
    'one row': ({ nums }, [s], round) => subsets(nums.slice(0, round), s),
    'n + 1 rows': firstRows(subsets),
    'n rows': (input, [i, s]) => firstRows(subsets)(input, [i + 1, s]),
    'the minus set, sorted': ({ nums }, [s], round) =>
      subsets(nums.toSorted((a, b) => b - a).slice(0, round), s),
    'a row from a comprehension': firstRows(subsets),
    'offset sums, rebound': firstRows((first, s, nums) => signed(first, s - sum(nums))),
    'a defaultdict each round': firstRows(signed),
    'a list of Counters': firstRows(signed),
    'a memo in a closure': ({ nums, target }, [i, total]) =>
      signed(nums.slice(i), Number(target) - total),
    'a cached lambda, with self and no class': ({ nums }, [i, s]) => signed(nums.slice(i), s),
  },
};

describe.each([
  ['predict-the-winner', WINNER, 45],
  ['target-sum', WAYS, 28],
])('%s', (lesson, solutions, fewestAccounts) => {
  const judge = judges[lesson];
  const inputs = { quick: inputsFor(judge).quick.slice(0, 200), growing: [], spare: [] };
  let accounts = 0;
  afterAll(() => expect(accounts).toBeGreaterThan(fewestAccounts));

  test.each(Object.entries(MEANINGS[lesson]))(
    'no false account of a slip in %s',
    async (style, meaning) => {
      for (const source of mutants(solutions[style])) {
        const { failure } = await check(ask, source, judge, { inputs });
        if (!failure || failure.theirs.fault) continue;
        const { account, picture, input } = await diagnose(ask, source, judge, failure.input);
        if (!account) continue;
        accounts++;

        const context = `${source}\n${judge.argumentsOf(input)} ${JSON.stringify(account, (_, v) => (typeof v === 'bigint' ? Number(v) : v))}`;
        const known = ({ key, round }) => meaning(input, key, round);
        const writes = historyOf(
          picture.trace,
          picture.trace.step(1).key.length === 1,
        ).writes.filter(({ final }) => final);
        const wrong = writes.find(
          ({ spot, value }) => known(spot) !== undefined && known(spot) != value,
        );
        if (account.right) {
          expect(wrong?.spot, context).toBeUndefined();
          continue;
        }
        const round = account.isStart ? 0 : picture.trace.roundOf(account.step);
        const expected = known({ key: account.key, round });
        expect(
          account.readings.map((each) => Number(each.expected)),
          context,
        ).toContain(expected + 0);
        expect(wrong?.number ?? Infinity, context).toBeGreaterThanOrEqual(account.step);
      }
    },
  );
});
