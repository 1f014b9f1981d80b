import { type Bill, fitting } from '$lib/families/coins';
import { least } from '$lib/recurrence/combine';
import { rising } from '$lib/recurrence/order';
import { base, cases, option, type Option, type Recurrence } from '$lib/recurrence/recurrence';
import { Solver } from '$lib/recurrence/solver';

/** One coin, and then the fewest for the rest. */
const pay = (coin: number, a: number): Option<number> => ({
  ...option<number>('coin', [[a - coin]], (rest) => rest + 1),
  item: coin,
});

/** The fewest coins that make exactly a. If no coin fits, that is the least of nothing: ∞. */
export const fewest = ({ coins, amount }: Bill): Recurrence<number> => ({
  combine: least,
  goals: [[amount]],
  at: ([a]) =>
    a === 0
      ? base(0)
      : cases(
          'choose',
          fitting(coins, a).map((coin) => pay(coin, a)),
        ),
  answer: (count) => (count === Infinity ? -1 : count),
});

export const search = new Solver(fewest, () => ({ name: 'fewest' }));
export const memo = new Solver(fewest, ({ amount }) => ({
  name: 'fewest',
  memo: { size: [amount + 1] },
}));
export const table = new Solver(fewest, ({ amount }) => ({
  size: [amount + 1],
  order: [rising([0], amount)],
}));
