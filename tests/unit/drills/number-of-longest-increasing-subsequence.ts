import { max, pairs, range } from 'd3';

/** Tries every set of positions. */
export function bruteForce({ nums }) {
  const all = range(2 ** nums.length).map((set) => nums.filter((_, at) => (set >> at) & 1));
  const rising = all.filter((each) => pairs(each).every(([a, b]) => a < b));
  const longest = max(rising, ({ length }) => length);
  return rising.filter(({ length }) => length === longest).length;
}

export const tooLarge = ({ nums }) => nums.length > 10;

export const known = [
  ['nums=1,3,5,4,7', 2],
  ['nums=2,2,2,2,2', 5],
  ['nums=1', 1],
  ['nums=1,2,4,3,5,4,7,2', 3],
  [`nums=${range(60).map((at) => at >> 1)}`, 2 ** 30],
];

/** Take item i or leave it, when the last item taken was p. */
export const second = `a = [-inf] + nums
end = len(a)
best[i][p] = 0 if i == end
best[i][p] = max(best[i+1][p], 1 + best[i+1][i] if a[p] < a[i])
ways[i][p] = 1 if i == end
ways[i][p] = sum(ways[i+1][p] if best[i+1][p] == best[i][p],
                 ways[i+1][i] if a[p] < a[i] and 1 + best[i+1][i] == best[i][p])
answer = ways[1][0]`;

const RIGHT = {
  rises: 'nums[j] < nums[i]',
  term: 'count[j]',
  fits: 'length[j] + 1 == length[i]',
  join: 'sum',
};

function changed(change) {
  const { rises, term, fits, join } = { ...RIGHT, ...change };
  return `n = len(nums)
longest = max(length[j] for j in 0..n-1)
length[i] = max(1, length[j] + 1 for j in 0..i-1 if ${rises})
count[i] = max(1, sum(${term} for j in 0..i-1 if ${rises} and ${fits}))
answer = ${join}(count[i] for i in 0..n-1 if length[i] == longest)`;
}

export const wrong = {
  'each earlier number adds 1': [changed({ term: '1' }), 'nums=2,1,3,4', 1],
  'only one end is counted': [changed({ join: 'max' }), 'nums=3,3,3', 1],
  'shorter subsequences count too': [changed({ fits: 'true' }), 'nums=1,2,3', 2],
  'equal numbers count as rising': [changed({ rises: 'nums[j] <= nums[i]' }), 'nums=2,2', 1],
};
