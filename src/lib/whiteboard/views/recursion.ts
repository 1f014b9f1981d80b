// The tree of calls, with or without a memo. The engine runs these from the run's Recurrence.
import { max } from 'd3';
import type { Explanation } from '../../figure/explanation';
import { callsCaption } from '../../figure/calls-caption';
import type { Scene } from '../../figure/spec';
import { grouped } from '../../i18n/numbers';
import type { Translate } from '../../i18n/translate';
import { Fault, orFaultIn } from '../../notation/fault';
import { nameOf } from '../../notation/formula';
import { recurrenceOf } from '../../notation/run/recurrence';
import type { Run } from '../../notation/run/solve';
import { rightValues, workingOf } from '../../notation/run/working';
import { readsOf, type Recurrence, type State } from '../../recurrence/recurrence';
import { RecursiveSolver } from '../../recurrence/solver';
import { recording } from '../../trace/method';
import { atOnce } from '../../trace/slices';
import type { Value } from '../../values/value';
import { callsInWords } from '../report';
import { StoreCells } from './cells';
import { explainCell, type Subject } from './explain';
import { type Drawing, verdictOf } from './figure';
import { Sheets } from './sheets';
import { tableFigure } from './table';

const MOST_CALLS = 5000;

export function* recursionFigure(run: Run, hasMemo: boolean, t: Translate): Drawing {
  const { formula, goals } = run;
  if (goals.length === 0) return yield* tableFigure(run);
  const cells = new StoreCells(run);
  const solver = new RecursiveSolver(
    () => withLimit(recurrenceOf(run)),
    () => ({ name: formula.tables[0].name, cells, memo: hasMemo ? {} : undefined }),
  );
  const isTooLarge = hasMemo
    ? goals.length > MOST_CALLS && new Set(goals.slice(0, 2)).size > 1
    : run.calls > MOST_CALLS;
  const trace = isTooLarge ? undefined : yield* orFaultIn(recording(solver.run, {}));
  if (!trace || trace instanceof Fault)
    return {
      reason: t.rich(hasMemo ? 'undrawn.memo' : 'undrawn.search', {
        limit: grouped(MOST_CALLS),
        calls: callsInWords(run.calls, t),
      }),
    };

  const { calls } = trace;
  const name = (cell: number): string => cells.nameOf(cells.keyOf(cell));
  const read = rightValues(run);
  const subjectOf = (state: State): Subject => ({
    run,
    state,
    read,
    working: atOnce(workingOf(run, state, read)),
  });
  const [sheets, called] = [new Sheets(run, cells), new Set(calls.states)];
  const width = max(called, (cell) => name(cell).length) ?? 0;

  function explain({ moment }: Scene): Explanation {
    const { current, step } = moment;
    if (!current) return { sentence: t.rich(hasMemo ? 'start.memo' : 'start.search') };
    if (current.kind === 'return') return explainCell(subjectOf(current.key as State), t);
    const [call, cell] = [calls.at(step), cells.nameOf(current.key)];
    if (current.kind === 'hit')
      return { sentence: t.rich('step.hit', { cell, value: current.value as Value }) };
    const caller = calls.parents[call] < 0 ? undefined : name(calls.states[calls.parents[call]]);
    const said = caller
      ? t.rich('step.call', { cell, caller })
      : t.rich('step.firstCall', { cell });
    return { sentence: [...said, ...(calls.isRepeat(call) ? t.rich('call.again') : [])] };
  }

  return {
    recorded: { trace },
    caseAt(step) {
      const now = step > 0 ? trace.step(step) : undefined;
      return now?.kind === 'return' ? subjectOf(now.key as State).working.fitted : undefined;
    },
    spec: {
      layout: 'stacked',
      // Side by side, several tables would leave no room for the tree.
      takeTurns: formula.tables.length > 1 || formula.tables[0].indexes.length > 2,
      explain,
      verdict: () => verdictOf(run, t),
      caption: callsCaption,
      tree: () => ({
        width,
        label: (key) => cells.nameOf(key),
        describe: (key) => nameOf(formula, key as State),
      }),
      sheet: hasMemo
        ? (scene) => ({ ...sheets.at(scene), idle: (key) => !called.has(cells.claim(key)) })
        : undefined,
    },
  };
}

/** Counts the calls as they are made, and stops the recursion when there are too many. */
function withLimit(recurrence: Recurrence<Value>): Recurrence<Value> {
  let calls = 1;
  return {
    ...recurrence,
    at(state) {
      const rule = recurrence.at(state);
      if ((calls += readsOf(rule).length) > MOST_CALLS + 1) throw new Fault('calls');
      return rule;
    },
  };
}
