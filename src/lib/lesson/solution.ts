import type { Component } from 'svelte';
import type { Text, Translate } from '../i18n/translate';
import type { Input } from '../input/read-input';
import type { Move } from '../recurrence/walk';
import type { Value } from '../values/value';

/** A walk back, of which the first `played` moves have been made. */
export interface Walked<I = Input, V = Value> {
  input: I;
  moves: Move<V>[];
  played: number;
}

/** What to say once that many moves are made, a paragraph at a time. */
export type Narrate<I = Input, V = Value> = (walked: Walked<I, V>, t: Translate) => Text[];

/** What `src/lib/problems/<lesson>/Solution.svelte` exports: a walk, in the problem's own terms. */
export interface SolutionModule<I = Input, V = Value> {
  default: Component<Walked<I, V>>;
  narrate: Narrate<I, V>;
}
