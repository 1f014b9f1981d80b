// Writes out every diary of buying (b), selling (s) and waiting (.), and keeps those that are legal.
import { cross, range, sum } from 'd3';
import fc from 'fast-check';

export const entry = 'maxProfit';

export const inputs = fc.record({ prices: fc.array(fc.nat(9), { minLength: 1, maxLength: 7 }) });

export const edges = [[0], [1000], [2, 1], [0, 0, 0], [1, 2, 1, 2]].map((prices) => ({ prices }));

const isLegal = (diary) => /^(bs)*b?$/.test(diary.replaceAll('.', '')) && !diary.includes('sb');
const sharesAfter = (diary) => diary.replaceAll('.', '').length % 2;
const balance = (prices, diary) =>
  sum(diary, (act, i) => ({ b: -1, s: 1, '.': 0 })[act] * prices[i]);

const diaries = (days) =>
  cross(...Array(days).fill('bs.'))
    .map((acts) => acts.join(''))
    .filter(isLegal);

const bestOf = (prices, some) => Math.max(...some.map((diary) => balance(prices, diary)));

export const answer = ({ prices }) => bestOf(prices, diaries(prices.length));

export const cell = ({ prices }, [s, i]) =>
  bestOf(
    prices,
    diaries(i + 1).filter((diary) => sharesAfter(diary) === s),
  );

const allDiaries = (n) => range(1, n + 1).flatMap(diaries);

export const cellsOf = {
  share: (n) => new Set(allDiaries(n).map((diary) => `${sharesAfter(diary)},${diary.length}`)).size,
  history: (n) => allDiaries(n).length,
};
