// The playground's own JavaScript, with Node's engine in place of the sandbox's.
import { runInThisContext } from 'node:vm';
import { answerer } from '$lib/playground/javascript/requests';
import { loadSolution } from '$lib/playground/javascript/solution';
import { spelled } from '$lib/playground/javascript/spelled';
import { LIMITS } from '$lib/playground/limits';

const answer = answerer({
  evaluate: (expression) => ({ file: 'own', value: runInThisContext(expression, 'own') }),
  loadSolution,
  spelled,
  mostOutput: LIMITS.output,
  onprint() {},
  oncall() {},
});
export const ask = async (request) => [
  JSON.stringify(answer(JSON.parse(request))),
  new Uint8Array(),
  [],
];
