import { max, range } from 'd3';

/** Multiplies out every subarray. Adding 0 turns JavaScript's -0 into 0. */
export function bruteForce({ nums }) {
  const parts = range(nums.length).flatMap((from) =>
    range(from, nums.length).map((to) => nums.slice(from, to + 1)),
  );
  return max(parts, (part) => part.reduce((a, b) => a * b)) + 0;
}

export const known = [
  ['nums=2,3,-2,4', 6],
  ['nums=-2,0,-1', 0],
  ['nums=-2', -2],
  ['nums=-2,3,-4', 24],
  ['nums=2,-5,-2,-4,3', 24],
  ['nums=-8,8,8,8,8,8,8,8,8,8,2', 268435456],
];

/** The products from the last zero, and up to the next zero. */
export const second = `n = len(nums)
left[i] = nums[i] * (1 if i == 0 or left[i-1] == 0 else left[i-1])
right[i] = nums[i] * (1 if i == n-1 or right[i+1] == 0 else right[i+1])
answer = max(max(left[i], right[i]) for i in 0..n-1)`;

const withTerms = (terms, answer) => `n = len(nums)
high[0] = nums[0]
high[i] = max(${terms})
low[0] = nums[0]
low[i] = min(${terms})
answer = ${answer}`;
const [BOTH, BEST] = ['high[i-1] * nums[i], low[i-1] * nums[i]', 'high[i] for i in 0..n-1'];

export const wrong = {
  'only the largest product is kept': [
    withTerms('nums[i], high[i-1] * nums[i]', `max(${BEST})`),
    'nums=-2,3,-4',
    3,
  ],
  'the answer starts at 0': [withTerms(`nums[i], ${BOTH}`, `max(0, ${BEST})`), 'nums=-4', 0],
  'a subarray never starts again': [withTerms(BOTH, `max(${BEST})`), 'nums=0,2', 0],
  'the answer is the last cell': [withTerms(`nums[i], ${BOTH}`, 'high[n-1]'), 'nums=2,0', 0],
};
