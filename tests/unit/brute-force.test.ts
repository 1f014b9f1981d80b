import { describe, expect, test } from 'vitest';
import { mainSolver } from '$lib/lesson/problem';
import { valuesOf } from '$lib/recurrence/evaluate';
import { walkBack } from '$lib/recurrence/walk';
import { record } from '$lib/trace/method';
import { Moment } from '$lib/trace/moment';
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

  const main = mainSolver(problem);
  const { cell, score } = bruteForces[id];

  for (const [method, { declared }] of Object.entries(problem.figures)) {
    if (declared?.solver.recurrence !== main.recurrence || isWrongOnPurpose(id, method)) continue;

    test(`every cell of the ${method} figure agrees with brute force`, () => {
      for (const input of casesOf(id).cases) {
        const trace = record(declared.solver.run, input);
        const known = new Map();
        for (let step = 1; step <= trace.length; step++) {
          const moment = new Moment(trace, step);
          const [state, { value }] = [declared.solver.stateAt(input, moment), moment.current];
          if (value === undefined) continue;
          if (!known.has(String(state))) known.set(String(state), String(cell(input, state)));
          if (String(value) !== known.get(String(state))) {
            expect({ input, state, value }).toEqual({ input, state, value: cell(input, state) });
          }
        }
      }
    });
  }

  if (problem.solution && main.recurrence(problem.defaults).combine.picks) {
    test('every solution walked back is legal, and scores what the table says', () => {
      for (const input of casesOf(id).cases) {
        const recurrence = main.recurrence(input);
        const moves = walkBack(recurrence, valuesOf(recurrence));
        const result = record(main.solve, input).answer;
        expect(moves.length > 0 ? score(input, moves) : recurrence.combine.none).toBe(result);
      }
    });
  }
});
