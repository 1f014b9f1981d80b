import type { Bill, Pile } from '$lib/families/coins';
import type { Move } from '$lib/recurrence/walk';

/** The coins that a walk back takes, in the order in which it first takes each. */
export function pilesOf(moves: Move<number>[]): Pile[] {
  const counts = new Map<number, number>();
  for (const { item: coin } of moves.map(({ option }) => option)) {
    if (coin) counts.set(coin, (counts.get(coin) ?? 0) + 1);
  }
  return [...counts].map(([coin, count]) => ({ coin, count }));
}

/** Largest coin first. It may stop short of the amount. */
export function greedyPiles({ coins, amount }: Bill): Pile[] {
  let owed = amount;
  return coins
    .toSorted((a, b) => b - a)
    .map((coin) => {
      const count = Math.floor(owed / coin);
      owed -= count * coin;
      return { coin, count };
    });
}
