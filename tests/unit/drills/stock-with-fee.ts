import { bestTrades } from './stock-iv';

export const bruteForce = ({ prices, fee }) => bestTrades(prices, Infinity, fee);

export const known = [
  ['prices=1,3,2,8,4,9&fee=2', 8],
  ['prices=1,3,7,5,10,3&fee=3', 6],
  ['prices=1,5,4,8,2,7&fee=2', 8],
  ['prices=1,5,4,8&fee=2', 5],
  ['prices=1,5&fee=1', 3],
  ['prices=5&fee=0', 0],
];

/** From day i on, with no share: wait, or buy now and choose the day of the sale. */
export const second = `n = len(prices)
f[n] = 0
f[i] = max(f[i+1], prices[j] - prices[i] - fee + f[j+1] for j in i+1..n-1)
answer = f[0]`;

const withCosts = (first, purchase) => `cash[0] = 0
cash[i] = max(cash[i-1], hold[i-1] + prices[i] - fee)
hold[0] = -prices[0] - ${first}
hold[i] = max(hold[i-1], cash[i-1] - prices[i] - ${purchase})
answer = cash[len(prices)-1]`;

export const wrong = {
  'the fee is paid twice': [withCosts('fee', 'fee'), 'prices=1,5&fee=1', 2],
  'the first purchase pays a fee as well': [withCosts('fee', '0'), 'prices=1,5&fee=1', 2],
  'each day’s rise is a trade': [
    'answer = sum(max(0, prices[i] - prices[i-1] - fee) for i in 1..len(prices)-1)',
    'prices=1,3,5,7&fee=2',
    0,
  ],
  'a sale before every fall': [
    `n = len(prices)
run[0] = 0
run[i] = run[i-1] + prices[i] - prices[i-1] if prices[i] >= prices[i-1] else 0
answer = sum(max(0, run[i] - fee) for i in 0..n-1 if i == n - 1 or prices[i+1] < prices[i])`,
    'prices=1,5,4,8&fee=2',
    4,
  ],
};
