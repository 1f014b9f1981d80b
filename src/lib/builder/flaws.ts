// What other runs show about a part: that no right rule has it, or that a rule does not need it.
import { sort } from 'd3';
import type { Picks, RuleTopic } from './picks';
import type { Tester } from './tester';

/** Whether every rule that has this part is wrong. The message `<topic>.<id>.why` says why. */
export function isFlawed(tester: Tester, topic: RuleTopic, id: string): boolean {
  const { choices, solution } = tester.parts;
  if ([solution[topic]].flat().includes(id)) return false;
  // All right rules fill the same table, so an answer that suits one of them suits them all.
  const { answer } = solution;
  if (topic === 'answer') return !tester.passes({ ...solution, answer: id });

  const isLacking = (set: string[]): boolean => !solution.choices.every((each) => set.includes(each));
  const sets = sort(subsetsOf(Object.keys(choices)), isLacking, (set) => set.length);
  const rules: Picks[] =
    topic === 'choices'
      ? sets.filter((set) => set.includes(id)).map((set) => ({ choices: set, answer }))
      : sets.map((set) => ({ choices: set, answer, [topic]: id }));
  return !rules.some((picks) => tester.passes(picks));
}

/** The ticked choices that a passing rule can lose, all together, and still pass. */
export function spareChoices(tester: Tester, picks: Picks): string[] {
  let kept = picks.choices;
  for (const id of sort(kept, (each) => tester.parts.solution.choices.includes(each))) {
    const others = kept.filter((each) => each !== id);
    if (others.length > 0 && tester.passes({ ...picks, choices: others })) kept = others;
  }
  return picks.choices.filter((id) => !kept.includes(id));
}

/** All but the empty one. */
export function subsetsOf(ids: string[]): string[][] {
  return ids
    .reduce<string[][]>((sets, id) => [...sets, ...sets.map((set) => [...set, id])], [[]])
    .slice(1);
}
