import { bestTrades } from './stock-iv';

export const bruteForce = ({ prices }) => bestTrades(prices, 1);

export const known = [
  ['prices=7,1,5,3,6,4', 5],
  ['prices=7,6,4,3,1', 0],
  ['prices=9,3,6,4,8,1,5', 5],
  ['prices=3,8,1,2', 5],
  ['prices=5', 0],
];

/** The best run of daily changes that ends on day i. */
export const second = `f[0] = 0
f[i] = max(0, f[i-1] + prices[i] - prices[i-1])
answer = max(f[i] for i in 0..len(prices)-1)`;

export const wrong = {
  'the highest price minus the lowest': ['answer = max(prices) - min(prices)', 'prices=5,1', 4],
  'buying at the lowest price of all': [
    `day = min(i for i in 0..len(prices)-1 if prices[i] == min(prices))
answer = max(prices[day:]) - prices[day]`,
    'prices=3,8,1,2',
    1,
  ],
  'a trade is forced': [
    `n = len(prices)
answer = 0 if n == 1 else max(prices[i] - min(prices[0:i]) for i in 1..n-1)`,
    'prices=5,3',
    -2,
  ],
  'every rise is taken': [
    'answer = sum(max(0, prices[i] - prices[i-1]) for i in 1..len(prices)-1)',
    'prices=1,2,1,2',
    2,
  ],
};
