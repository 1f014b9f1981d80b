// The practice problems, and what the tests know of each. `drills/<id>.ts` exports:
//   bruteForce(input)  The answer, by a method that shares no idea with the recurrence.
//   tooLarge(input)    Optional: whether the brute force would take too long.
//   known              Published examples and corners, as pairs of a link's keys and the answer.
//   second             A right recurrence with another state.
//   wrong              Typical wrong recurrences by name: the text, an input, and what it gives there.
import { readdirSync, readFileSync } from 'node:fs';
import { inputsFrom } from '$lib/lesson/inputs';
import { readFragment } from '$lib/links/fragment';
import { formulaOf } from '$lib/notation/check/check';
import { solve } from '$lib/notation/run/solve';
import { drillJudge } from '$lib/playground/check/drill-judge';
import { atOnce } from '$lib/trace/slices';

export const drillIds = readdirSync('drills');
export const drillFile = (id, name) => readFileSync(`drills/${id}/${name}`, 'utf8');

const declared = import.meta.glob('/drills/*/drill.ts', { import: 'problem' });
const facts = import.meta.glob('./drills/*.ts');

export async function drillOf(id) {
  const problem = await declared[`/drills/${id}/drill.ts`]();
  const ours = drillFile(id, 'recurrence.dp');
  const formulaFor = (text) => formulaOf(text, Object.keys(problem.fields));
  return {
    ...(await facts[`./drills/${id}.ts`]()),
    problem,
    ours,
    formulaFor,
    judge: drillJudge(problem, ours, JSON.parse(drillFile(id, 'messages/en.json'))),
    run: (input, text = ours) => atOnce(solve(formulaFor(text), inputsFrom(problem, input))),
    inputOf(keys) {
      const { link, refusal } = readFragment(`#${keys}`, problem);
      if (refusal) throw refusal;
      return link.input;
    },
  };
}

/** Options for a sweep over all practice problems: only one stays in `npm test`. */
export const drillSweep = (id) => ({ tags: id === 'house-robber-ii' ? [] : ['thorough'] });
