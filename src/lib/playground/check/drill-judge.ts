import type { Drill } from '../../drill/drill';
import { formulaOf } from '../../notation/check/check';
import { type Judge, judgeWith } from './judge';
import { textReference } from './text-reference';

/** `text` is the practice problem's own recurrence. */
export function drillJudge(drill: Drill, text: string): Judge {
  const { domain, signature, examples } = drill;
  const formula = formulaOf(text, Object.keys(drill.fields));
  return judgeWith(textReference(drill, formula), drill, domain, signature.name, { examples });
}
