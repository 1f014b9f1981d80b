import { bestTrades } from './stock-iv';

export const bruteForce = ({ prices }) => bestTrades(prices, Infinity);

export const known = [
  ['prices=7,1,5,3,6,4', 7],
  ['prices=1,2,3,4,5', 4],
  ['prices=7,6,4,3,1', 0],
  ['prices=4,1,5,3,6,8', 9],
  ['prices=1,5,3,8', 9],
  ['prices=5', 0],
];

/** From day i on, with no share: wait, or buy now and choose the day of the sale. */
export const second = `n = len(prices)
f[n] = 0
f[i] = max(f[i+1], prices[j] - prices[i] + f[j+1] for j in i+1..n-1)
answer = f[0]`;

const withCases = (first, before) => `cash[0] = 0
cash[i] = max(cash[i-1], hold[i-1] + prices[i])
hold[0] = ${first}
hold[i] = max(hold[i-1], ${before} - prices[i])
answer = cash[len(prices)-1]`;

export const wrong = {
  'the first share is free': [withCases('0', 'cash[i-1]'), 'prices=3,2', 2],
  'a purchase forgets the earlier profit': [withCases('-prices[0]', '0'), 'prices=1,5,3,8', 7],
  'a sale waits for a fall, so the last rise is lost': [
    `run[0] = 0
run[i] = run[i-1] + prices[i] - prices[i-1] if prices[i] >= prices[i-1] else 0
answer = sum(run[i] for i in 0..len(prices)-2 if prices[i+1] < prices[i])`,
    'prices=1,2',
    0,
  ],
};
