// What every view of a run has.
import type { Recorded } from '../../figure/recorded';
import type { View } from '../../figure/spec';
import type { Text, Translate } from '../../i18n/translate';
import type { Span } from '../../notation/fault';
import { inFull } from '../../notation/run/datum';
import type { Run } from '../../notation/run/solve';
import { shorten } from '../../i18n/numbers';
import type { Subject } from './explain';

export const METHODS = ['search', 'memo', 'table', 'rolling', 'walk'] as const;
export type Method = (typeof METHODS)[number];
/** The id of the slip that runs one row where it goes wrong. */
export const ONE_ROW_SLIP = 'overwritten';

export interface BoardFigure {
  spec: View;
  recorded: Recorded;
  /** The case that a step uses. */
  caseAt(step: number): Span | undefined;
  /** Given where Test me can ask about a step. */
  subjectAt?(step: number): Subject;
}

/** Why a view is not drawn. */
export interface Undrawn {
  reason: Text;
}

export type Drawing = Generator<number, BoardFigure | Undrawn, void>;

/** Longer than this, an answer would push the picture aside. Its test hook still has it all. */
const LONGEST_ANSWER = 160;

export function verdictOf(run: Run, t: Translate, key: string = 'board.answer'): Text {
  return t.rich(key, { answer: shorten(inFull(run.answer), LONGEST_ANSWER) });
}
