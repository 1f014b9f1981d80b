import { range } from 'd3';
import { drill } from '$lib/drill/drill';
import { converted, listsOf, recordsOf, wholes } from '$lib/input/domain';
import { drawList } from '$lib/input/draw';
import { within } from '$lib/input/field';
import { triangle } from '$lib/input/triangle';

const countIn = (rows: number): number => (rows * (rows + 1)) / 2;

/** As many whole rows as these numbers fill. */
function rowsOf(numbers: number[]): number[][] {
  const rows = range(200).filter((i) => countIn(i + 1) <= numbers.length);
  return rows.map((i) => numbers.slice(countIn(i), countIn(i + 1)));
}

const numbers = listsOf(wholes([-1, 1], [-1e4, 1e4]), [1, 6], countIn(200));

export const problem = drill<{ triangle: number[][] }>({
  signature: { name: 'minimumTotal', result: 'int', objects: { triangle: 'List<List<Integer>>' } },
  fields: { triangle: triangle({ rows: 200, check: within(-1e4, 1e4) }) },
  presets: {
    lure: { triangle: [[2], [3, 4], [6, 5, 1], [4, 7, 8, 2]] },
    negative: { triangle: [[-1], [2, -3], [-8, 4, 1]] },
    one: { triangle: [[-5]] },
  },
  random: (draw) => ({ triangle: rowsOf(drawList(draw, countIn(5), 1, 9)) }),
  domain: recordsOf({ triangle: converted(numbers, rowsOf, (rows) => rows.flat()) }),
});
