// What links and stored work rely on. The digests were taken from the methods of 85e484c.
import { createHash } from 'node:crypto';
import { randomLcg, range } from 'd3';
import { expect, test } from 'vitest';
import { exerciseFor } from '$lib/practice/exercise';
import { drill as gameDrill } from '$lib/problems/predict-the-winner/practice/drill';
import { drill as signDrill } from '$lib/problems/target-sum/practice/drill';
import { record } from '$lib/trace/method';
import { problems, stepsOf } from './lessons';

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

test.each([
  ['predict-the-winner', gameDrill],
  ['target-sum', signDrill],
])('%s gives the released exercise for each seed', (_, drill) => {
  const seeds = [...range(300), 999_999, 999_999_999];
  expect(digest(seeds.map((seed) => exerciseFor(drill, seed)))).toMatchSnapshot();
});

test.each([
  ['predict-the-winner', gameDrill],
  ['target-sum', signDrill],
])('%s still knows each slip that progress may name, and what it gives', (_, drill) => {
  const inputs = range(100).map((seed) => exerciseFor(drill, seed));
  const ids = drill.mistakes(inputs[0]).map(({ id }) => id);
  const given = (id) => inputs.map((input) => drill.mistakes(input).find((m) => m.id === id).value);
  expect(Object.fromEntries(ids.map((id) => [id, digest(given(id))]))).toMatchSnapshot();
});
