// Which passes of the playground's Check are attempts, and with what help.
import { log } from './log.svelte';
import { progress } from './progress.svelte';
import { howWritten } from './writing';

/** `earlier` is the reader's own code that has passed before, and is still in the editor. */
export type CodeHelp = 'solution' | 'repair' | 'link' | 'earlier';

/** Begins the id of a fact that names code whose pass would show nothing new. */
const KNOWN = 'known-';

/** A short name for some code, whatever its spacing. */
function idOf(code: string): string {
  let hash = 0;
  for (const letter of code.replace(/\s/g, '')) hash = (hash * 31 + letter.charCodeAt(0)) >>> 0;
  return KNOWN + hash.toString(36);
}

/** The ids of the problem's facts about code, with those of other tabs. */
function factsOf(problem: string): string[] {
  progress.refresh();
  return progress.list(problem, 'code');
}

const isHelp = (id: string): boolean => !id.startsWith(KNOWN);

/** Help from the problem's own page, unless an attempt has already been charged with it. */
function helpOnPage(problem: string): string[] {
  log.refresh();
  return howWritten(problem) || log.of(problem).length > 0 ? [] : progress.list(problem, 'help');
}

export function recordCodeHelp(problem: string, help: CodeHelp): void {
  progress.add(problem, 'code', help);
}

/** A link's code has become the draft. It is no attempt as it is, and help if it is changed. */
export function recordLinkedCode(problem: string, code: string): void {
  progress.add(problem, 'code', idOf(code));
  recordCodeHelp(problem, 'link');
}

/** After a pass, going back to the starter begins a new attempt. Before one, help still counts. */
export function recordRestart(problem: string): void {
  const facts = factsOf(problem);
  if (!facts.includes('earlier')) return;
  for (const help of facts.filter(isHelp)) progress.remove(problem, 'code', help);
}

export function recordCodePass(problem: string, code: string): void {
  const facts = factsOf(problem);
  if (facts.includes(idOf(code))) return;
  const help = [...new Set([...facts.filter(isHelp), ...helpOnPage(problem)])].sort();
  log.record({ problem, how: 'code', solved: true, help });
  for (const id of facts) progress.remove(problem, 'code', id);
  progress.add(problem, 'code', idOf(code));
  recordCodeHelp(problem, 'earlier');
}
