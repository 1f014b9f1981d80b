// What a proof may take for granted about the inputs, provided that it says so.
import { cross, extent, sum } from 'd3';
import type { Datum } from '../run/datum';
import type { Inputs, Run } from '../run/solve';

/**
 * Some numbers that belong to an input: itself, its length, the lengths of its rows, the numbers
 * in it, their sum, or those in one column. `indexes` belongs to no input: it is the indexes of the cells.
 */
export interface Measure {
  kind: 'value' | 'length' | 'width' | 'items' | 'sum' | 'column' | 'indexes';
  name: string;
  column?: number;
}

/** Every number of `larger` is at least `by` more than every number of `smaller`, or than 0. */
export interface Assumption {
  larger: Measure;
  smaller?: Measure;
  by: number;
  /** 0 for what hardly needs saying, such as that no weight is negative, up to 3 for the most doubtful. */
  boldness: number;
}

/** A problem may begin at n = 2, but hardly any says that each of its numbers is at least 2. */
const HIGHEST_FLOORS: Partial<Record<Measure['kind'], number>> = { indexes: 0, value: 2 };

export const keyOf = ({ kind, name, column }: Measure): string => `${kind} ${name} ${column ?? ''}`;

/** A list that is worked out from the inputs may be the subject of an assumption too. */
export function sampleOf({ formula, globals }: Run): Inputs {
  return Object.fromEntries(
    formula.definitions.map(({ name }, at) => [name, globals[at]]).reverse(),
  );
}

function numbersOf({ kind, name, column = 0 }: Measure, inputs: Inputs): number[] {
  const input = inputs[name];
  const lengthOf = (datum: Datum): number => [...(datum as Datum[])].length;
  if (kind === 'value') return [Number(input)];
  if (kind === 'length') return [lengthOf(input)];
  const rows = input as Datum[][];
  if (kind === 'width') return rows.map(lengthOf);
  if (kind === 'sum') return [sum(rows, Number)];
  return (kind === 'column' ? rows.flatMap((row) => row[column] ?? []) : rows.flat(9)).map(Number);
}

/** Those that hold in every sample, the mildest first. `lowestIndex` is that of any cell that was seen. */
export function assumptionsAbout(
  measures: Measure[],
  samples: Inputs[],
  lowestIndex: number,
): Assumption[] {
  const spans = new Map(
    measures.map((measure) => [
      measure,
      samples.map((inputs) => {
        const [low = Infinity, high = -Infinity] = extent(
          measure.kind === 'indexes' ? [lowestIndex] : numbersOf(measure, inputs),
        );
        return { low, high };
      }),
    ]),
  );
  /** The most by which one always exceeds the other. */
  function gapOf(larger: Measure, smaller?: Measure): number {
    const highs = smaller && spans.get(smaller);
    return Math.min(
      ...(spans.get(larger) ?? []).map(({ low }, at) => low - (highs?.[at].high ?? 0)),
    );
  }
  const isSize = ({ kind }: Measure): boolean => kind === 'length' || kind === 'width';
  const isSingle = (measure: Measure): boolean => isSize(measure) || measure.kind === 'value';

  const signs = cross(measures, [0, 1, 2], (larger, by): Assumption => ({
    larger,
    by,
    boldness: by,
  })).filter(
    ({ larger, by }) =>
      gapOf(larger) >= by && (isSize(larger) ? by > 0 : by <= (HIGHEST_FLOORS[larger.kind] ?? 1)),
  );
  const pairs = cross(measures.filter(isSingle), measures).flatMap(
    ([larger, smaller]): Assumption[] => {
      const gap = gapOf(larger, smaller);
      // Rows that are each at least as long as every other are all of one length.
      if (larger === smaller)
        return larger.kind === 'width' && gap >= 0 ? [{ larger, smaller, by: 0, boldness: 0 }] : [];
      if (
        ['indexes', 'sum'].includes(smaller.kind) ||
        gap < (isSize(smaller) || isSize(larger) ? -1 : 1)
      )
        return [];
      const isShape = isSize(larger) && isSingle(smaller) && gap <= 1;
      return [{ larger, smaller, by: Math.min(gap, 1), boldness: isShape ? 2 : 3 }];
    },
  );
  return [...signs, ...pairs].sort((a, b) => a.boldness - b.boldness);
}

/** With `n >= 1` among them, `n >= 0` goes without saying. */
export function strongestOf(assumed: Assumption[]): Assumption[] {
  const isImplied = ({ larger, smaller, by }: Assumption): boolean =>
    assumed.some((other) => other.larger === larger && other.smaller === smaller && other.by > by);
  return [...new Set(assumed)].filter((each) => !isImplied(each));
}

/** A smallest set of them with which `holds` does. Undefined if even all of them are not enough. */
export function* fewestOf(
  all: Assumption[],
  holds: (assumed: Assumption[]) => Generator<number, boolean, void>,
): Generator<number, Assumption[] | undefined, void> {
  if (yield* holds([])) return [];
  if (all.length === 0 || !(yield* holds(all))) return undefined;
  let kept = all;
  for (const assumption of all.toReversed()) {
    const rest = kept.filter((each) => each !== assumption);
    if (yield* holds(rest)) kept = rest;
  }
  return kept;
}
