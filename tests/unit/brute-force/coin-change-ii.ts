// Lists every order of paying, sorts each, and counts the different ones: no rows, no sums of counts.
import fc from 'fast-check';

export const entry = 'change';

export const inputs = fc.record({
  amount: fc.nat(10),
  coins: fc.uniqueArray(fc.integer({ min: 1, max: 8 }), { minLength: 1, maxLength: 4 }),
});

export const edges = [
  { amount: 0, coins: [7] },
  { amount: 3, coins: [2] },
  { amount: 6, coins: [3, 9, 1, 2] },
  { amount: 2, coins: [2 ** 31 - 1] },
];

export function orderings({ amount, coins }) {
  if (amount <= 0) return amount === 0 ? [[]] : [];
  return coins.flatMap((coin) =>
    orderings({ amount: amount - coin, coins }).map((rest) => [coin, ...rest]),
  );
}

export const handfuls = (bill) =>
  new Set(orderings(bill).map((paid) => paid.toSorted((a, b) => a - b).join('+')));

export const answer = (bill) => handfuls(bill).size;

export const cell = ({ coins }, [i, amount]) => answer({ amount, coins: coins.slice(0, i) });

const upTo = (n) => [...Array(n + 1).keys()];

export const cellsOf = {
  both: (amount) => upTo(3).flatMap(() => upTo(amount)).length,
  handful: (amount) =>
    [1, 2, 3]
      .reduce((sums, coin) => sums.flatMap((sum) => upTo(amount).map((k) => sum + k * coin)), [0])
      .filter((worth) => worth <= amount).length,
};
