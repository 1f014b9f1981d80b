// For each problem on one row: a plain program that makes the slip it is given, or none.
import { range, sum } from 'd3';

const { max, min } = Math;

export const programs = {
  'climbing-stairs'({ n }, slip) {
    let [before, last] = [slip === 'ground-zero' ? 0n : 1n, 1n];
    for (let i = 2; i <= n; i++) {
      let current = last + before;
      if (slip === 'multiplied') current = last * before;
      if (slip === 'plus-one') current = last + 1n + before + 1n;
      if (slip === 'shifted-early') last = current;
      before = last;
      last = current;
    }
    return last;
  },

  'min-cost-climbing-stairs'({ cost }, slip) {
    const dp = [0, slip === 'one-start' ? cost[0] : 0];
    for (let i = 2; i <= cost.length; i++) {
      const [one, two] = [dp[i - 1] + cost[i - 1], dp[i - 2] + cost[i - 2]];
      dp[i] = min(one, two);
      if (slip === 'added') dp[i] = one + two;
      if (slip === 'cheaper-stair') dp[i] = cost[i - 1] <= cost[i - 2] ? one : two;
    }
    return dp.at(slip === 'last-stair' ? -2 : -1);
  },

  'house-robber'({ nums }, slip) {
    if (slip === 'every-other')
      return max(...[0, 1].map((side) => sum(nums, (x, i) => (i % 2 === side ? x : 0))));
    if (slip === 'richest-first') {
      const left = [...nums];
      let haul = 0;
      while (max(...left) >= 0) {
        const i = left.indexOf(max(...left));
        haul += left[i];
        left.fill(-1, max(i - 1, 0), i + 2);
      }
      return haul;
    }
    const dp = [0, nums[0]];
    for (let i = 2; i <= nums.length; i++) {
      const take = dp[slip === 'next-door' ? i - 1 : i - 2] + nums[i - 1];
      dp[i] = slip === 'never-leave' ? take : max(dp[i - 1], take);
    }
    return dp.at(-1);
  },

  'stock-with-cooldown'({ prices }, slip) {
    const [cash, hold] = [[0], [slip === 'free-share' ? 0 : -prices[0]]];
    for (let i = 1; i < prices.length; i++) {
      const rested = cash[max(i - 2, 0)];
      cash[i] = max(cash[i - 1], (slip === 'robber' ? rested : hold[i - 1]) + prices[i]);
      const buy = (slip === 'no-cooldown' ? cash[i - 1] : rested) - prices[i];
      hold[i] = slip === 'never-wait' ? buy : max(hold[i - 1], buy);
    }
    return cash.at(-1);
  },

  'coin-change'({ coins, amount }, slip) {
    if (slip === 'greedy') {
      let count = 0;
      for (const coin of coins.toSorted((a, b) => b - a))
        for (; amount >= coin; amount -= coin) count++;
      return amount === 0 ? count : Infinity;
    }
    const dp = [0];
    for (let a = 1; a <= amount; a++) {
      dp[a] = slip === 'row-of-zeros' ? 0 : Infinity;
      for (const coin of coins)
        if (coin <= a) dp[a] = min(dp[a], dp[a - coin] + (slip === 'no-plus-one' ? 0 : 1));
      if (slip === 'minus-one' && dp[a] === Infinity) dp[a] = -1;
    }
    return dp[amount];
  },

  'rod-cutting'({ prices }, slip) {
    const price = [0, ...prices];
    const dp = [0];
    for (let j = 1; j <= prices.length; j++) {
      let pieces = range(1, slip === 'never-whole' ? j : j + 1);
      if (slip === 'best-rate')
        pieces = [pieces.reduce((best, k) => (price[k] / k > price[best] / best ? k : best))];
      const totals = pieces.map((k) => price[k] + (slip === 'one-cut' ? price : dp)[j - k]);
      dp[j] = slip === 'kept-least' ? min(...totals) : max(0, ...totals);
    }
    return dp.at(-1);
  },

  'longest-increasing-subsequence'({ nums }, slip) {
    const dp = nums.map(() => (slip === 'start-at-zero' ? 0 : 1));
    for (let i = 1; i < nums.length; i++) {
      for (let j = slip === 'only-neighbour' ? i - 1 : 0; j < i; j++) {
        const follows = slip === 'or-equal' ? nums[j] <= nums[i] : nums[j] < nums[i];
        if (follows) dp[i] = max(dp[i], dp[j] + 1);
      }
      if (slip === 'best-so-far') dp[i] = max(dp[i], dp[i - 1]);
    }
    return slip === 'last-cell' ? dp.at(-1) : max(...dp);
  },

  'maximum-subarray'({ nums }, slip) {
    const dp = [];
    for (const [i, x] of nums.entries()) {
      const before = dp[i - 1] ?? 0;
      dp[i] = slip === 'never-restart' ? before + x : max(before + x, x);
      if (slip === 'floor-at-zero') dp[i] = max(dp[i], 0);
      if (slip === 'any-smaller') {
        const smaller = range(i).filter((j) => nums[j] < x);
        dp[i] = x + (smaller.length > 0 ? max(...smaller.map((j) => dp[j])) : 0);
      }
    }
    return slip === 'last-cell' ? dp.at(-1) : max(...dp);
  },

  'combination-sum-iv'({ nums, target }, slip) {
    const dp = Array(target + 1).fill(0n);
    dp[0] = slip === 'empty-zero' ? 0n : 1n;
    function add(t, x) {
      if (x > t) return;
      if (slip === 'max-for-sum') dp[t] = dp[t - x] > dp[t] ? dp[t - x] : dp[t];
      else dp[t] += dp[t - x] + (slip === 'plus-one' ? 1n : 0n);
    }
    if (slip === 'handfuls') for (const x of nums) for (const t of dp.keys()) add(t, x);
    else for (const t of dp.keys()) for (const x of nums) add(t, x);
    return dp[target];
  },
};
