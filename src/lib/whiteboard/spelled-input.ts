import { shorten } from '../i18n/numbers';
import type { Input, InputRules } from '../input/read-input';
import { inputsFrom } from '../lesson/inputs';
import { type Datum, spelled } from '../notation/run/datum';
import type { LevelOrder } from '../values/tree';

/** An input as LeetCode prints it, such as `nums = [2, 1], k = 3`, in about `width` characters. */
export function spelledInput(rules: InputRules, input: Input, width: number): string {
  const inputs = Object.entries(inputsFrom(rules, input));
  const typed = (name: string, datum: Datum): string =>
    rules.fields[name].kind === 'binary-tree'
      ? `[${(input[name] as LevelOrder).map(String).join(', ')}]`
      : spelled(datum);
  const each = width / inputs.length;
  return inputs.map(([name, datum]) => `${name} = ${shorten(typed(name, datum), each)}`).join(', ');
}
