import { Prefixes } from '$lib/families/prefixes';
import { total } from '$lib/recurrence/combine';
import { base, cases, copy, type Recurrence } from '$lib/recurrence/recurrence';
import { Solver } from '$lib/recurrence/solver';

export type Pair = { s: string[]; t: string[] };

/** The ways to spell the first j letters of t with letters picked from the first i of s. */
export const spellings = ({ s, t }: Pair): Recurrence<bigint> => ({
  combine: total,
  goals: [[s.length, t.length]],
  at([i, j]) {
    if (j === 0) return base(1n);
    if (i === 0) return base(0n);
    const skip = copy<bigint>('skip', [i - 1, j]);
    if (s[i - 1] === t[j - 1]) return cases('match', [skip, copy('use', [i - 1, j - 1])]);
    return cases('differ', [skip]);
  },
});

export const prefixes = new Prefixes('s', 't');

export const table = new Solver<Pair, bigint>(spellings, prefixes.byRows);
