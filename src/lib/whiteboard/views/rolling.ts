// The table in less memory: one row that is written over, or a few rows of which the rest are dropped.
import Comparison from '../../figure/Comparison.svelte';
import { planeOf } from '../../figure/sheet/plane';
import type { Sheet } from '../../figure/sheet/sheet';
import type { Scene } from '../../figure/spec';
import { exact, grouped } from '../../i18n/numbers';
import type { Text, Translate } from '../../i18n/translate';
import type { Folding } from '../../notation/analyse/findings';
import type { Nest } from '../../notation/analyse/nests';
import { Fault, orFaultIn } from '../../notation/fault';
import { cellFor, groupsOf, nameOf } from '../../notation/formula';
import { isEqual } from '../../notation/run/comparison';
import { inFull, shown } from '../../notation/run/datum';
import { Machine } from '../../notation/run/machine';
import { asValue } from '../../notation/run/recurrence';
import { sequenceBy } from '../../notation/run/sequence';
import { type Run, valueIn } from '../../notation/run/solve';
import { Store } from '../../notation/run/store';
import { memoryOf, type Reader } from '../../notation/run/working';
import type { State } from '../../recurrence/recurrence';
import { atOnce } from '../../trace/slices';
import type { Value } from '../../values/value';
import { loopsInWords } from '../report';
import { StoreCells } from './cells';
import { cardsOf } from './explain';
import type { BoardFigure, Drawing } from './figure';
import { Sheets } from './sheets';
import { filledFigure, wholeTrace } from './table';
import { type FilledTrace, traceOf } from './trace';

/** Two longer tables could not be compared by eye. */
const MOST_STEPS = 2500;

interface Rolled {
  trace: FilledTrace;
  sheet(scene: Pick<Scene, 'moment' | 't'>): Sheet;
}

export function* rollingFigure(run: Run, folding: Folding | undefined, t: Translate): Drawing {
  if (!folding || run.store.count === 0) return { reason: t.rich('undrawn.rolling') };
  const { trace, sheet } = yield* rolled(run, folding);
  const opening = (): Text => t.rich(folding.inPlace ? 'start.inPlace' : 'start.dropping');
  return filledFigure(run, trace, opening, { sheet });
}

function* rolled(run: Run, { nest, kept, inPlace }: Folding): Generator<number, Rolled, void> {
  if (inPlace) return yield* inOneRow(run, nest, false);
  const { formula } = run;
  const groups = groupsOf(formula);
  const [tables, cells] = [groups[groups.length - 1], new StoreCells(run)];
  const trace = yield* wholeTrace(
    run,
    yield* sequenceBy(
      run,
      groups.map((group) => (group === tables ? nest : undefined)),
    ),
    cells,
  );
  const [sheets, [{ axis, direction }]] = [new Sheets(run, cells), nest];
  // A lone row's cell is worked out before the oldest that it reads is let go.
  const reach = tables.length === 1 && nest.length === 1 ? kept : kept - 1;
  const outerOf = (state: State): number => {
    const { table, indexes } = cellFor(formula, state);
    return tables.includes(table) ? direction * indexes[axis] : NaN;
  };
  return {
    trace,
    sheet(scene) {
      const now = scene.moment.current ? outerOf(scene.moment.current.key as State) : NaN;
      return {
        ...sheets.at(scene),
        dropped: (key) => cells.find(key) !== undefined && now - outerOf(key as State) > reach,
      };
    },
  };
}

/** With `isRun`, each cell is worked out from what the row holds, right or wrong. It begins as zeros. */
function* inOneRow(run: Run, nest: Nest, isRun: boolean): Generator<number, Rolled, void> {
  const { formula, store } = run;
  const [[{ axis }], row] = [nest, new Store(formula)];
  const cells = new StoreCells(run, row, axis);
  const indexOf = (cell: number, own: number): number =>
    own === axis ? 0 : store.indexOf(cell, own);
  const placeOf = (cell: number): number =>
    row.claim(0, indexOf(cell, 0), indexOf(cell, 1), indexOf(cell, 2));

  const start = typeof valueIn(run, 0) === 'boolean' ? false : 0;
  const written = new Map<number | undefined, Value>();
  const machineFor = (read: Reader): Machine =>
    new Machine(formula, run.globals, memoryOf(run, read));
  const machine = machineFor((state) => row.values[cells.find(cells.keyFor(state)) ?? -1] ?? start);
  function workOut(cell: number): Value {
    machine.beginCell(0, store.indexOf(cell, 0), store.indexOf(cell, 1), store.indexOf(cell, 2));
    while (!machine.resume());
    written.set(cell, (row.values[placeOf(cell)] = machine.result as Value));
    return machine.result as Value;
  }
  function answer(): Value {
    const last = machineFor((state) => written.get(store.cellOf(state)) ?? start);
    return asValue(isRun ? atOnce(last.run(last.compiler.routine(formula.answer))) : run.answer);
  }

  const filling = isRun
    ? { valueOf: workOut, start }
    : { valueOf: (cell: number) => valueIn(run, cell) };
  const trace = yield* traceOf(run, yield* sequenceBy(run, [nest]), {
    cells,
    placeOf,
    answer,
    ...filling,
  });
  const sheets = new Sheets(run, cells);
  const outerAt = (round: number): number => trace.stateAt(trace.rounds[round])[axis];
  return {
    trace,
    sheet(scene) {
      const { moment } = scene;
      const sheet = sheets.at(scene, trace.stateAt(Math.max(1, moment.step)));
      const plane = planeOf(moment.table);
      if (!plane.isRow) return sheet;
      const earlier: Sheet['earlier'] = {
        count: trace.rounds.length - 1,
        focus: moment.round - 1,
        last: moment.round - 1,
        label: (round) => `${formula.tables[0].indexes[axis]} = ${exact(outerAt(round))}`,
        value: (round, column) => moment.value(plane.columns.at(column), moment.rounds[round]),
      };
      return { ...sheet, earlier, frame: { ...sheet.frame, earlierIndex: outerAt } };
    },
  };
}

