// The offer to move code, among problems that share a function's name.
import { expect, test } from 'vitest';
import { meantFor } from '$lib/playground/meant-for';

const PROBLEMS = [
  { id: 'street', entry: 'rob', arity: 1 },
  { id: 'circle', entry: 'rob', arity: 1 },
  { id: 'tree', entry: 'rob', arity: 1, trees: [0] },
  { id: 'once', entry: 'maxProfit', arity: 1 },
  { id: 'twice', entry: 'maxProfit', arity: 1 },
  { id: 'fee', entry: 'maxProfit', arity: 2 },
  { id: 'coins', entry: 'coinChange', arity: 2 },
];

test.each([
  ['coins', 'def rob(nums): pass', 'street circle'],
  ['coins', 'def rob(a): pass', 'street circle tree'],
  ['coins', 'def rob(root): pass', 'tree'],
  ['tree', 'def rob(nums): pass', 'street circle'],
  ['circle', 'def rob(nums): pass', ''],
  ['circle', 'def rob(root): pass', 'tree'],
  ['twice', 'def maxProfit(prices): pass', ''],
  ['fee', 'def max_profit(prices): pass', 'once twice'],
  ['once', 'class Solution:\n    def maxProfit(self, prices: List[int], fee: int) -> int:', 'fee'],
  ['once', 'def maxProfit(prices, day=0): pass', ''],
  ['coins', 'def maxProfit(prices, day=0): pass', 'once twice fee'],
  ['coins', 'def maxProfit(\n    prices: tuple[int, int],  # a, b\n): pass', 'once twice'],
  ['coins', 'def maxProfit(a: List[int], b: List[int]): pass', 'fee'],
  ['coins', 'def maxProfit(*args): pass', 'once twice fee'],
  ['coins', 'var maxProfit = function (prices, fee) {};', 'fee'],
  ['coins', 'const maxProfit = (prices: Map<number, number>): number => 0;', 'once twice'],
  ['coins', 'function maxProfit(prices: number[], fee: number): number {}', 'fee'],
  ['coins', 'def maxProfit(a, b, c): pass', ''],
  ['other', 'def rob(root): pass\ndef coinChange(a, b): pass', 'tree'],
  ['other', 'def maxProfit(a, b): pass\ndef coinChange(a, b): pass', 'fee coins'],
  ['coins', 'def rob(nums): pass\ndef coinChange(a): pass', ''],
])('under %s, %j may be for: %s', (id, code, meant) => {
  const own = PROBLEMS.find((each) => each.id === id);
  const ids = meantFor(code, own, PROBLEMS).map((each) => each.id);
  expect(ids.join(' ')).toBe(meant);
});
