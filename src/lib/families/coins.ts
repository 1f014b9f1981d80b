// Problems about coins of given values, each of which may be used any number of times.
import { sum } from 'd3';
import { grouped } from '../i18n/numbers';
import { type Field, numberList } from '../input/field';
import { Refusal } from '../input/refusal';

const LARGEST_COIN = 2 ** 31 - 1;

export type Bill = { coins: number[]; amount: number };

/** So many coins of one value. */
export interface Pile {
  coin: number;
  count: number;
}

export const fitting = (coins: number[], a: number): number[] => coins.filter((coin) => coin <= a);
export const countOf = (piles: Pile[]): number => sum(piles, ({ count }) => count);
export const worthOf = (piles: Pile[]): number => sum(piles, ({ coin, count }) => coin * count);

function checkCoin(coin: bigint, text: string): void {
  if (coin === 0n) throw new Refusal('input.zeroCoin');
  if (coin < 0n) throw new Refusal('input.negativeCoin', { text });
  if (coin > LARGEST_COIN) {
    throw new Refusal('input.largeCoin', { text, limit: grouped(LARGEST_COIN) });
  }
}

/** A field for up to `most` coins. */
export const coinList = (most: number): Field<number[]> => numberList({ most, check: checkCoin });

/** The same, where a repeated coin would be counted as another way to pay. */
export function differentCoins(most: number): Field<number[]> {
  const list = coinList(most);
  return {
    ...list,
    read(text, from) {
      const coins = list.read(text, from);
      const coin = coins.find((each, index) => coins.indexOf(each) < index);
      if (coin) throw new Refusal('input.repeatedCoin', { coin });
      return coins;
    },
  };
}