/** One row where it goes wrong, beside the right way to save memory. */
export function* wrongFigure(run: Run, folding: Folding | undefined, t: Translate): Drawing {
  if (!folding?.wrong) return { reason: t.rich('undrawn.slip') };
  if (run.store.count > MOST_STEPS)
    return { reason: t.rich('watch.tooLarge', { limit: grouped(MOST_STEPS) }) };
  const [right, wrong] = [
    yield* rolled(run, folding),
    yield* orFaultIn(inOneRow(run, folding.wrong.nest, true)),
  ];
  if (wrong instanceof Fault) return { reason: t.rich('undrawn.fails') };

  const { trace } = wrong;
  const steps = Array.from({ length: trace.length }, (_, at) => at + 1);
  const rightSteps = new Map(steps.map((step) => [right.trace.cellAt(step), step]));
  const isWrong = (step: number): boolean =>
    !isEqual(trace.step(step).value as Value, valueIn(run, trace.cellAt(step)));
  const first = steps.find(isWrong);
  const marked = (
    { trace: own, sheet }: Rolled,
    scene: Pick<Scene, 'moment' | 't'>,
    step: number,
  ): Sheet => {
    const at =
      first && step >= first
        ? own === trace
          ? first
          : rightSteps.get(trace.cellAt(first))
        : undefined;
    // A later row writes over the same place, and the mark would then be on another cell.
    const isHeld = at && own.lastWrite(own.tables[0], own.step(at).key, scene.moment.step) === at;
    return { ...sheet(scene), earlier: undefined, differs: isHeld ? own.step(at).key : undefined };
  };

  const figure = filledFigure(run, trace, () => [], {});
  const loops = (nest: Nest): string => loopsInWords(nest.slice(1), run.formula.tables[0], t);
  const labels: [string, string] = [
    t('slip.oneRow', { loops: loops(folding.wrong.nest) }),
    folding.inPlace ? t('slip.rightRow', { loops: loops(folding.nest) }) : t('slip.rightRows'),
  ];
  const spec: BoardFigure['spec'] = {
    layout: 'stacked',
    sheet: (scene) => marked(wrong, scene, scene.moment.step),
    comparison: {
      Tables: Comparison,
      at: (scene) => ({
        labels,
        sheet: marked(right, { t, moment: scene.compared ?? scene.moment }, scene.moment.step),
      }),
    },
    explain({ moment: { step, current } }) {
      if (!current) return { sentence: t.rich('start.wrong') };
      const facts = {
        cell: nameOf(run.formula, trace.stateAt(step)),
        value: shown(current.value as Value),
        right: shown(valueIn(run, trace.cellAt(step))),
      };
      const key = step === first ? 'first' : isWrong(step) ? 'differs' : 'same';
      return {
        sentence: t.rich(`watch.${key}`, facts),
        cards: cardsOf(figure.subjectAt(step)).slice(0, 3),
      };
    },
    caption: () => (first ? [] : t.rich('watch.never')),
    landmark: ({ moment }) =>
      first && !moment.atEnd ? { label: t('watch.landmark'), step: first } : undefined,
    verdict() {
      const [value, correct] = [trace.answer, asValue(run.answer)];
      return t.rich(isEqual(value, correct) ? 'watch.lucky' : 'watch.verdict', {
        value: inFull(value),
        right: inFull(correct),
      });
    },
  };
  const alongside = (step: number): number => rightSteps.get(trace.cellAt(step)) ?? 0;
  return { spec, caseAt: figure.caseAt, recorded: { trace, compared: right.trace, alongside } };
}
