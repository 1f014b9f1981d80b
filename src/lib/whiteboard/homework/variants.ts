// The sheets of a class set, from any recurrence. The same link must always give the same set.
import { randomLcg, range } from 'd3';
import { planeOf } from '../../figure/sheet/plane';
import { usualStart } from '../../homework/head-start';
import type { Kind, Wanted } from '../../homework/wanted';
import type { Translate } from '../../i18n/translate';
import { Fault, orFault, orFaultIn } from '../../notation/fault';
import type { Formula } from '../../notation/formula';
import { solveWithBorders } from '../../notation/run/borders';
import { isEqual } from '../../notation/run/comparison';
import { spelled } from '../../notation/run/datum';
import { tableSequence } from '../../notation/run/sequence';
import type { Inputs, Run } from '../../notation/run/solve';
import { tabulate, type Tabulated, whole } from '../../share/tabulate';
import { Moment } from '../../trace/moment';
import { atOnce } from '../../trace/slices';
import { StoreCells } from '../views/cells';
import { Sheets } from '../views/sheets';
import { wholeTrace } from '../views/table';
import { walkOf } from '../views/walk';
import { plant, type Planted } from './plant';
import type { Draw } from './ranges';

/** What fits on one page, with room to write. */
export const PAPER = { rows: 16, columns: 16 };
/** After this many draws in a row with nothing new, or this much work, there are no more sheets to find. */
const PATIENCE = { draws: 1500, work: 20_000_000 };
/** After this many, any answer will do. */
const FUSSINESS = 100;

export interface Variant {
  number: number;
  run: Run;
  solved: Tabulated;
  shown: Tabulated;
  /** The number of the run's cell at a place on the paper, and the step that writes it. */
  cellAt(row: number, column: number): number | undefined;
  stepAt(row: number, column: number): number;
  /** For `finish`: the cells of the walk back. */
  walk?: number[];
  planted?: Planted;
}

export function* variantsOf(
  formula: Formula,
  inputsAt: (draw: Draw) => Inputs,
  { count, seed, kind }: Wanted,
  t: Translate,
): Generator<number, Variant[], void> {
  // Near seeds would otherwise begin with near draws.
  const draw = randomLcg(Math.imul(seed, 0x9e3779b1) >>> 0);
  const [variants, seen]: [Variant[], Set<string>] = [[], new Set()];
  for (
    let [vain, work] = [0, 0];
    variants.length < count && vain < PATIENCE.draws && work < PATIENCE.work;
    vain++
  ) {
    yield variants.length / count;
    const inputs = inputsAt(draw);
    const key = spelled(Object.values(inputs));
    if (seen.has(key)) continue;
    const run = yield* orFaultIn(solveWithBorders(formula, inputs));
    work += run instanceof Fault ? (run.isLimit ? PATIENCE.work / 3 : 0) : run.work;
    // So that guessing does not pay, an answer that half the sheets have must wait its turn.
    const isCommon =
      !(run instanceof Fault) &&
      2 * variants.filter((each) => isEqual(each.run.answer, run.answer)).length > variants.length;
    if (isCommon && vain < FUSSINESS) continue;
    seen.add(key);
    const variant =
      run instanceof Fault ? undefined : variantOf(run, kind, variants.length + 1, draw, t);
    if (!variant) continue;
    variants.push(variant);
    vain = work = 0;
  }
  return variants;
}

export function fitsPaper(run: Run): boolean {
  if (run.store.count === 0 || run.store.count > PAPER.rows * PAPER.columns) return false;
  const axes = new StoreCells(run).axes().map(({ length }) => length);
  return (
    (axes.pop() ?? 0) <= PAPER.columns &&
    axes.reduce((rows, length) => rows * length, 1) <= PAPER.rows
  );
}

function variantOf(
  run: Run,
  kind: Kind,
  number: number,
  draw: Draw,
  t: Translate,
): Variant | undefined {
  if (!fitsPaper(run)) return undefined;
  const [cells, sequence] = [new StoreCells(run), atOnce(tableSequence(run))];
  const trace = atOnce(wholeTrace(run, sequence, cells));
  const end = new Moment(trace, trace.length);
  const [plane, sheet] = [planeOf(end.table), new Sheets(run, cells).at({ moment: end, t })];
  const paperAt = (moment: Moment): Tabulated => tabulate(moment, sheet, plane, whole(plane));
  const variant: Variant = {
    number,
    run,
    solved: paperAt(end),
    shown: paperAt(new Moment(trace, 0)),
    cellAt: (row, column) => cells.find(plane.keyAt({ row, column })),
    stepAt: (row, column) => end.lastWrite(plane.keyAt({ row, column })),
  };
  if (kind === 'fill') return variant;
  if (kind === 'slip') {
    const planted = orFault(() => plant(run, trace, sequence, draw));
    if (!planted || planted instanceof Fault) return undefined;
    return { ...variant, planted, shown: paperAt(new Moment(planted.wrong, trace.length)) };
  }
  const [walk, start] = [atOnce(walkOf(run)), usualStart(trace)];
  const isGivenAway = range(1, start.step + 1).some((step) => trace.cellAt(step) === walk[0]);
  return walk.length > 0 && !isGivenAway ? { ...variant, walk, shown: paperAt(start) } : undefined;
}
