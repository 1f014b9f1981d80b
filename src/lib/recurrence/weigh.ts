import type { Combine } from './combine';
import type { Option, Rule, State } from './recurrence';

/** An option with its numbers put in. */
export interface Weighed<V> extends Omit<Option<V>, 'value'> {
  /** The values of its reads, and their places among all the rule's reads. */
  read: V[];
  indexes: number[];
  value: V;
  /** Undefined where options are added up. If several tie, they all win. */
  won: boolean | undefined;
}

/** A state with its numbers put in. */
export interface Worked<V> {
  state: State;
  place: string;
  value: V;
  options: Weighed<V>[];
}

/** `read` is asked once for each read, in order. */
export function weigh<V>(
  state: State,
  { place, options, combine, finish }: Rule<V>,
  usual: Combine<V>,
  read: (state: State, index: number) => V,
): Worked<V> {
  const { none, merge, picks } = combine ?? usual;
  let count = 0;
  const valued = options.map((option) => {
    const indexes = option.reads.map(() => count++);
    const values = option.reads.map((each, at) => read(each, indexes[at]));
    return { option, values, indexes, worth: option.value(...values) };
  });
  const value = valued.reduce((result, each) => merge(result, each.worth), none);
  // When every option is impossible, none of them has won.
  const won = (worth: V): boolean | undefined =>
    picks ? worth === value && value !== none : undefined;
  return {
    state,
    place,
    value: finish?.(value) ?? value,
    // Field by field: spreading is ten times slower, and a walk may weigh half a million.
    options: valued.map(
      ({ option: { role, reads, item, parts, spelling }, values, indexes, worth }) => ({
        role,
        reads,
        item,
        parts,
        spelling,
        read: values,
        indexes,
        value: worth,
        won: won(worth),
      }),
    ),
  };
}

export function winnersOf<V>({ options }: Worked<V>): Weighed<V>[] {
  return options.filter(({ won }) => won);
}
