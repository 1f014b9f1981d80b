import { filesOf } from 'virtual:lesson-files';
import { translator } from '../../i18n/translate';
import type { Problem } from '../../lesson/problem';
import { inEachLanguage, type Translations } from '../../listings/listing';
import { parseListing } from '../../listings/parse';
import { formulaOf } from '../../notation/check/check';
import { codeOf } from '../../notation/emit/program';
import { solve } from '../../notation/run/solve';
import { atOnce } from '../../trace/slices';
import english from '../../whiteboard/messages/en/programs.json';
import { inputsFrom } from '../../lesson/inputs';
import { signatureOf } from '../../whiteboard/supplier';

/** A problem's own recurrence as a memoized LeetCode solution. Like every listing, it is in English. */
export async function memoListings(lesson: string): Promise<Translations> {
  const files = await filesOf(lesson);
  const { problem } = await files['./problem.ts']<{ problem: Problem }>();
  const { text } = await files['./recurrence.dp']<{ text: string }>();
  const signature = await signatureOf(lesson);
  // The types of the program come from a run.
  const inputs = inputsFrom(problem, problem.defaults);
  const run = atOnce(solve(formulaOf(text, Object.keys(inputs)), inputs));
  return inEachLanguage((language) =>
    parseListing(
      codeOf(run, { language, method: 'memo', signature }, translator(english)),
      language,
    ),
  );
}
