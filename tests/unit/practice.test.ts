import { randomLcg } from 'd3';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { locales } from '$lib/i18n/locales';
import { plain } from '$lib/i18n/translate';
import { exerciseFor, exposes, freshSeed } from '$lib/practice/exercise';
import { diagnose, skipRoutine } from '$lib/practice/quiz';
import { drill as gameDrill } from '$lib/problems/predict-the-winner/practice/drill';
import { playOut, worstLapse } from '$lib/problems/predict-the-winner/practice/play';
import { quiz as gameQuiz } from '$lib/problems/predict-the-winner/practice/quiz';
import { slips as gameSlips } from '$lib/problems/predict-the-winner/practice/slips';
import { drill as signDrill } from '$lib/problems/target-sum/practice/drill';
import { quiz as signQuiz } from '$lib/problems/target-sum/practice/quiz';
import { slips as signSlips } from '$lib/problems/target-sum/practice/slips';
import { Moment } from '$lib/trace/moment';
import { record } from '$lib/trace/method';
import { bestLead, countSigns, games, puzzles } from './brute-force';
import { problems, translatorFor } from './lessons';

const [GAME, SIGNS] = ['predict-the-winner', 'target-sum'];
const LESSONS = {
  [GAME]: {
    quiz: gameQuiz,
    drill: gameDrill,
    inputs: games,
    methods: ['table', 'rolling'],
    right: ({ nums }) => bestLead(nums),
    ids: [...Object.keys(gameSlips), 'diagonal-zero'],
  },
  [SIGNS]: {
    quiz: signQuiz,
    drill: signDrill,
    inputs: puzzles,
    methods: ['table', 'sweep'],
    right: countSigns,
    ids: [...Object.keys(signSlips), 'empty-zero'],
  },
};
const speak = (locale, lesson) => translatorFor(locale, lesson, ['figure', 'activities']);
const run = (lesson, method, input) => record(problems[lesson].figures[method].run, input);
const promptAt = (lesson, trace, input, step, t) =>
  LESSONS[lesson].quiz({ input, moment: new Moment(trace, step - 1).nextWithoutValue(), t });

const G = { nums: [3, 10, 41, 17, 6] };
const S = { nums: [2, 2, 2, 2, 2, 2, 2], target: 2n };

/** Worked by hand: each guess is what one slip gives at that step, and no other slip does. */
const SEPARATED = [
  // dp[1][3]: the ends are 10 and 17, below is 24, beside is 31, and the right lead is −14.
  [GAME, 'table', G, 10, 48, 'added-lead'],
  [GAME, 'table', G, 10, 17, 'larger-number'],
  [GAME, 'table', G, 10, -7, 'swapped-neighbours'],
  [GAME, 'table', G, 10, 10, 'unfilled-below'],
  [GAME, 'table', G, 10, 27, 'own-total'],
  // dp[0][2]: the ends are 3 and 41, below is 31, beside is 7, and the right lead is 34.
  [GAME, 'table', G, 13, -28, 'worse-end'],
  [GAME, 'table', G, 13, -34, 'flipped-sign'],
  [GAME, 'table', G, 13, 28, 'subtracted-backwards'],
  [GAME, 'rolling', G, 13, 31, 'stale-slot'],
  [GAME, 'table', G, 1, 0, 'diagonal-zero'],
  // The seventh 2, on the row 1 0 6 0 15 0 20 0 15.
  [SIGNS, 'sweep', S, 46, 20, 'max-for-sum'],
  [SIGNS, 'sweep', S, 46, 15, 'overwrote'],
  [SIGNS, 'sweep', S, 46, 1, 'or-for-sum'],
  [SIGNS, 'sweep', S, 46, 42, 'used-twice'],
  [SIGNS, 'sweep', S, 46, 21, 'one-more'],
  [SIGNS, 'sweep', S, 46, 17, 'added-number'],
  [SIGNS, 'sweep', S, 44, 15, 'left-out'],
  [SIGNS, 'sweep', S, 1, 0, 'empty-zero'],
  [SIGNS, 'sweep', { nums: [0, 0], target: 0n }, 3, 2, 'zero-once'],
  [SIGNS, 'table', { nums: [1, 1, 1, 1], target: -2n }, 6, 3, 'wrapped'],
];

