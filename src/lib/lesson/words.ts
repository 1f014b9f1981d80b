import type { Card, Explanation } from '../figure/explanation';
import type { Scene } from '../figure/spec';
import { exact, operand, shorten } from '../i18n/numbers';
import type { Text } from '../i18n/translate';
import type { State } from '../recurrence/recurrence';
import type { Solver } from '../recurrence/solver';
import type { Weighed, Worked } from '../recurrence/weigh';
import { isNumeric, type Value } from '../values/value';

/** A cell shows the winner and the next best, up to this many cards in all. */
const MOST_CARDS = 3;

/** A step, as a lesson's sentences see it. */
export interface Told<I> extends Scene<I> {
  state: State;
  /** What the code calls this state's value, and any other's. */
  cell: string;
  name(state: State): string;
}

/** A lesson's own sentences about its recurrence. */
export interface Words<I, V> {
  /** Step 0, if it needs more than the message `<method>.start`. */
  opening?(scene: Scene<I>, method: string): Text;
  /** A state has been worked out. */
  sentence(told: Told<I>, worked: Worked<V>): Text;
  /** One of its options. Base cases have no card. */
  card(told: Told<I>, option: Weighed<V>): Pick<Card, 'text' | 'formula' | 'arrow'>;
  /** A call begins. The first has no role and no caller. */
  call?(told: Told<I>, role: string, caller: State | undefined): Text;
  /** A memo answers a call. */
  hit?(told: Told<I>, value: V): Text;
  verdict(scene: Scene<I>): Text;
}

/** An option's term twice over, as in `dp[4] + 1 = 2 + 1`. */
export function spelledOut<V extends Value>(
  { name }: Pick<Told<never>, 'name'>,
  { reads, read }: Weighed<V>,
  term: (...operands: string[]) => string,
): string {
  const values = read.map((value) => (isNumeric(value) ? operand(value) : exact(value)));
  return `${term(...reads.map(name))} = ${term(...values)}`;
}

/** The options that get cards, in their own order. */
export function shortlist<V>({ options }: Worked<V>): Weighed<V>[] {
  // An option that reads nothing is a base case, unless it has rivals.
  const real = options.filter(({ reads }) => reads.length > 0 || options.length > 1);
  if (real.length <= MOST_CARDS) return real;
  const best = Number(real.find(({ won }) => won)?.value ?? 0);
  const gap = ({ value }: Weighed<V>): number => Math.abs(Number(value) - best);
  const shown = real.toSorted((a, b) => gap(a) - gap(b) || 0).slice(0, MOST_CARDS);
  return real.filter((option) => shown.includes(option));
}

export function explain<I, V extends Value>(
  scene: Scene<I>,
  solver: Solver<I, V>,
  words: Words<I, V>,
): Explanation | undefined {
  const { input, moment, t } = scene;
  const { current, calls, table } = moment;
  const state = solver.stateAt(input, moment);
  if (!current || !state) return undefined;
  const name = solver.namer(input);
  const told = { ...scene, state, cell: name(state), name };

  const worked = solver.workedAt(input, moment);
  if (worked) {
    const cards = shortlist(worked).map((option): Card => ({
      role: option.role,
      reads: option.indexes,
      value: typeof option.value === 'bigint' ? shorten(option.value, 9) : exact(option.value),
      taken: option.won,
      ...words.card(told, option),
    }));
    const more = cards.length > 0 ? worked.options.length - cards.length : 0;
    return { sentence: words.sentence(told, worked), cards, more };
  }
  if (current.kind === 'hit') return { sentence: words.hit?.(told, current.value as V) ?? [] };

  const call = calls.at(moment.step);
  const parent = calls.parents[call];
  const caller = parent < 0 ? undefined : (table.cells.keyOf(calls.states[parent]) as State);
  const again = calls.isRepeat(call) ? t.rich('call.again') : [];
  return { sentence: [...(words.call?.(told, current.role, caller) ?? []), ...again] };
}
