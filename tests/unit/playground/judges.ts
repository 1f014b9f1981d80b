import { inputsOf } from '$lib/playground/check/inputs';
import { atOnce } from '$lib/trace/slices';
import { judgeFor, problems } from '../lessons';

export const judges = Object.fromEntries(
  await Promise.all(Object.keys(problems).map(async (id) => [id, await judgeFor(id)])),
);

const drawn = new Map();

/** Check's inputs, drawn only once. The spare ones take seconds, so they are left out. */
export function inputsFor(judge) {
  if (!drawn.has(judge)) drawn.set(judge, { ...atOnce(inputsOf(judge)), spare: [] });
  return drawn.get(judge);
}
