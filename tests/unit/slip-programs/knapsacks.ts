// For each problem on items and amounts: a plain program that makes the slip it is given.
import { range, sum } from 'd3';

const { max } = Math;

/** Fills a row for each item. `fill` gets the row above, this row so far, the column and the item. */
function overItems(items, top, blank, fill) {
  let above = top;
  for (const item of items) {
    const row = top.map(() => blank);
    for (const column of row.keys()) row[column] = fill(above, row, column, item);
    above = row;
  }
  return above.at(-1);
}

function signsFiledBySum({ nums, target }) {
  const memo = new Map();
  function ways(i, total) {
    if (!memo.has(total)) {
      const count =
        i === nums.length
          ? Number(total === Number(target))
          : ways(i + 1, total + nums[i]) + ways(i + 1, total - nums[i]);
      memo.set(total, count);
    }
    return memo.get(total);
  }
  return ways(0, 0);
}

export const programs = {
  knapsack({ weights, values, capacity }, slip) {
    const items = weights.map((w, i) => ({ w, v: values[i] }));
    if (slip === 'best-ratio') {
      const ratio = ({ w, v }) => (w === 0 ? Number.MAX_VALUE : v / w);
      const ranked = items.toSorted((a, b) => ratio(b) - ratio(a));
      return sum(ranked, ({ w, v }) => (w > capacity ? 0 : ((capacity -= w), v)));
    }
    const dp = Array(capacity + 1).fill(0);
    if (slip === 'forward-sweep') {
      for (const { w, v } of items)
        for (let c = w; c <= capacity; c++) dp[c] = max(dp[c], dp[c - w] + v);
      return dp[capacity];
    }
    return overItems(items, dp, 0, (above, row, c, { w, v }) => {
      if (slip === 'strict-fit' ? w >= c : w > c) return above[c];
      const take = (slip === 'this-row' ? row : above)[slip === 'same-room' ? c : c - w] + v;
      return slip === 'always-take' ? take : max(above[c], take);
    });
  },

  'partition-equal-subset-sum'({ nums }, slip) {
    if (sum(nums) % 2) return false;
    const top = range(sum(nums) / 2 + 1).map(
      (s) => slip === 'at-most' || (s === 0 && slip !== 'empty-false'),
    );
    return overItems(nums, top, false, (above, row, s, x) => {
      if (x > s) return above[s];
      const take = (slip === 'this-row' ? row : above)[s - x];
      return slip === 'always-take' ? take : above[s] || take;
    });
  },

  'target-sum'({ nums, target }, slip) {
    if (slip === 'keyed-on-sum') return signsFiledBySum({ nums, target });
    const capacity =
      slip === 'no-reduction' ? Math.abs(Number(target)) : (Number(target) + sum(nums)) / 2;
    if (capacity < 0 || capacity > sum(nums) || capacity % 1) return 0;
    const dp = range(capacity + 1).map((s) => Number(s === 0 && slip !== 'empty-zero'));
    if (slip === 'wrapped') {
      return overItems(nums, dp, 0, (above, _, s, x) => {
        if (above.at(s - x) === undefined) throw new RangeError('list index out of range');
        return above[s] + above.at(s - x);
      });
    }
    for (const x of nums) {
      if (slip === 'zero-once' && x === 0) continue;
      const sums = range(slip === 'stops-early' ? x + 1 : x, capacity + 1);
      for (const s of slip === 'used-twice' ? sums : sums.toReversed()) {
        dp[s] =
          {
            'max-for-sum': max(dp[s], dp[s - x]),
            'or-for-sum': dp[s] || dp[s - x],
            overwrote: dp[s - x],
            'left-out': dp[s],
            'one-more': dp[s] + 1,
            'added-number': dp[s - x] + x,
          }[slip] ?? dp[s] + dp[s - x];
      }
    }
    return dp[capacity];
  },

  'last-stone-weight-ii'({ stones }, slip) {
    const top = Array((sum(stones) >> 1) + 1).fill(0);
    return overItems(stones, top, 0, (above, row, c, x) => {
      if (x > c) return above[c];
      const rest = (slip === 'this-row' ? row : above)[slip === 'same-room' ? c : c - x];
      const take = slip === 'no-weight' ? rest : rest + x;
      return slip === 'added' ? above[c] + take : max(above[c], take);
    });
  },

  'coin-change-ii'({ amount, coins }, slip) {
    const dp = range(amount + 1).map((a) => (a === 0 && slip !== 'empty-zero' ? 1n : 0n));
    const amounts = slip === 'backward' ? range(amount, -1, -1) : range(amount + 1);
    function add(a, coin) {
      if (coin <= a) dp[a] += dp[a - coin] + (slip === 'plus-one' ? 1n : 0n);
    }
    if (slip === 'loops-swapped') for (const a of amounts) for (const coin of coins) add(a, coin);
    else for (const coin of coins) for (const a of amounts) add(a, coin);
    return dp[amount];
  },
};
