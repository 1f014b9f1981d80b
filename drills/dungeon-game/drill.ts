import { range } from 'd3';
import { drill } from '$lib/drill/drill';
import { gridsOf, recordsOf, wholes } from '$lib/input/domain';
import { drawList } from '$lib/input/draw';
import { within } from '$lib/input/field';
import { grid } from '$lib/input/grid';

type Dungeon = { dungeon: number[][] };

const rooms = (...dungeon: number[][]): Dungeon => ({ dungeon });

export const problem = drill<Dungeon>({
  signature: { name: 'calculateMinimumHP', result: 'int' },
  fields: {
    dungeon: grid({ rows: 200, columns: 200, check: within(-1000, 1000), aliases: ['grid'] }),
  },
  presets: {
    costly: rooms([0, -3, 5], [-1, 0, 0], [-4, -4, -4]),
    harmless: rooms([0, -3, 5], [-1, 0, 0], [-4, -4, 0]),
    late: rooms([-2, -3, 9]),
    gains: rooms([2, 1], [3, 4]),
  },
  random: (draw) => ({ dungeon: range(3).map(() => drawList(draw, 4, -7, 4)) }),
  domain: recordsOf({ dungeon: gridsOf(wholes([-2, 2], [-1000, 1000]), 4, 200) }),
  examples: [rooms([1, -3, 3], [0, -2, 0], [-3, -3, -3])],
});
