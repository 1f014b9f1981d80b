// Tries every order of multiplying two neighbours: no ranges, no last split, no table.
import { range } from 'd3';
import fc from 'fast-check';
import { expect } from 'vitest';
import { runsIn, subsetsOf } from '../enumerate';

export const entry = 'matrixChain';

export const inputs = fc.record({
  dims: fc.array(fc.integer({ min: 1, max: 30 }), { minLength: 2, maxLength: 7 }),
});

export const edges = [
  { dims: [5, 7] },
  { dims: [10, 30, 5, 60] },
  // One product alone is too large for 32 bits.
  { dims: [10_000, 9_999, 10_000, 9_998, 10_000] },
];

function totalsOfEveryOrder(matrices) {
  if (matrices.length === 1) return [0];
  return matrices.slice(1).flatMap(({ columns }, at) => {
    const { rows, columns: shared } = matrices[at];
    const rest = matrices.toSpliced(at, 2, { rows, columns });
    return totalsOfEveryOrder(rest).map((total) => total + rows * shared * columns);
  });
}

export function answer({ dims }) {
  const matrices = dims.slice(1).map((columns, at) => ({ rows: dims[at], columns }));
  return Math.min(...totalsOfEveryOrder(matrices));
}

export const cell = ({ dims }, [i, j]) => answer({ dims: dims.slice(i, j + 2) });

export function score({ dims }, moves) {
  const made = new Set(dims.slice(1).map((_, at) => `${at},${at}`));
  let total = 0;
  for (const { state, option } of moves.toReversed()) {
    const [[i, j], k] = [state, option.item];
    if (i === j) continue;
    // Each factor must exist, and is used up.
    expect([made.delete(`${i},${k}`), made.delete(`${k + 1},${j}`)]).toEqual([true, true]);
    made.add(`${i},${j}`);
    total += dims[i] * dims[k + 1] * dims[j + 1];
  }
  expect([...made]).toEqual([`0,${dims.length - 2}`]);
  return total;
}

export const cellsOf = {
  range: (n) => runsIn(n).length,
  // A product closes one of the gaps between neighbours.
  made: (n) => subsetsOf(range(n - 1)).length,
};
