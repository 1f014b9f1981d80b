import type { Drill } from '../../drill/drill';
import type { Messages } from '../../i18n/translate';
import { inputsFrom } from '../../lesson/inputs';
import { formulaOf } from '../../notation/check/check';
import { recurrenceMeanings } from '../meaning/recurrence';
import { type Judge, judgeWith } from './judge';
import { textReference } from './text-reference';

/** `text` is the practice problem's own recurrence, and `messages` say what its cells mean. */
export function drillJudge(drill: Drill, text: string, messages: Messages): Judge {
  const { domain, signature, examples } = drill;
  const formula = formulaOf(text, Object.keys(drill.fields));
  return judgeWith(textReference(drill, formula), drill, domain, signature.name, {
    examples,
    meanings: (input) => recurrenceMeanings(formula, inputsFrom(drill, input), messages),
  });
}
