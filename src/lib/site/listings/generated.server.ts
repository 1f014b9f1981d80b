// A problem's own recurrence as LeetCode solutions. Like every listing, they are in English.
import { filesOf } from 'virtual:lesson-files';
import { translator } from '../../i18n/translate';
import { inputsFrom } from '../../lesson/inputs';
import type { Posed } from '../../lesson/problem';
import { inEachLanguage, type Programs, type Translations } from '../../listings/listing';
import { parseListing } from '../../listings/parse';
import { formulaOf } from '../../notation/check/check';
import { programOf, type Request, type Signature } from '../../notation/emit/program';
import { type Run, solve } from '../../notation/run/solve';
import { scheduleOf } from '../../notation/schedule/schedule';
import { loadJudge } from '../../playground/check/load';
import { atOnce } from '../../trace/slices';
import { samplesOf } from '../../whiteboard/judge';
import board from '../../whiteboard/messages/en/board.json';
import programs from '../../whiteboard/messages/en/programs.json';
import { signatureOf } from '../../whiteboard/supplier';

/** The other notes are about a reader's own text, or about inputs that the problem does not allow. */
const NOTES = ['stack', 'infinity', 'depth'];

interface Source {
  problem: Posed;
  signature: Signature;
  /** On the default input. The types of a program come from it. */
  run: Run;
}

async function sourceOf(id: string): Promise<Source> {
  const files = await filesOf(id);
  const { problem } = await files['./problem.ts']<{ problem: Posed }>();
  const { text } = await files['./recurrence.dp']<{ text: string }>();
  const inputs = inputsFrom(problem, problem.defaults);
  const run = atOnce(solve(formulaOf(text, Object.keys(inputs)), inputs));
  return { problem, signature: await signatureOf(id), run };
}

function listingsOf(
  { run, signature }: Source,
  method: Request['method'],
  notes: string[],
): Promise<Translations> {
  const t = translator({ ...board, ...programs });
  return inEachLanguage((language) =>
    parseListing(programOf(run, { language, method, signature, notes }, t), language),
  );
}

export async function memoListings(id: string): Promise<Translations> {
  return listingsOf(await sourceOf(id), 'memo', []);
}

/** The loops are planned as on the whiteboard, so they assume only what all legal inputs share. */
export async function programListings(id: string): Promise<Programs> {
  const source = await sourceOf(id);
  const { problem, signature, run } = source;
  const judge = await loadJudge(id, problem, signature.name);
  const schedule = atOnce(scheduleOf(run, atOnce(samplesOf(run.formula, judge, problem))));
  return {
    table: await listingsOf(source, schedule ?? 'stack', NOTES),
    memo: await listingsOf(source, 'memo', NOTES),
    hasLoops: Boolean(schedule),
  };
}
