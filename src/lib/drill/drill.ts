// A practice problem. It has no figures or solvers of its own: the whiteboard runs its recurrence.
import type { Domain } from '../input/domain';
import type { Input, InputRules } from '../input/read-input';
import type { Posed } from '../lesson/problem';
import type { Signature } from '../notation/emit/program';
import type { Value } from '../values/value';

/** What `drills/<id>/drill.ts` declares. */
interface Declared<I extends Input> extends Omit<InputRules<I>, 'defaults'> {
  signature: Signature;
  /** Each is named by the message `preset.<id>`. The first is the default, so it never changes. */
  presets: Record<string, I>;
  /** A small input, made with a source of numbers from 0 up to 1. Class sets depend on it. */
  random(draw: () => number): I;
  /** The inputs on which a reader's work is tried. */
  domain: Domain<I>;
  /** More of them: corners that chance would miss. */
  examples?: I[];
  /** Where several answers are right: all of them, given that of the recurrence. */
  answers?(input: I, ours: Value): Value[];
}

export interface Drill<I extends Input = Input> extends Declared<I>, Posed<I> {}

export function drill<I extends Input>(declared: Declared<I>): Drill<I> {
  const [defaults] = Object.values(declared.presets);
  return { ...declared, defaults, figures: { table: {} }, defaultMethod: 'table' };
}

export function isDrill<I extends Input>(problem: Posed<I>): problem is Drill<I> {
  return 'signature' in problem;
}
