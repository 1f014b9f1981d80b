// One row in which reads miss their cells, beside the right way to save memory.
import { range } from 'd3';
import type { Explanation } from '../../figure/explanation';
import { type Side, sideBySide } from '../../figure/side-by-side';
import type { Scene, View } from '../../figure/spec';
import { grouped } from '../../i18n/numbers';
import type { Text, Translate } from '../../i18n/translate';
import { type Folding, MOST_WATCHED } from '../../notation/analyse/folding';
import type { Nest } from '../../notation/analyse/nests';
import { Fault } from '../../notation/fault';
import { nameOf } from '../../notation/formula';
import { isEqual } from '../../notation/run/comparison';
import { inFull, shown } from '../../notation/run/datum';
import { readsOf } from '../../notation/run/recurrence';
import { type Run, valueIn } from '../../notation/run/solve';
import { firstDifference } from '../../recurrence/difference';
import { sameKey } from '../../trace/key';
import type { Value } from '../../values/value';
import { loopsInWords } from '../report';
import { cardsOf } from './explain';
import type { Drawing } from './figure';
import { overwritten, type Rolled, rolled } from './rolling';
import { filledFigure } from './table';

export function* slipFigure(run: Run, folding: Folding | undefined, t: Translate): Drawing {
  if (!folding?.wrong) return { reason: t.rich('undrawn.slip') };
  const { nest, tried } = folding.wrong;
  if (!tried) return { reason: t.rich('watch.tooLarge', { limit: grouped(MOST_WATCHED) }) };
  if (tried instanceof Fault) return { reason: t.rich('undrawn.fails') };

  const { formula } = run;
  const [right, wrong] = [yield* rolled(run, folding), yield* overwritten(run, nest, tried)];
  const { trace } = wrong;
  const { caseAt, subjectAt } = filledFigure(run, trace, () => [], {});
  const steps = range(1, trace.length + 1);
  const rightSteps = new Map(steps.map((step) => [right.trace.cellAt(step), step]));
  const alongside = (step: number): number => rightSteps.get(trace.cellAt(step)) ?? 0;
  const valuesAt = (step: number): [Value, Value] => [
    tried.values[trace.cellAt(step)],
    valueIn(run, trace.cellAt(step)),
  ];
  const difference = yield* firstDifference(trace, (step) => {
    const [value, correct] = valuesAt(step);
    return isEqual(value, correct) ? undefined : { state: trace.stateAt(step), value };
  });

  const sideOf = ({ trace: own, sheet }: Rolled, label: string): Side => ({
    label: () => label,
    sheet: (scene) => ({ ...sheet(scene), earlier: undefined }),
    // The first difference is marked for as long as its cell is not written over.
    keyOf({ step }, moment) {
      const written = own === trace ? step : alongside(step);
      const key = written ? own.step(written).key : undefined;
      return key && moment.lastWrite(key) === written ? key : undefined;
    },
  });

  /** Tells of the step's first read that finds another cell than it asks for. */
  function misread(step: number): Text {
    const places = trace.step(step).reads;
    for (const [at, { state }] of readsOf(trace.workingAt(step)).entries()) {
      const written = trace.lastWrite(trace.tables[0], places[at].key, step - 1);
      const read = nameOf(formula, state);
      if (!written) return t.rich('slip.unwritten', { read });
      if (!sameKey(trace.stateAt(written), state))
        return t.rich('slip.holds', { read, held: nameOf(formula, trace.stateAt(written)) });
    }
    return [];
  }

  function explain({ moment: { step } }: Scene): Explanation {
    if (step === 0) return { sentence: t.rich('start.wrong') };
    const [value, correct] = valuesAt(step);
    const key = step === difference?.step ? 'first' : isEqual(value, correct) ? 'same' : 'differs';
    const said = t.rich(`watch.${key}`, {
      cell: nameOf(formula, trace.stateAt(step)),
      value: shown(value),
      right: shown(correct),
    });
    // A card would name the cell that was asked for, beside the value of another.
    const cards = cardsOf(subjectAt(step)).map((card) => ({ ...card, formula: '' }));
    return { sentence: [...said, { text: t('sentence.space') }, ...misread(step)], cards };
  }

  const loops = (own: Nest): string => loopsInWords(own.slice(1), formula.tables[0], t);
  const rightLabel = folding.inPlace
    ? t('slip.rightRow', { loops: loops(folding.nest) })
    : t('slip.rightRows');
  const spec: View = {
    layout: 'stacked',
    explain,
    ...sideBySide(
      sideOf(wrong, t('slip.oneRow', { loops: loops(nest) })),
      sideOf(right, rightLabel),
    ),
    caption: () => (difference ? [] : t.rich('watch.never')),
    verdict: () =>
      t.rich(isEqual(tried.answer, run.answer) ? 'watch.lucky' : 'watch.verdict', {
        value: inFull(tried.answer),
        right: inFull(run.answer),
      }),
  };
  return { spec, caseAt, recorded: { trace, compared: right.trace, alongside, difference } };
}
