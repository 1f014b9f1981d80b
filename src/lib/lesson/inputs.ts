import type { Input, InputRules } from '../input/read-input';
import { type Datum, whole } from '../notation/run/datum';
import type { Inputs } from '../notation/run/solve';
import { type LevelOrder, nodesOf } from '../values/tree';

/** A problem's input as a recurrence reads it. A problem keeps a text as a list of its letters, and a tree as LeetCode prints it. */
export function inputsFrom({ fields }: InputRules, input: Input): Inputs {
  const datumOf = (name: string): Datum => {
    const value = input[name];
    if (fields[name].kind === 'text') return (value as string[]).join('');
    if (fields[name].kind === 'binary-tree') return nodesOf(value as LevelOrder);
    return typeof value === 'bigint' ? whole(value) : (value as Datum);
  };
  return Object.fromEntries(Object.keys(fields).map((name) => [name, datumOf(name)]));
}
