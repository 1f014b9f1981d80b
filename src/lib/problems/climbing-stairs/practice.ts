import type { Practice } from '$lib/lesson/practice';
import { base, cases, copy } from '$lib/recurrence/recurrence';
import { reworked, type Slip } from '$lib/recurrence/slip';
import type { Staircase } from './recurrence';
import { brief } from './words';

/** A slip that reads the right two cells, and does something else with them. */
function joining(value: (one: bigint, two: bigint) => bigint): Slip<Staircase, bigint> {
  return { rule: (right, [i]) => (i < 2 ? undefined : reworked(right, value)) };
}

const slips: Record<string, Slip<Staircase, bigint>> = {
  'ground-zero': { rule: (_, [i]) => (i === 0 ? base(0n) : undefined) },
  multiplied: joining((one, two) => one * two),
  'plus-one': joining((one, two) => one + 1n + (two + 1n)),
  'shifted-early': {
    methods: ['rolling'],
    rule: (_, [i]) =>
      i < 2 ? undefined : cases('add', [copy('one', [i - 1]), copy('two', [i - 1])]),
  },
};

export const practice: Practice<Staircase, bigint> = {
  slips,
  facts(_, [i], right): Record<string, number | string> {
    if (i < 2) return { i };
    return { i, near: i - 1, far: i - 2, one: brief(right([i - 1])), two: brief(right([i - 2])) };
  },
  candidate: (draw) => ({ n: 7 + Math.floor(draw() * 9) }),
  tempting: ['ground-zero', 'multiplied', 'plus-one'],
  sizeOf: ({ n }) => n,
  resized: (_, n) => ({ n }),
};
