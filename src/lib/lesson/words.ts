import type { Card, Explanation } from '../figure/explanation';
import type { Scene } from '../figure/spec';
import { exact, operand, shorten } from '../i18n/numbers';
import type { Text } from '../i18n/translate';
import type { State } from '../recurrence/recurrence';
import type { Solver } from '../recurrence/solver';
import { type Weighed, winnersOf, type Worked } from '../recurrence/weigh';
import { isNumeric, type Value } from '../values/value';

/** A cell shows the winner and the next best, up to this many cards in all. */
const MOST_CARDS = 3;
/** A longer formula has its counts shortened and, if that is not enough, shows only its numbers. */
const [MOST_DIGITS, LONGEST_FORMULA] = [9, 52];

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
  /** One of its options. Base cases have no card. `aside` follows the formula, which is printed. */
  card(told: Told<I>, option: Weighed<V>): Pick<Card, 'text' | 'arrow'> & { aside?: string };
  /** What the code calls a state's value while `current` is worked out, if not the solver's name. */
  name?(state: State, current: State): string;
  /** A call begins. The first has no role and no caller. */
  call?(told: Told<I>, role: string, caller: State | undefined): Text;
  /** A memo answers a call. */
  hit?(told: Told<I>, value: V): Text;
  /** The answer, if it needs more than the message `verdict` with its `value`. */
  verdict?(scene: Scene<I>): Text;
}

/** For a message's key: the role that won, `tie`, or the place where there was nothing to choose. */
export function outcomeOf<V>(worked: Worked<V>): string {
  const [winner, other] = worked.options.length > 1 ? winnersOf(worked) : [];
  return other ? 'tie' : (winner?.role ?? worked.place);
}

const brief = (value: Value): string =>
  typeof value === 'bigint' ? shorten(value, MOST_DIGITS) : exact(value);

/** An option's term twice over, as in `dp[4] + nums[5] = 2 + 1`. */
function spelledOut<V extends Value>(
  { reads, read, spelling = (cell) => cell(0) }: Weighed<V>,
  name: (state: State) => string,
): string {
  function numbers(write: (value: Value) => string): string {
    const number = (value: Value): string =>
      isNumeric(value) && value < 0 ? operand(value) : write(value);
    const text = spelling(
      (at) => number(read[at]),
      (_, value) => number(value),
    );
    // A negative number needs no brackets at the start.
    return text.replace(/^\((−[\d∞]+)\)/, '$1');
  }
  const names = spelling(
    (at) => name(reads[at]),
    (given) => given,
  );
  const whole = numbers(exact);
  if (names === whole) return whole;
  const fits = (text: string): boolean => `${names} = ${text}`.length <= LONGEST_FORMULA;
  const shown = fits(whole) ? whole : numbers(brief);
  return fits(shown) ? `${names} = ${shown}` : shown;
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
  const usual = solver.namer(input);
  const name = (each: State): string => words.name?.(each, state) ?? usual(each);
  const told = { ...scene, state, cell: name(state), name };

  const worked = solver.workedAt(input, moment);
  if (worked) {
    const cards = shortlist(worked).map((option): Card => {
      const { text, arrow, aside = '' } = words.card(told, option);
      return {
        role: option.role,
        reads: option.indexes,
        value: brief(option.value),
        taken: option.won,
        formula: spelledOut(option, name) + aside,
        text,
        arrow,
      };
    });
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
