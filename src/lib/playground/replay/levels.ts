import { type Axis, AxisMaker, indexAxis } from '../../trace/axis';
import type { Key } from '../../trace/key';
import { Extremes } from '../../trace/table';
import { STRIDE } from './recording';
import type { Replay } from './replay';
import { partOf, valueOf } from './values';

/** One index of a table: the `i` or the `j` of `dp[i][j]`, or the `i, j` of `memo[i, j]`. */
export interface Level {
  axes: Axis[];
  width: number;
  isList: boolean;
  parts(code: number): Key;
  code(parts: Key): number | undefined;
}

/** What a cell that holds a list is given room for. */
const CONTAINER_TEXT = '[1, 2, 3, 4]';

/** Every key that each level ever has, and the range of all that the cells ever hold. */
export function* levelsOf(
  replay: Replay,
  roots: Iterable<number>,
  depth: number,
): Generator<number, { levels: Level[]; extremes: Extremes }, void> {
  const { heap } = replay;
  const levels: Level[] = [];
  const extremes = new Extremes();
  let containers = new Set(roots);
  let work = 0;
  while (levels.length < depth) {
    levels.push(yield* levelOf(replay, containers));
    const inner = new Set<number>();
    for (const container of containers) {
      for (const code of heap.valuesEver(container)) {
        if (levels.length < depth && heap.hasCells(code)) inner.add(code);
        else if (levels.length === depth) {
          extremes.include(heap.kindOf(code) ? CONTAINER_TEXT : valueOf(replay, code, 0));
        }
        if (++work % STRIDE === 0) yield 1;
      }
    }
    containers = inner;
  }
  return { levels, extremes };
}

function* levelOf(replay: Replay, containers: Set<number>): Generator<number, Level, void> {
  const { recording, heap } = replay;
  const longest = [...containers].reduce(
    (most, each) => Math.max(most, heap.longest(each) ?? NaN),
    1,
  );
  if (!Number.isNaN(longest)) {
    const code = ([index]: Key): number => Number(index);
    return { axes: [indexAxis(longest)], width: 1, isList: true, parts: (index) => [index], code };
  }

  const codes = new Set<number>();
  const widths = new Set<number>();
  let work = 0;
  for (const container of containers) {
    for (const code of heap.keysEver(container)) {
      codes.add(code);
      widths.add(recording.tuple(code)?.length || 1);
      if (++work % STRIDE === 0) yield 1;
    }
  }
  // Tuples are taken apart only if they all line up.
  const width = widths.size === 1 ? [...widths][0] : 1;
  const parts = (code: number): Key =>
    ((width > 1 && recording.tuple(code)) || [code]).map((each) => partOf(replay, each, 0));
  const maker = new AxisMaker();
  const byParts = new Map<string, number>();
  for (const code of codes) {
    const key = parts(code);
    maker.add(key);
    byParts.set(key.join('\n'), code);
    if (++work % STRIDE === 0) yield 1;
  }
  if (codes.size === 0) maker.add(['']);
  return {
    axes: maker.axes(),
    width,
    isList: false,
    parts,
    code: (key) => byParts.get(key.join('\n')),
  };
}
