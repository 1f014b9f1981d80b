// Tries every order of multiplying two neighbours: no ranges, no last split, no table.
import fc from 'fast-check';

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
