// What a learner may say that a cell of their table means, and what the cell should then hold.
import { sum } from 'd3';
import type { Params, Translate } from '../../i18n/translate';
import type { State } from '../../recurrence/recurrence';
import type { Value } from '../../values/value';

/**
 * A sum such as `len(nums) − r`, with a space on each side of a sign. `i` and `j` are a cell's
 * indexes, `v` is a key that is a node, and `r` is the round of the outer loop. The text that is shown is the text that is run.
 */
export type IndexSum = string;

/** What one or two indexes stand for, such as "the first i items of nums". */
export interface Slot {
  /** Its message is `slot.<phrase>`. The formulas fill `{x}` and `{y}`. */
  phrase: string;
  formulas: IndexSum[];
  params?: Params;
  /** The other names in the formulas. */
  known?: Record<string, number>;
  /** Its index is a node of the problem's tree, by its number. */
  isNode?: boolean;
  /** Its part of the recurrence's state. Undefined for padding, which is no subproblem. */
  state(...values: number[]): State | undefined;
}

export interface Meaning {
  /** Its message is `meaning.<subject>`. The slots fill `{a}` and `{b}`. */
  subject: string;
  slots: Slot[];
  /** In place of that message, given a name for each index. */
  words?(names: string[]): string;
  /** Where the values come from a run of our own: that run. It must end before they are asked for. */
  workOut?(): Generator<number, void, void>;
  /** Undefined for a cell that such a run does not have. */
  valueOf(state: State): Value | undefined;
  /** Whether a number can only stand for ∞. */
  isStandIn?(value: number, state: State): boolean;
}

/** The indexes that it needs: `i`, `ij`, `ijk`, `jr` or `v`. */
export function indexesOf({ slots }: Meaning): string {
  const words = slots.flatMap(({ formulas }) => formulas.flatMap((each) => each.split(' ')));
  return [...'ijkrv'].filter((name) => words.includes(name)).join('');
}

export function stateOf({ slots }: Meaning, indexes: Record<string, number>): State | undefined {
  const parts = slots.map(({ formulas, known, state }) =>
    state(...formulas.map((each) => evaluate(each, { ...known, ...indexes }))),
  );
  return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
}

export function wordsOf({ subject, slots, words }: Meaning, t: Translate): string {
  if (words) return words(slots.flatMap(({ formulas }) => formulas));
  const [a, b = ''] = slots.map(({ phrase, formulas: [x, y = ''], params }) =>
    t(`slot.${phrase}`, { ...params, x, y }),
  );
  return t(`meaning.${subject}`, { a, b });
}

/** Its line in the menu, which also says whether rounds are compared. */
export function choiceOf(meaning: Meaning, t: Translate): string {
  return t(`sides.choice.${indexesOf(meaning)}`, { meaning: wordsOf(meaning, t) });
}

function evaluate(formula: IndexSum, names: Record<string, number>): number {
  const words = formula.split(' ');
  const terms = words.map((word, at) => (words[at - 1] === '−' ? -1 : 1) * (names[word] ?? +word));
  // A sign is no number, and `sum` passes over those.
  return sum(terms);
}
