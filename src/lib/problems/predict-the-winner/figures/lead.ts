import type { Scene } from '$lib/figure/spec';
import type { Card, Explanation } from '$lib/figure/explanation';
import { exact, operand } from '$lib/i18n/numbers';
import type { Text } from '$lib/i18n/translate';
import type { Step } from '$lib/trace/step';
import type { Game } from '../input';
import { numbersIn, type Range } from './range';

/** The last part of a message's key. */
export function standing(lead: number): 'ahead' | 'behind' | 'level' {
  return lead > 0 ? 'ahead' : lead < 0 ? 'behind' : 'level';
}

/** Explains a step that works out a range's lead. `name` is what the code calls a range's value. */
export function explainLead(
  { input: { nums }, t }: Scene<Game>,
  step: Step,
  [i, j]: Range,
  name: (i: number, j: number) => string,
): Explanation {
  const value = Number(step.value);
  const facts = { cell: name(i, j), value, by: Math.abs(value), numbers: numbersIn(nums, [i, j]) };
  if (i === j) return { sentence: t.rich(`single.${standing(value)}`, facts) };

  const cards = step.reads.map(({ role, value: read }, index): Card => {
    const [end, rest] = role === 'left' ? [i, name(i + 1, j)] : [j, name(i, j - 1)];
    const theirs = Number(read);
    return {
      role,
      reads: [index],
      text: t.rich(`${role}.${standing(theirs)}`, { number: nums[end], by: Math.abs(theirs) }),
      formula: `nums[${end}] − ${rest} = ${exact(nums[end])} − ${operand(theirs)}`,
      value: exact(nums[end] - theirs),
      taken: nums[end] - theirs === value,
    };
  });
  return { sentence: t.rich(`range.${standing(value)}`, facts), cards };
}

/** The last step of each of these methods works out player 1's lead. */
export function leadVerdict({ moment, t }: Scene<Game>): Text {
  const lead = Number(moment.current?.value);
  return t.rich(`verdict.${standing(lead)}`, { by: Math.abs(lead) });
}
