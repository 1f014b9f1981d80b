// Lists every handful of coins, by how many of each it has: no smaller amounts, no infinity.
import fc from 'fast-check';
import { expect } from 'vitest';

export const entry = 'coinChange';

export const inputs = fc.record({
  coins: fc.uniqueArray(fc.integer({ min: 1, max: 8 }), { minLength: 1, maxLength: 4 }),
  amount: fc.nat(11),
});

export const edges = [
  { coins: [1, 3, 4], amount: 6 },
  { coins: [2], amount: 3 },
  { coins: [1], amount: 0 },
  { coins: [2 ** 31 - 1], amount: 2 },
];

export function answer({ coins, amount }) {
  let handfuls = [{ size: 0, worth: 0 }];
  for (const coin of coins) {
    const counts = Array.from({ length: Math.floor(amount / coin) + 1 }, (_, count) => count);
    handfuls = handfuls.flatMap(({ size, worth }) =>
      counts.map((count) => ({ size: size + count, worth: worth + count * coin })),
    );
  }
  const sizes = handfuls.filter(({ worth }) => worth === amount).map(({ size }) => size);
  return sizes.length > 0 ? Math.min(...sizes) : -1;
}

export function cell({ coins }, [amount]) {
  const count = answer({ coins, amount });
  return count < 0 ? Infinity : count;
}

export function score({ coins, amount }, moves) {
  const paid = moves.flatMap(({ option }) => option.item ?? []);
  expect(coins).toEqual(expect.arrayContaining(paid));
  expect(paid.reduce((sum, coin) => sum + coin, 0)).toBe(amount);
  return paid.length;
}

export const cellsOf = {
  amount: (amount) => new Set(worthsOfHandfuls(amount)).size,
  handful: (amount) => worthsOfHandfuls(amount).length,
};

function worthsOfHandfuls(amount) {
  const counts = (coin) => Array.from({ length: amount + 1 }, (_, count) => count * coin);
  return [1, 4, 6]
    .reduce((sums, coin) => sums.flatMap((sum) => counts(coin).map((more) => sum + more)), [0])
    .filter((worth) => worth <= amount);
}
