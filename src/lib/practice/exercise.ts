import { randomLcg } from 'd3';
import type { Translate } from '../i18n/translate';
import type { Input } from '../input/read-input';
import { mainSolver } from '../lesson/problem';
import { valuesOf } from '../recurrence/evaluate';
import type { State } from '../recurrence/recurrence';
import { bestGoal } from '../recurrence/walk';
import { isInfinite, sameValue, type Value } from '../values/value';
import { randomSeed } from './seed';
import type { Slipped, Slips } from './slips';

/** Enough to find a seed for the rarest slip. */
const TRIES = 400;

/** The same for everyone who has the seed, because links carry it. */
export function exerciseFor<I extends Input>(slips: Slips<I>, seed: number): I {
  const draw = randomLcg(seed);
  for (;;) {
    const input = slips.practice.candidate(draw);
    if (isTelling(slips, input)) return input;
  }
}

/** Whether an input has a result, and every tempting slip gets it wrong. */
export function isTelling<I extends Input>(slips: Slips<I>, input: I): boolean {
  const { tempting, suits = (): boolean => true } = slips.practice;
  const right = slips.rightResult(input);
  return (
    !isInfinite(right) && suits(input) && tempting.every((id) => slips.result(id, input) !== right)
  );
}

/** The slips that an exercise knows: those of the tables that can be filled by hand. */
export function exerciseSlips<I extends Input>(slips: Slips<I>): string[] {
  return Object.keys(slips.practice.slips).filter(
    (id) => !slips.problem.figures[slips.methodOf(id)].tree,
  );
}

/** Those of them that give a result on this input. */
export function finishingSlips<I extends Input>(slips: Slips<I>, input: I): string[] {
  return exerciseSlips(slips).filter((id) => slips.finishes(id, input));
}

/** Stored progress may name a slip that the lesson does not know. */
export function exposes<I extends Input>(slips: Slips<I>, input: I, id: string): boolean {
  return (
    finishingSlips(slips, input).includes(id) &&
    slips.result(id, input) !== slips.rightResult(input)
  );
}

/** A fresh seed. Given a slip, it is one whose exercise that slip gets wrong. */
export function freshSeed<I extends Input>(
  slips: Slips<I>,
  draw: () => number,
  slip: string = '',
): number {
  const seeds = Array.from({ length: TRIES }, () => randomSeed(draw));
  if (!exerciseSlips(slips).includes(slip)) return seeds[0];
  return seeds.find((seed) => exposes(slips, exerciseFor(slips, seed), slip)) ?? seeds[0];
}

/** The slips that would give a wrong guess, each worked at the first cell that it gets wrong. */
export function slipsEndingIn<I extends Input>(
  slips: Slips<I>,
  input: I,
  guess: Value,
  t: Translate,
): Slipped[] {
  const recurrence = mainSolver(slips.problem).recurrence(input);
  const right = valuesOf(recurrence);
  return finishingSlips(slips, input).flatMap((id) => {
    const value = slips.result(id, input);
    if (![value, recurrence.answer?.(value)].some((each) => sameValue(each, guess))) return [];

    const first = slips.firstDifference(id, input);
    const at = first ?? { state: bestGoal(recurrence, right) as State, value };
    const cell = slips.solverOf(slips.methodOf(id)).namer(input)(at.state);
    const opening = t.rich(first ? 'exercise.first' : 'exercise.last', {
      slip: t(`slip.${id}.name`),
      cell,
    });
    return { id, value, text: [...opening, ...slips.say(id, input, at.state, right, at.value, t)] };
  });
}
