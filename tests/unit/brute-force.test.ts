import { describe, expect, test } from 'vitest';
import { record } from '$lib/trace/method';
import { bruteForces, casesOf, foldersIn, isWrongOnPurpose } from './brute-forces';
import { problems } from './lessons';

test.each(foldersIn('src/lib/problems'))('%s has a file in tests/unit/brute-force', (id) => {
  expect(bruteForces[id]).toMatchObject({
    entry: expect.any(String),
    inputs: expect.anything(),
    answer: expect.any(Function),
  });
});

describe.each(Object.entries(problems))('%s', (id, problem) => {
  for (const [method, { run }] of Object.entries(problem.figures)) {
    const isWrong = isWrongOnPurpose(id, method);

    test(`the ${method} figure ${isWrong ? 'disagrees' : 'agrees'} with brute force`, () => {
      const { cases, answers } = casesOf(id);
      const mistakes = cases
        .map((input, k) => ({ input, given: String(record(run, input).answer), right: answers[k] }))
        .filter(({ given, right }) => given !== right);
      if (isWrong) expect(mistakes).not.toEqual([]);
      else expect(mistakes.slice(0, 3)).toEqual([]);
    });
  }
});
