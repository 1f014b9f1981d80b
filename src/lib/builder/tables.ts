// A broken rule as a figure: the whiteboard's comparison, without what the learner has not picked.
import type { Explanation } from '../figure/explanation';
import type { Recorded } from '../figure/recorded';
import type { Sheet } from '../figure/sheet/sheet';
import type { Scene, View } from '../figure/spec';
import type { Text } from '../i18n/translate';
import { nameOf } from '../notation/formula';
import { isEqual } from '../notation/run/comparison';
import { asValue } from '../notation/run/recurrence';
import { tableSequence } from '../notation/run/sequence';
import { valueIn } from '../notation/run/solve';
import { rightValues } from '../notation/run/working';
import { atOnce } from '../trace/slices';
import { StoreCells } from '../whiteboard/views/cells';
import { traceWithoutReads } from '../whiteboard/views/trace';
import type { Breakdown } from './breakdown';
import type { Picks } from './picks';

interface Comparing {
  spec: View;
  recorded: Recorded;
  /** The step that is worth seeing first. */
  step: number;
}

/** `picked` is what the learner has picked. The rule that was run has stand-ins for the rest. */
export function tablesOf(breakdown: Breakdown, picked: Picks): Comparing {
  const { run, right, halt, figure } = breakdown;
  const { spec, recorded } = figure;
  // Where a rule is stuck, that is what the tables show.
  const difference = halt ? undefined : recorded.difference;
  const showsChoices = picked.choices.length > 0;
  const sequence = atOnce(tableSequence(run));

  /** The whiteboard's own sentence would spell out a stand-in, and name lines that are not on show. */
  function explain(scene: Scene): Explanation {
    const { moment, t } = scene;
    if (moment.step === 0) return { sentence: t.rich('tables.start') };
    const cell = sequence.cells[moment.step - 1];
    const state = run.store.stateOf(cell);
    const facts = {
      cell: nameOf(run.formula, state),
      value: valueIn(run, cell),
      right: rightValues(right)(state),
    };
    const sentence = t.rich(
      isEqual(facts.value, facts.right) ? 'tables.same' : 'tables.differs',
      facts,
    );
    return showsChoices ? { ...spec.explain(scene), sentence } : { sentence };
  }

  /** The whiteboard's own mark would show where the answer is. */
  function marked(sheet: Sheet, { moment, t }: Scene): Sheet {
    const key = moment.atEnd ? halt?.state : undefined;
    return { ...sheet, mark: key && { key, label: t('tables.stops') } };
  }

  function verdict({ t }: Scene): Text {
    if (halt) return t.rich('tables.stuck', { cell: halt.cell, read: halt.read });
    return t.rich('tables.gives', { value: asValue(run.answer), right: asValue(right.answer) });
  }

  // Arrows would show which cells the right choices read.
  const trace = showsChoices
    ? recorded.trace
    : atOnce(
        traceWithoutReads(run, sequence, {
          cells: new StoreCells(run),
          placeOf: (cell) => cell,
          valueOf: (cell) => valueIn(run, cell),
          answer: recorded.trace.answer,
        }),
      );
  const { sheet, comparison } = spec;
  return {
    recorded: { ...recorded, trace, difference },
    step: difference?.step ?? trace.length,
    spec: {
      layout: spec.layout,
      explain,
      verdict,
      sheet: sheet && ((scene) => marked(sheet(scene), scene)),
      comparison: comparison && {
        ...comparison,
        at(scene) {
          const other = comparison.at(scene);
          return { ...other, sheet: { ...other.sheet, mark: undefined } };
        },
      },
    },
  };
}
