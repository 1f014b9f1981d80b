import { range } from 'd3';
import { drill } from '$lib/drill/drill';
import { gridsOf, recordsOf, wholes } from '$lib/input/domain';
import { drawList } from '$lib/input/draw';
import { within } from '$lib/input/field';
import { grid } from '$lib/input/grid';

type Numbers = { matrix: number[][] };

const LARGEST = 2 ** 31 - 1;
const rows = (...matrix: number[][]): Numbers => ({ matrix });

export const problem = drill<Numbers>({
  signature: { name: 'longestIncreasingPath', result: 'int' },
  fields: {
    matrix: grid({ rows: 200, columns: 200, check: within(0, LARGEST), aliases: ['grid', 'mat'] }),
  },
  presets: {
    turns: rows([6, 7, 1], [5, 2, 9], [4, 3, 8]),
    spiral: rows([1, 2, 3], [8, 9, 4], [7, 6, 5]),
    equal: rows([4, 4], [4, 4]),
  },
  random: (draw) => ({ matrix: range(3).map(() => drawList(draw, 4, 1, 9)) }),
  domain: recordsOf({ matrix: gridsOf(wholes([0, 3], [0, LARGEST]), 4, 200) }),
  // Code that stores nothing would follow billions of paths here.
  examples: [{ matrix: range(18).map((i) => range(i, i + 18)) }],
});