test.each(SEPARATED.map((row) => [row[5], ...row]))(
  '%s is recognised on its own',
  async (id, lesson, method, input, step, guess) => {
    const trace = run(lesson, method, input);
    const { slips } = promptAt(lesson, trace, input, step, await speak('en', lesson));
    const found = diagnose(BigInt(guess), trace.step(step).value, slips);
    expect(found.map((slip) => slip.id)).toEqual([id]);
    expect(plain(found[0].text).replaceAll('−', '-')).toContain(String(guess));
  },
);

describe.each(Object.entries(LESSONS))('%s', (lesson, { drill, inputs, methods, right, ids }) => {
  test('every slip has a case above', () => {
    expect(
      SEPARATED.filter((row) => row[0] === lesson)
        .map((row) => row[5])
        .sort(),
    ).toEqual([...ids].sort());
  });

  test.each(locales.map(({ id }) => id))(
    'a right answer is never a slip, and none is invented: %s',
    async (locale) => {
      const t = await speak(locale, lesson);
      fc.assert(
        fc.property(inputs, fc.constantFrom(...methods), (input, method) => {
          const trace = run(lesson, method, input);
          for (let step = 1; step <= trace.length; step++) {
            const { value } = trace.step(step);
            const { slips } = promptAt(lesson, trace, input, step, t);
            expect(diagnose(BigInt(value), value, slips)).toBe('right');
            expect(diagnose(987654321n, value, slips)).toEqual([]);
          }
        }),
        { numRuns: 40 },
      );
      for (const { id } of drill.mistakes(problems[lesson].defaults))
        expect(t(`slip.${id}.name`)).not.toBe('');
    },
  );

  test('an exercise has the true answer, which no tempting mistake gives', () => {
    fc.assert(
      fc.property(fc.nat(999_999_999), (seed) => {
        const input = exerciseFor(drill, seed);
        expect(Number(drill.solve(input))).toBe(right(input));
        const tempting = drill.mistakes(input).filter(({ id }) => drill.tempting.includes(id));
        expect(tempting).toHaveLength(drill.tempting.length);
        expect(tempting.map(({ value }) => Number(value))).not.toContain(right(input));
      }),
    );
  });

  test.each(ids)('the slip %s comes up again', (id) => {
    expect(exposes(drill, exerciseFor(drill, freshSeed(drill, randomLcg(0.5), id)), id)).toBe(true);
  });
});

test('a seed in a link always gives the same exercise', () => {
  expect([exerciseFor(gameDrill, 7), exerciseFor(signDrill, 7)]).toMatchInlineSnapshot(`
    [
      {
        "nums": [
          3,
          4,
          12,
          8,
        ],
      },
      {
        "nums": [
          1,
          2,
          1,
          1,
          2,
        ],
        "target": 5n,
      },
    ]
  `);
});

test('skipping passes base cases and runs of zeros, and nothing else', () => {
  expect(skipRoutine(run(GAME, 'table', problems[GAME].defaults), 0)).toBe(4);
  const sweep = run(SIGNS, 'sweep', problems[SIGNS].defaults);
  expect([0, 9, 10].map((step) => skipRoutine(sweep, step))).toEqual([9, 9, 16]);
});

test('the opponent never does worse than the table promises, and a review finds any loss', () => {
  const picks = fc.array(fc.constantFrom('left', 'right'), { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(games, fc.nat(1), picks, ({ nums }, reader, ends) => {
      const table = run(GAME, 'table', { nums });
      const moves = playOut(nums, table, reader, ends);
      const { scores } = moves.at(-1);
      const promised = reader === 0 ? bestLead(nums) : -bestLead(nums);
      expect(moves).toHaveLength(nums.length);
      expect(scores[reader] - scores[1 - reader]).toBeLessThanOrEqual(promised);
      expect(Boolean(worstLapse(nums, table, reader, moves))).toBe(
        scores[reader] - scores[1 - reader] < promised,
      );
    }),
  );
});
