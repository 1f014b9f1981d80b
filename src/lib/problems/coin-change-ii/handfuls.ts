import { range, rollups } from 'd3';
import { type Bill, countOf, type Pile } from '$lib/families/coins';

/** For each amount, how many of the first coins it takes before that amount can be made. */
function kindsNeeded({ amount, coins }: Bill): number[] {
  const needed = range(amount + 1).map((a): number => (a === 0 ? 0 : Infinity));
  coins.forEach((coin, index) => {
    for (let a = coin; a <= amount; a++) {
      if (needed[a - coin] < Infinity) needed[a] = Math.min(needed[a], index + 1);
    }
  });
  return needed;
}

/** Up to `most` of the handfuls that pay a bill. Those without its last coin come first. */
export function firstHandfuls(bill: Bill, most: number): Pile[][] {
  const needed = kindsNeeded(bill);
  const found: Pile[][] = [];
  function complete(i: number, a: number, piles: Pile[]): void {
    if (a === 0) found.push(piles);
    // Never going down a dead end keeps this quick on any input.
    else if (needed[a] <= i) {
      const coin = bill.coins[i - 1];
      for (let count = 0; count * coin <= a && found.length < most; count++) {
        complete(i - 1, a - count * coin, count > 0 ? [{ coin, count }, ...piles] : piles);
      }
    }
  }
  complete(bill.coins.length, bill.amount, []);
  return found;
}

/** One pile for each value, smallest first, so that equal handfuls look alike. */
export function tidied(piles: Pile[]): Pile[] {
  return rollups(piles, countOf, ({ coin }) => coin)
    .map(([coin, count]) => ({ coin, count }))
    .sort((a, b) => a.coin - b.coin);
}

const factorial = (n: number): bigint =>
  range(1, n + 1).reduce((product, k) => product * BigInt(k), 1n);

/** In how many different orders a handful can be paid, one coin at a time. */
export function orderingsOf(piles: Pile[]): bigint {
  return piles.reduce((orders, { count }) => orders / factorial(count), factorial(countOf(piles)));
}
