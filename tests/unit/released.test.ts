// What links and stored work rely on: steps, seeds and the ids of slips.
import { createHash } from 'node:crypto';
import { randomLcg, range } from 'd3';
import { expect, test } from 'vitest';
import { exerciseFor } from '$lib/practice/exercise';
import { record } from '$lib/trace/method';
import { problems, slipsOf, stepsOf } from './lessons';

const digest = (value) =>
  createHash('sha256')
    .update(JSON.stringify(value, (_, each) => (typeof each === 'bigint' ? Number(each) : each)))
    .digest('hex')
    .slice(0, 16);

const INPUTS = {
  'predict-the-winner': (whole) => ({ nums: range(1 + whole(7)).map(() => whole(30) - 9) }),
  'target-sum': (whole) => ({
    nums: range(1 + whole(6)).map(() => whole(6)),
    target: BigInt(whole(17) - 8),
  }),
};

test.each([
  ['predict-the-winner', 'search'],
  ['predict-the-winner', 'memo'],
  ['predict-the-winner', 'table'],
  ['predict-the-winner', 'rolling'],
  ['predict-the-winner', 'own-total'],
  ['target-sum', 'search'],
  ['target-sum', 'memo'],
  ['target-sum', 'table'],
  ['target-sum', 'sweep'],
  ['target-sum', 'forward'],
])('%s %s steps as released, on 200 inputs', (lesson, method) => {
  const draw = randomLcg(0.85);
  const runs = range(200).map(() => {
    const input = INPUTS[lesson]((below) => Math.floor(draw() * below));
    const trace = record(problems[lesson].figures[method].run, input);
    const steps = stepsOf(trace).map(({ kind, place, role, table, key, value, reads }) => [
      [kind, place, role, table.name, key, value],
      reads.map((read) => [read.key, read.role, read.value]),
    ]);
    return [steps, trace.calls.starts.length > 0 ? [] : trace.rounds, trace.answer];
  });
  expect(digest(runs)).toMatchSnapshot();
});

test.each(Object.keys(INPUTS))('%s gives the released exercise for each seed', async (lesson) => {
  const slips = await slipsOf(lesson);
  const seeds = [...range(300), 999_999, 999_999_999];
  expect(digest(seeds.map((seed) => exerciseFor(slips, seed)))).toMatchSnapshot();
});

const SLIPS = {
  'predict-the-winner': `added-lead diagonal-zero flipped-sign greedy larger-number own-total stale-slot
    subtracted-backwards swapped-neighbours unfilled-below worse-end`,
  'target-sum': `added-number empty-zero left-out max-for-sum no-reduction one-more or-for-sum
    overwrote used-twice wrapped zero-once`,
};

test.each(Object.keys(INPUTS))(
  '%s still knows each slip that progress may name, and what it gives',
  async (lesson) => {
    const slips = await slipsOf(lesson);
    const inputs = range(100).map((seed) => exerciseFor(slips, seed));
    const given = (id) => [id, digest(inputs.map((input) => slips.result(id, input)))];
    expect(Object.fromEntries(SLIPS[lesson].split(/\s+/).map(given))).toMatchSnapshot();
  },
);

test.each(Object.keys(problems).filter((lesson) => !(lesson in INPUTS)))(
  '%s keeps its default, steps, slips and exercises',
  async (lesson) => {
    const { defaults, figures } = problems[lesson];
    const slips = await slipsOf(lesson);
    const inputs = range(30).map((seed) => exerciseFor(slips, seed));
    const steps = Object.entries(figures).map(([method, { run }]) => [
      method,
      digest(
        [defaults, ...inputs.slice(0, 3)].map((input) =>
          stepsOf(record(run, input)).map(({ kind, key }) => [kind, key]),
        ),
      ),
    ]);
    expect({
      defaults: JSON.stringify(defaults),
      steps: Object.fromEntries(steps),
      slips: Object.keys(slips.practice.slips).join(' '),
      exercises: digest(inputs),
    }).toMatchSnapshot();
  },
);
