import { sum } from 'd3';
import { callsCaption, tooLargeToFollow } from '$lib/figure/recursion';
import type { FigureSpec, Scene } from '$lib/figure/spec';
import type { Card, Explanation } from '$lib/figure/explanation';
import { exact } from '$lib/i18n/numbers';
import type { Step } from '$lib/trace/step';
import type { Game } from '../input';
import { ownTotal } from '../methods/own-total';
import { asRange, numbersIn, rangeSheet, rangeTree } from './range';

/** One first move, and the two replies to it. */
function firstMove({ input, t }: Scene<Game>, step: Step, role: string, end: number): Card {
  const replies = step.reads.filter((read) => read.role === role);
  const [a, b] = replies.map((read) => Number(read.value));
  const total = input.nums[end] + Math.min(a, b);
  const calls = replies.map(({ key }) => `f(${key.join(',')})`).join(', ');
  return {
    role,
    reads: role === 'left' ? [0, 1] : [2, 3],
    text: t.rich(`own.${role}`, { number: input.nums[end], least: Math.min(a, b) }),
    formula: `${exact(input.nums[end])} + min(${calls}) = ${exact(input.nums[end])} + min(${exact(a)}, ${exact(b)})`,
    value: exact(total),
    taken: total === step.value,
  };
}

function explain(scene: Scene<Game>): Explanation {
  const { input, moment, t } = scene;
  const { current } = moment;
  if (!current) return { sentence: t.rich('own-total.start') };

  const [i, j] = asRange(current.key);
  const numbers = numbersIn(input.nums, [i, j]);
  const facts = { cell: `f(${i}, ${j})`, numbers, value: current.value ?? '' };
  if (current.kind === 'call')
    return { sentence: t.rich(`own.call.${current.role || 'root'}`, facts) };
  if (current.kind === 'hit') return { sentence: t.rich('own.hit', facts) };
  if (current.place === 'base') return { sentence: t.rich(i === j ? 'own.one' : 'own.two', facts) };
  return {
    sentence: t.rich('own.range', facts),
    cards: [firstMove(scene, current, 'left', i), firstMove(scene, current, 'right', j)],
  };
}

export const ownTotalFigure: FigureSpec<Game> = {
  run: ownTotal,
  layout: 'above',
  tooLarge: tooLargeToFollow,
  explain,
  caption: callsCaption,
  tree: rangeTree,
  sheet: (scene) => ({
    ...rangeSheet(scene),
    // Each call drops two numbers, so only ranges with the row's parity of length come up.
    idle: ([i, j]) => (scene.input.nums.length - (Number(j) - Number(i))) % 2 === 0,
  }),
  verdict: ({ input, moment, t }) =>
    t.rich(`own.verdict.${moment.answer}`, {
      best: moment.current?.value ?? '',
      sum: sum(input.nums),
    }),
};
