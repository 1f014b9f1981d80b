import { cross, randomLcg } from 'd3';
import { describe, expect, test } from 'vitest';
import { blame, spelled } from '$lib/builder/blame';
import { STAGES } from '$lib/builder/derivation';
import { mergesLike } from '$lib/builder/merges';
import { runRule } from '$lib/builder/outcome';
import { needOf, refute } from '$lib/builder/refute';
import { tablesOf } from '$lib/builder/tables';
import { Trial } from '$lib/builder/trial';
import { recordFigure, sceneAt } from '$lib/figure/recorded';
import { locales } from '$lib/i18n/locales';
import { plain } from '$lib/i18n/translate';
import { readInput, writeInput } from '$lib/input/read-input';
import { mainSolver } from '$lib/lesson/problem';
import { answerOf } from '$lib/recurrence/evaluate';
import { statesOf } from '$lib/recurrence/order';
import { atOnce } from '$lib/trace/slices';
import { bruteForces } from './brute-forces';
import { derivations, problems, sweepOf, translatorFor } from './lessons';

const BROKEN_TEXT = /undefined|NaN|<\/|\{[a-z]/;
const subsetsOf = (ids) =>
  ids.reduce((all, id) => [...all, ...all.map((subset) => [...subset, id])], [[]]).slice(1);

for (const [id, derivation] of Object.entries(derivations))
  describe(`the rule builder of ${id}`, sweepOf(id), () => {
    const problem = problems[id];
    const trial = new Trial(derivation, mainSolver(problem));
    const { solution, domain } = derivation;
    const { answer, cell, cellsOf } = bruteForces[id];

    let judged;
    /** Every whole rule that can be built, and where it breaks. */
    const rules = () =>
      (judged ??= cross(
        subsetsOf(Object.keys(derivation.choices)),
        mergesLike(solution.merge),
        ...['base', 'order', 'answer'].map((stage) => Object.keys(derivation[stage])),
      ).map(([choices, merge, base, order, answer]) => {
        const picks = { choices, merge, base, order, answer };
        return { picks, breakdown: trial.firstWrong(picks) };
      }));
    const passing = () => rules().flatMap(({ picks, breakdown }) => (breakdown ? [] : picks));

    test('its small inputs are legal, and few enough to try at once', () => {
      expect(trial.cases.length).toBeLessThanOrEqual(1500);
      for (const { input } of trial.cases) {
        expect(readInput(problem, writeInput(problem, input, 'link'), 'link')).toEqual(input);
      }
    });

    test('the solution passes, whole or a stage at a time, and fills the right table', () => {
      expect(trial.breakdownOf(solution)).toBeUndefined();
      for (const stage of ['base', 'order', 'answer']) {
        expect(trial.breakdownOf({ choices: [], [stage]: solution[stage] })).toBeUndefined();
      }
      const { input } = trial.cases.at(-1);
      const { done, valueOf } = runRule(derivation, solution, input);
      expect(done.map((state) => String(valueOf(state)))).toEqual(
        done.map((state) => String(cell(input, state))),
      );
    });

    test('every order goes through the same cells', () => {
      const cellsIn = (order) =>
        statesOf(order.order(trial.cases.at(-1).input))
          .map(String)
          .sort();
      for (const order of Object.values(derivation.order)) {
        expect(cellsIn(order)).toEqual(cellsIn(derivation.order[solution.order]));
      }
    });

    test('a rule that passes the small inputs is right on larger ones too', () => {
      const draw = randomLcg(0.14);
      const larger = Array.from({ length: 30 }, (_, k) => domain.random(draw, 0.05 + k / 200));
      const rights = larger.map((input) => String(answerOf(trial.solver.recurrence(input))));
      for (const picks of passing()) {
        const given = larger.map((input) => String(runRule(derivation, picks, input).answer));
        expect(given, JSON.stringify(picks)).toEqual(rights);
      }
    });

    test('an order is refuted only by a read of a cell that its loop has yet to write', () => {
      for (const { picks, breakdown } of rules()) {
        if (breakdown?.outcome.halt?.kind !== 'early') continue;
        const { input, outcome } = breakdown;
        const loop = statesOf(derivation.order[picks.order].order(input))
          .filter((state) => derivation.base[picks.base].value(input, state) === undefined)
          .map(String);
        const [reader, read] = outcome.halt.chain.map((state) => loop.indexOf(String(state)));
        expect([reader >= 0, read > reader], JSON.stringify(picks)).toEqual([true, true]);
      }
    });

    test('a rule that passes has every cell right, and not only the answer', () => {
      const { input } = trial.cases.at(-2);
      for (const picks of passing()) {
        const { done, valueOf } = runRule(derivation, picks, input);
        expect(String(done.map(valueOf))).toBe(String(done.map((state) => cell(input, state))));
      }
    });

    test('a part is called flawed just when no right rule has it', () => {
      for (const stage of STAGES.slice(1)) {
        const used = new Set(passing().flatMap((picks) => picks[stage]));
        for (const [part, { flawed = false }] of Object.entries(derivation[stage])) {
          expect(flawed, `${stage}.${part}`).toBe(!used.has(part));
        }
      }
    });

    for (const [name, candidate] of Object.entries(derivation.state)) {
      if (candidate.situations) {
        test(`the state "${name}" confuses two situations that enumeration tells apart`, () => {
          const [a, b] = candidate.situations;
          const enumerated = ({ input, state }) =>
            String(state ? cell(input, state) : answer(input));
          expect(candidate.keeps(a)).toEqual(candidate.keeps(b));
          expect(enumerated(a)).not.toBe(enumerated(b));
          expect([a, b].map((each) => String(needOf(trial, each)))).toEqual([a, b].map(enumerated));
        });
      } else {
        test(`the state "${name}" has as many cells as enumeration finds`, () => {
          const sizes = [2, 3, derivation.sizes[0]];
          expect(sizes.map((size) => Number(candidate.cells(size)))).toEqual(
            sizes.map(cellsOf[name]),
          );
        });
      }
    }

    test.each(locales.map(({ id }) => id))('everything has its words in %s', async (locale) => {
      const t = await translatorFor(locale, id, ['figure', 'activities', 'derive']);
      const said = STAGES.flatMap((stage) => {
        const parts = Object.entries(derivation[stage]);
        const hints = parts.length > 1 ? [1, 2].map((k) => `hint.${stage}.${k}`) : [];
        const whys = parts
          .filter(([, { flawed }]) => flawed)
          .map(([part]) => `${stage}.${part}.why`);
        return [...parts.map(([part]) => `${stage}.${part}`), ...hints, ...whys].map((key) =>
          t.rich(key),
        );
      });
      const nudges = solution.choices.map((choice) => t.rich(`choices.${choice}.missing`));
      said.push(...nudges, t.rich(`state.${solution.state}.why`));
      const refutations = Object.keys(derivation.state).map((name) =>
        refute(trial, name, problem, t),
      );
      expect(JSON.stringify([said, refutations])).not.toMatch(BROKEN_TEXT);
    });

    test('every rule that breaks is explained, and can be stepped to where it does', async () => {
      const t = await translatorFor('en', id, ['figure', 'activities', 'derive']);
      // One rule stands for all that break on the same input in the same way.
      const likeness = ({ picks, breakdown: { input, outcome } }) =>
        [
          spelled(problem, input),
          picks.merge,
          outcome.halt?.chain,
          outcome.done.map(outcome.valueOf),
        ].join('|');
      const broken = rules().filter((rule) => rule.breakdown);
      for (const { picks, breakdown } of new Map(
        broken.map((rule) => [likeness(rule), rule]),
      ).values()) {
        const { spec, step } = tablesOf(trial, breakdown, problem, {});
        const scene = sceneAt(
          atOnce(recordFigure(spec, breakdown.input)),
          step,
          breakdown.input,
          t,
        );
        const said = [
          blame(trial, breakdown, problem, t),
          spec.explain(scene),
          spec.verdict(scene),
        ];
        spec.sheet(scene);
        expect(JSON.stringify(said), JSON.stringify(picks)).not.toMatch(BROKEN_TEXT);
      }
    });
  });

describe('in Coin Change', async () => {
  const [derivation, problem] = [derivations['coin-change'], problems['coin-change']];
  const trial = new Trial(derivation, mainSolver(problem));
  const t = await translatorFor('en', 'coin-change', ['derive']);

  test.each([
    [
      { choices: ['largest'] },
      'coins = [2, 3], amount = 4. It gives −1, and the right answer is 2',
    ],
    [{ choices: ['each', 'one'] }, 'there may be no such coin'],
    [{ choices: ['each', 'nothing'] }, 'never ends, because dp[1] has to wait for itself'],
    [{ order: 'down' }, 'amount = 2. In this order, dp[2] reads dp[1] before it is ready'],
    [{ base: 'one' }, 'a base case: dp[0] is 1, and should be 0'],
    [{ merge: 'sum' }, 'Does your way of combining the choices give that?'],
  ])('%j is told that: %s', (changes, words) => {
    const breakdown = trial.breakdownOf({ ...derivation.solution, ...changes });
    const text = blame(trial, breakdown, problem, t)
      .flat()
      .map(({ text }) => text);
    expect(text.join('')).toContain(words);
  });

  test('a harmless extra choice passes', () => {
    expect(
      trial.breakdownOf({ choices: ['largest', 'worth', 'each'], merge: 'min' }),
    ).toBeUndefined();
  });
});

test('Repeated Subarray needs a case for unequal numbers, though its answers come out right', async () => {
  const [derivation, problem] = [derivations['repeated-subarray'], problems['repeated-subarray']];
  const trial = new Trial(derivation, mainSolver(problem));
  const t = await translatorFor('en', 'repeated-subarray', ['derive']);
  const breakdown = trial.breakdownOf({ ...derivation.solution, choices: ['fresh', 'extend'] });
  expect(blame(trial, breakdown, problem, t).map(plain).join(' ')).toMatch(
    /is right, but not every cell.*none of your choices applies/,
  );
});

test('Show me takes back just the answers that do not work with its own', () => {
  const derivation = derivations.knapsack;
  const trial = new Trial(derivation, mainSolver(problems.knapsack));
  const picks = { ...derivation.solution, base: 'room', order: 'right' };
  expect(trial.clashesWith('choices', picks)).toEqual(['base']);
  expect(trial.clashesWith('answer', { ...picks, merge: 'min' })).toEqual(['choices', 'base']);
});
