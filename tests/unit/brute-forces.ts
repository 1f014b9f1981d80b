import { readdirSync } from 'node:fs';
import fc from 'fast-check';

/**
 * By problem, a reference that shares no idea with its methods. Each file exports:
 * - `entry`, the name of the function in the listings;
 * - `inputs`, an arbitrary of small inputs, with the fields in the order of the arguments;
 * - `edges`, if some inputs must always be tried;
 * - `answer(input)`;
 * - `cell(input, state)`, what the table should hold there;
 * - `score(input, moves)`, if there is a walk back. It asserts that the solution is legal;
 * - `cellsOf`, for each state of the rule builder that remembers enough: its cells at a size, listed one by one.
 */
export const bruteForces = Object.fromEntries(
  Object.entries(import.meta.glob('./brute-force/*.ts', { eager: true })).map(([path, module]) => [
    path.split('/').at(-1).replace('.ts', ''),
    module,
  ]),
);

/** A problem's `entry`, the inputs to try, and the right answer to each as text. */
export function casesOf(id) {
  if (!bruteForces[id]) throw new Error(`tests/unit/brute-force/${id}.ts is missing`);
  const { entry, inputs, edges = [], answer } = bruteForces[id];
  const cases = [...fc.sample(inputs), ...edges];
  return { entry, cases, answers: cases.map((input) => String(answer(input))) };
}

/** Target Sum's lesson shows this method to explain what goes wrong. */
export const isWrongOnPurpose = (id, method) => id === 'target-sum' && method === 'forward';

export const foldersIn = (path) =>
  readdirSync(path, { withFileTypes: true })
    .filter((each) => each.isDirectory())
    .map((each) => each.name);
