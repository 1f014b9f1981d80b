import { listed } from '$lib/i18n/numbers';
import type { Outcome, Quiz } from '$lib/practice/quiz';
import { goalOf } from '../goal';
import type { Puzzle } from '../input';
import { counterOf } from '../subsets';
import { type Facts, slips } from './slips';

/** Serves `table` and `sweep`. */
export const quiz: Quiz<Puzzle> = ({ input, moment, t }) => {
  const { round } = moment;
  if (round === 0) {
    const zero = { id: 'empty-zero', value: 0n, text: t.rich('slip.empty-zero') };
    return { meaning: t.rich('quiz.empty'), formula: t.rich('quiz.base'), slips: [zero] };
  }

  const count = counterOf(moment);
  const [x, s] = [input.nums[round - 1], Number(moment.current?.key.at(-1))];
  const before = (sum: number): bigint => (sum < 0 ? 0n : count(round - 1, sum));
  const facts: Facts = { x, s, goal: goalOf(input) ?? 0, before };
  const words = { x, s, rest: s - x, skip: before(s), take: before(s - x) };

  const outcomes = Object.entries(slips).flatMap(([id, slip]): Outcome[] => {
    const value = slip(facts);
    if (value === false) return [];
    return [
      { id, value, text: t.rich(`slip.${id}`, { ...words, value, extra: value - words.skip }) },
    ];
  });
  return {
    meaning: t.rich('quiz.meaning', { numbers: listed(input.nums.slice(0, round)), s }),
    formula: t.rich(x > s ? 'quiz.copy' : 'quiz.formula', words),
    slips: outcomes,
  };
};
