import { max, range, sum } from 'd3';

/** Tries every set of days to trade on. Purchases and sales take turns. */
export function bestTrades(prices, most, fee = 0) {
  const plans = range(2 ** prices.length)
    .map((set) => prices.filter((_, day) => (set >> day) & 1))
    .filter(({ length }) => length % 2 === 0 && length <= 2 * most);
  return max(plans, (plan) => sum(plan, (price, at) => (at % 2 ? price - fee : -price)));
}

export const bruteForce = ({ k, prices }) => bestTrades(prices, k);

export const known = [
  ['k=2&prices=2,4,1', 2],
  ['k=2&prices=3,2,6,5,0,3', 7],
  ['k=2&prices=2,5,4,8,1,6', 11],
  ['k=100&prices=1,3,0,2', 4],
  ['k=1&prices=5', 0],
];

/** From day i on, with t trades left: wait, or buy now and choose the day of the sale. */
export const second = `n = len(prices)
f[i][t] = 0 if i >= n or t == 0
f[i][t] = max(f[i+1][t], prices[j] - prices[i] + f[j+1][t-1] for j in i+1..n-1)
answer = f[0][k]`;

export const largestRises = (count) => `n = len(prices)
run[0] = 0
run[i] = run[i-1] + prices[i] - prices[i-1] if prices[i] >= prices[i-1] else 0
rises = sorted([run[i] for i in 0..n-1 if i == n - 1 or prices[i+1] < prices[i]])[::-1]
answer = sum(rises[0:${count}])`;

const withCases = ({ sale = 't', purchase = 't-1', first = '-prices[0]' }) => `cash[0][i] = 0
cash[t][0] = 0
cash[t][i] = max(cash[t][i-1], hold[${sale}][i-1] + prices[i])
hold[0][i] = -inf
hold[t][0] = ${first}
hold[t][i] = max(hold[t][i-1], cash[${purchase}][i-1] - prices[i])
answer = cash[k][len(prices)-1]`;

export const wrong = {
  'the largest rises': [largestRises('k'), 'k=2&prices=2,5,4,8,1,6', 9],
  'a purchase and its sale both count': [withCases({ sale: 't-1' }), 'k=1&prices=1,4', 0],
  'nothing counts': [withCases({ purchase: 't' }), 'k=1&prices=1,4,1,4', 6],
  'the first share is free': [withCases({ first: '0' }), 'k=1&prices=3,2', 2],
};
