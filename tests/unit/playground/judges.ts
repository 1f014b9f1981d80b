import { casesOf } from '$lib/playground/check/cases';
import { judgeFor, problems } from '../lessons';

export const judges = Object.fromEntries(
  await Promise.all(Object.keys(problems).map(async (id) => [id, await judgeFor(id)])),
);

/** Options for a quicker check: the first small cases, one in `stride` of the rest, and no others. */
export const smallOnly = (judge, stride = 1) => ({
  casesIn: async (stage) =>
    stage === 'small'
      ? (await casesOf(judge, stage)).filter((_, index) => index < 20 || index % stride === 0)
      : [],
});
