import { sum } from 'd3';
import { operand } from '$lib/i18n/numbers';
import type { Outcome, Quiz } from '$lib/practice/quiz';
import { numbersIn } from '../figures/range';
import { stepOf } from '../figures/rolling';
import type { Game } from '../input';
import { type Facts, slips } from './slips';

/** Serves `table` and `rolling`, whose steps are the same ranges in the same order. */
export const quiz: Quiz<Game> = ({ input: { nums }, moment, t }) => {
  const { key = [], reads = [] } = moment.current ?? {};
  const j = Number(key.at(-1));
  const i = moment.round === 0 ? j : nums.length - 1 - moment.round;
  const meaning = t.rich('quiz.meaning', { numbers: numbersIn(nums, [i, j]) });
  if (i === j) {
    const zero = {
      id: 'diagonal-zero',
      value: 0,
      text: t.rich('slip.diagonal-zero', { a: nums[i] }),
    };
    return { meaning, formula: t.rich('quiz.base', { i }), slips: [zero] };
  }

  const [below, beside] = reads.map((read) => Number(read.value));
  const overwritten = key.length === 1 && j - 1 > i;
  const stale = overwritten
    ? Number(moment.value([j - 1], stepOf([i + 1, j - 1], nums.length)))
    : undefined;
  const facts: Facts = {
    a: nums[i],
    b: nums[j],
    below,
    beside,
    sum: sum(nums.slice(i, j + 1)),
    stale,
  };
  const words = {
    a: facts.a,
    b: facts.b,
    below: operand(below),
    beside: operand(beside),
    stale: operand(stale ?? 0),
  };

  const outcomes = Object.entries(slips).flatMap(([id, slip]): Outcome[] => {
    const value = slip(facts);
    if (value === undefined) return [];
    // The usual reason for taking the worse end is that it holds the larger number.
    const greedy =
      id === 'worse-end' && value === (facts.a >= facts.b ? facts.a - below : facts.b - beside);
    return [
      {
        id,
        value,
        text: t.rich(greedy ? 'slip.worse-end.greedy' : `slip.${id}`, { ...words, value }),
      },
    ];
  });
  return { meaning, formula: t.rich('quiz.formula', words), slips: outcomes };
};
