import { bestTrades, largestRises } from './stock-iv';

export const bruteForce = ({ prices }) => bestTrades(prices, 2);

export const known = [
  ['prices=3,3,5,0,0,3,1,4', 6],
  ['prices=1,2,3,4,5', 4],
  ['prices=7,6,4,3,1', 0],
  ['prices=1,2,4,2,5,7,2,4,9,0', 13],
  ['prices=1,6,2,5,4,8', 11],
  ['prices=1', 0],
];

const sides = `n = len(prices)
left[0] = 0
left[i] = max(left[i-1], prices[i] - min(prices[0:i]))
right[i] = 0 if i >= n - 1
right[i] = max(right[i+1], max(prices[i+1:]) - prices[i])`;

/** One trade up to day i, and one from day i on. */
export const second = `${sides}
answer = max(left[i] + right[i] for i in 0..n-1)`;

export const wrong = {
  'the two largest rises': [largestRises(2), 'prices=1,6,2,5,4,8', 9],
  'the best trade, and then the best one beside it': [
    `${sides}
answer = max(left[n-1] + max(left[i], right[j]) for i in 0..n-1 for j in i..n-1
  if prices[j] - prices[i] == left[n-1])`,
    'prices=1,5,3,7',
    6,
  ],
  'the second share is free': [
    `${sides}
hold[0] = 0
hold[i] = max(hold[i-1], left[i-1] - prices[i])
answer = max(0, hold[i-1] + prices[i] for i in 1..n-1)`,
    'prices=3,2',
    2,
  ],
};
