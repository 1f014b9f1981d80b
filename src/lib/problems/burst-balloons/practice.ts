import { range } from 'd3';
import type { Practice } from '$lib/lesson/practice';
import { cases, type Option, option, type State } from '$lib/recurrence/recurrence';
import { reworked, type Slip } from '$lib/recurrence/slip';
import { problem } from './problem';
import { type Balloons, padded, partedAt } from './recurrence';

/** A slip that tries every balloon, but makes something else of each. */
function trying(
  each: (v: number[], state: State, k: number) => Option<number>,
): Slip<Balloons, number> {
  return {
    rule({ place }, [i, j], input) {
      const options = range(i + 1, j).map((k) => each(padded(input), [i, j], k));
      return place === 'base' ? undefined : cases(place, options);
    },
  };
}

const slips: Record<string, Slip<Balloons, number>> = {
  'burst-first': trying((v, state, k) => partedAt(state, k, v[k - 1] * v[k] * v[k + 1])),
  'split-after': trying((v, [i, j], k) => {
    const reads = [
      [i, k],
      [k + 1, j],
    ].filter(([from, to]) => from < to);
    return option('last', reads, (left, right = 0) => left + right + v[i] * v[k] * v[j]);
  }),
  least: {
    rule: (right) =>
      right.place === 'base'
        ? undefined
        : reworked(right, (...read) =>
            Math.min(
              ...right.options.map(({ value }, at) => value(read[2 * at], read[2 * at + 1])),
            ),
          ),
  },
};

export const practice: Practice<Balloons, number> = {
  slips,
  facts(input, [i, j], right) {
    const v = padded(input);
    const sums = range(i + 1, j).map(
      (k) => `${right([i, k])} + ${right([k, j])} + ${v[i]}×${v[k]}×${v[j]}`,
    );
    const shown = sums.length > 5 ? [...sums.slice(0, 2), '…', sums.at(-1)] : sums;
    return { i, j, a: v[i], b: v[j], sums: shown.join(', ') };
  },
  candidate: problem.random,
  tempting: ['burst-first', 'split-after', 'least'],
  sizeOf: ({ nums }) => nums.length,
  resized: (_, n) => ({ nums: range(1, n + 1) }),
};
