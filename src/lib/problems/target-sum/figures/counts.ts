import { sum } from 'd3';
import type { Strip } from '$lib/figure/sheet/sheet';
import type { FigureSpec, Scene } from '$lib/figure/spec';
import type { Card, Explanation } from '$lib/figure/explanation';
import { exact, listed, shorten } from '$lib/i18n/numbers';
import type { Text, Translate } from '$lib/i18n/translate';
import type { Read, Step } from '$lib/trace/step';
import type { Key } from '$lib/trace/key';
import { goalOf, obstacle } from '../goal';
import type { Puzzle } from '../input';
import { counterOf, subsetAt } from '../subsets';

/** A card spells out its subsets while they are this few; the inspector lists the rest. */
const SPELLED = 3;
const SPELLED_NUMBERS = 8;
/** A count with more digits than this is written out once, and shortened elsewhere. */
const LONG = 9;

export const nameOf = (key: Key): string => `dp[${key.join('][')}]`;

export function countVerdict({ moment, t }: Scene<Puzzle>): Text {
  return t.rich('verdict', { count: moment.answer as bigint });
}

/** The reduction, on the reader's numbers. */
export function goalCaption({ input, t }: { input: Puzzle; t: Translate }): Text {
  const [total, target] = [sum(input.nums), shorten(input.target, 24)];
  const why = obstacle(input);
  if (why) return t.rich(`goal.${why}.short`, { target, sum: total });
  return t.rich('goal.caption', { target, sum: total, goal: goalOf(input) ?? 0 });
}

/** The input, with the number of this round picked out. */
export function roundStrip({ input, moment }: Scene<Puzzle>): Strip {
  const focus = moment.round - 1;
  const look = (index: number): 'spent' | 'active' | 'plain' =>
    index < focus ? 'spent' : index === focus ? 'active' : 'plain';
  return { label: 'nums', items: input.nums, focus, look };
}

export function afterLabel({ input, t }: Scene<Puzzle>, used: number): string {
  return used === 0 ? t('row.none') : t('row.after', { x: input.nums[used - 1] });
}

function spelled({ input: { nums }, moment }: Scene<Puzzle>, { key, role, value }: Read): string {
  const count = BigInt(value ?? 0);
  const fact = `${nameOf(key)} = ${count}`;
  if (count === 0n || count > SPELLED || moment.round > SPELLED_NUMBERS) return fact;

  const used = moment.round - 1;
  const subsets = Array.from({ length: Number(count) }, (_, rank) =>
    subsetAt(nums, counterOf(moment), used, Number(key.at(-1)), BigInt(rank)).map(
      (index) => nums[index],
    ),
  );
  const show = (sets: number[][]): string =>
    sets.map((set) => `{${listed(set).replaceAll(', ', ',')}}`).join(' ');
  if (role === 'skip') return `${fact}: ${show(subsets)}`;
  return `${fact}: ${show(subsets)} → ${show(subsets.map((set) => [...set, nums[used]]))}`;
}

export function readChoice(
  scene: Scene<Puzzle>,
  read: Read,
  formula: string = spelled(scene, read),
): Card {
  const { input, moment, t } = scene;
  const x = input.nums[moment.round - 1];
  return {
    role: read.role,
    reads: [read.role === 'skip' ? 0 : 1],
    text: t.rich(`choice.${read.role}`, { x, s: read.key[read.key.length - 1] }),
    formula,
    value: shorten(read.value ?? 0, LONG),
    arrow: read.role === 'take' ? t('arrow.take', { x }) : undefined,
  };
}

/** The cell, its sum and the numbers in its formula. */
export function factsOf(
  { input, moment }: Scene<Puzzle>,
  step: Step,
): Record<string, string | number> {
  const count = exact(step.value ?? 0);
  // Long parts are left to the cards, which state them in full.
  const isShort = step.reads.length > 1 && count.length <= LONG;
  const parts = isShort ? [step.reads.map((read) => read.value).join(' + ')] : [];
  return {
    formula: [nameOf(step.key), ...parts, count].join(' = '),
    count: shorten(step.value ?? 0, LONG),
    s: step.key[step.key.length - 1],
    x: input.nums[moment.round - 1] ?? 0,
  };
}

/** Explains a step of any of the three tables. `start` is the message for step 0. */
export function explainCount(scene: Scene<Puzzle>, start: string): Explanation {
  const { input, moment, t } = scene;
  const why = obstacle(input);
  if (why) {
    const total = sum(input.nums);
    const facts = {
      target: input.target,
      sum: total,
      twice: input.target + BigInt(total),
    };
    return { sentence: t.rich(`goal.${why}`, facts) };
  }
  const { current } = moment;
  if (!current) return { sentence: t.rich(start, { goal: goalOf(input) ?? 0 }) };

  const facts = factsOf(scene, current);
  const kind = current.place === 'add' && facts.x === 0 ? 'zero' : current.place;
  return {
    sentence: t.rich(`count.${kind}`, facts),
    cards: current.reads.map((read) => readChoice(scene, read)),
  };
}

export const subsetInspector: FigureSpec['inspector'] = {
  label: 'subsets.tab',
  load: () => import('../Subsets.svelte'),
};
