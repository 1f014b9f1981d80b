// What other runs show about a part: that no right rule has it, or that a rule does not need it.
import { sort } from 'd3';
import type { Picks, RuleTopic } from './picks';
import type { Tester } from './tester';

/** Whether every rule that has this part is wrong. The message `<topic>.<id>.why` says why. */
export function isFlawed(tester: Tester, topic: RuleTopic, id: string): boolean {
  const { choices, solution } = tester.parts;
  if ([solution[topic]].flat().includes(id)) return false;
  // All right rules fill the same table, so an answer or a merge that suits one suits them all.
  const { answer, merge } = solution;
  if (topic === 'answer') return !tester.passes({ ...solution, answer: id });

  const sets = subsetsOf(Object.keys(choices));
  const rules: Picks[] =
    topic === 'choices'
      ? sets.filter((set) => set.includes(id)).map((set) => ({ choices: set, merge, answer }))
      : sets.map((set) => ({ choices: set, merge, answer, [topic]: id }));
  return !rules.some((picks) => tester.passes(picks));
}

/** The ticked choices that a passing rule can lose, all together, and still pass. */
export function spareChoices(tester: Tester, picks: Picks): string[] {
  // A choice is not called spare if a base case that is still to be picked may need it.
  const bases = picks.base ? [picks.base] : Object.keys(tester.parts.base);
  const rules = bases.map((base) => ({ ...picks, base })).filter((rule) => tester.passes(rule));
  const fewest = sort(subsetsOf(picks.choices), (set) => set.length).find((choices) =>
    rules.every((rule) => tester.passes({ ...rule, choices })),
  );
  return picks.choices.filter((id) => fewest && !fewest.includes(id));
}

/** All but the empty one. */
export function subsetsOf(ids: string[]): string[][] {
  return ids
    .reduce<string[][]>((sets, id) => [...sets, ...sets.map((set) => [...set, id])], [[]])
    .slice(1);
}
