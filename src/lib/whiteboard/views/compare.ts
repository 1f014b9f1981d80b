// A run's table beside what its cells should hold, with the first difference marked.
import type { Explanation } from '../../figure/explanation';
import { type Side, sideBySide } from '../../figure/side-by-side';
import type { Scene } from '../../figure/spec';
import type { Text } from '../../i18n/translate';
import { lineOf } from '../../notation/fault';
import { nameOf } from '../../notation/formula';
import { isEqual } from '../../notation/run/comparison';
import { shown, whole } from '../../notation/run/datum';
import { readsOf } from '../../notation/run/recurrence';
import { tableSequence } from '../../notation/run/sequence';
import { type Run, valueIn } from '../../notation/run/solve';
import { firstDifference } from '../../recurrence/difference';
import type { State } from '../../recurrence/recurrence';
import type { Value } from '../../values/value';
import { StoreCells } from './cells';
import { cardsOf } from './explain';
import { type BoardFigure, verdictOf } from './figure';
import { Sheets } from './sheets';
import { tableFigure } from './table';
import { traceWithoutReads } from './trace';

/** What a reader says that their cells mean. */
export interface Meant {
  /** It follows the word "if": "dp[i] is the most money from the first i houses". */
  claim: string;
  /** Where the values come from a run of our own: that run. It may not have all the reader's cells. */
  workOut?(): Generator<number, void, void>;
  /** What a cell should hold, given what it does hold. Undefined where the claim says nothing. */
  valueOf(state: State, own: Value): Value | undefined;
  /** Whether Check has found this run's answer wrong. It may do so after the figure is made. */
  isAnswerWrong?(): boolean;
}

/** Its words are the whiteboard's `board` messages. */
export function* comparedFigure(run: Run, meant: Meant): Generator<number, BoardFigure, void> {
  const { formula, store } = run;
  const own = yield* tableFigure(run);
  const { trace } = own.recorded;
  const sequence = yield* tableSequence(run);
  const rights = yield* meantValues(run, meant);
  const rightAt = (state: State): Value | undefined => rights[store.cellOf(state) ?? -1];
  const isRight = (cell: number): boolean => isEqual(rights[cell] ?? NaN, valueIn(run, cell));
  const differsAt = (step: number): boolean =>
    rights[sequence.cells[step - 1]] !== undefined && !isRight(sequence.cells[step - 1]);
  const difference = yield* firstDifference(trace, (step) => {
    const cell = sequence.cells[step - 1];
    return differsAt(step) ? { state: store.stateOf(cell), value: valueIn(run, cell) } : undefined;
  });

  const cells = new StoreCells(run);
  const compared = yield* traceWithoutReads(run, sequence, {
    cells,
    placeOf: (cell) => cell,
    valueOf: (cell) => rights[cell] ?? 0,
    answer: trace.answer,
  });

  const sheets = new Sheets(run, cells);
  const keyOf: Side['keyOf'] = ({ state }) => state;
  const sides = sideBySide(
    { label: ({ t }) => t('meant.own'), sheet: (scene) => sheets.at(scene), keyOf },
    {
      label: ({ t }) => t('meant.other'),
      sheet: (scene) => ({
        ...sheets.at(scene),
        used: (key) => rightAt(key as State) !== undefined,
      }),
      keyOf,
    },
  );

  const readsRightCells = !difference && run.goals.length > 0 && run.goals.every(isRight);

  function explain(scene: Scene): Explanation {
    const { moment, t } = scene;
    if (readsRightCells && moment.step === trace.length && meant.isAnswerWrong?.())
      return { sentence: t.rich('meant.answerLine') };
    if (!differsAt(moment.step)) return own.spec.explain(scene);
    const subject = own.subjectAt(moment.step);
    const { state, working } = subject;
    const reads = readsOf(working).map((read) => store.cellOf(read.state) ?? -1);
    const facts = {
      claim: meant.claim,
      cell: nameOf(formula, state),
      right: shown(rightAt(state) as Value),
      value: shown(working.value),
      line: lineOf(formula.text, working.fitted ?? formula.answer),
    };
    const gives = reads.length > 0 && reads.every(isRight) ? 'givesFromRight' : 'gives';
    const sentence = [
      ...t.rich('meant.if', facts),
      { text: t('sentence.space') },
      ...t.rich(`meant.${gives}`, facts),
    ];
    return { sentence, cards: cardsOf(subject) };
  }

  // It stands under both tables, so it says whose answer it is.
  const verdict = ({ t }: Scene): Text => verdictOf(run, t, 'meant.answer');
  const isSilent = rights.every((right) => right === undefined);
  const summary = `meant.${isSilent ? 'nothing' : 'agree'}${meant.workOut ? '.run' : ''}`;
  const caption = ({ t }: Scene): Text => (difference ? [] : t.rich(summary));

  return {
    caseAt: own.caseAt,
    recorded: { trace, compared, difference },
    spec: { ...own.spec, ...sides, explain, caption, verdict },
  };
}

/** By the number of each of the run's cells. */
function* meantValues(run: Run, meant: Meant): Generator<number, (Value | undefined)[], void> {
  const { store } = run;
  const values: (Value | undefined)[] = [];
  if (meant.workOut) yield* meant.workOut();
  for (let cell = 0; cell < store.count; cell++) {
    const value = meant.valueOf(store.stateOf(cell), valueIn(run, cell));
    values.push(typeof value === 'bigint' ? whole(value) : value);
    yield cell / store.count;
  }
  return values;
}
