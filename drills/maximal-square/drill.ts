import { range } from 'd3';
import { drill } from '$lib/drill/drill';
import { bitGrid } from '$lib/input/bit-grid';
import { converted, gridsOf, recordsOf, wholes } from '$lib/input/domain';
import { drawWord } from '$lib/input/draw';

type Bits = { matrix: string[][] };

const bits = (...rows: string[]): Bits => ({ matrix: rows.map((row) => [...row]) });

/** A larger grid has a larger share of 1s, or else its squares would all be small. */
const bit = converted(wholes([0, 1], [0, 30]), (level): string => (level ? '1' : '0'), Number);

export const problem = drill<Bits>({
  signature: { name: 'maximalSquare', result: 'int', objects: { matrix: 'char[][]' } },
  fields: { matrix: bitGrid({ rows: 300, columns: 300, aliases: ['grid', 'mat'] }) },
  presets: {
    corner: bits('01110', '11110', '11111', '11111'),
    rectangle: bits('11111', '11111'),
    hole: bits('111', '101', '111'),
    none: bits('00', '00'),
  },
  random: (draw) => ({ matrix: range(4).map(() => drawWord(draw, 5, '011111')) }),
  domain: recordsOf({ matrix: gridsOf(bit, 9, 300) }),
});
