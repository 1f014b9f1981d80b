// Progress and drafts as one file. docs/storage.md describes the format.
import * as v from 'valibot';
import { Refusal } from '../../input/refusal';
import {
  DRAFT_PREFIX,
  type Program,
  ProgramSchema,
  readDraft,
  writeDraft,
} from '../../playground/stored-draft';
import { ProgressStore } from '../../progress/store';

const FORMAT = 'cell-by-cell';
const VERSION = 1;
/** More than a browser lets one site store. */
export const MOST_MEGABYTES = 32;

const Mark = v.object({ format: v.literal(FORMAT), version: v.number() });
const Contents = v.object({
  version: v.literal(VERSION),
  progress: v.array(v.string()),
  drafts: v.record(v.string(), ProgramSchema),
});
type Backup = v.InferOutput<typeof Contents>;

/** A problem that has one draft here and another in the file. `mine` is as stored if unreadable. */
export interface Clash {
  problem: string;
  mine: Program;
  theirs: Program;
}

export function writeBackup(storage: Storage): string {
  const drafts = Object.keys(storage).flatMap((key) => {
    const draft = key.startsWith(DRAFT_PREFIX) && readDraft(storage.getItem(key));
    return draft ? [[key.slice(DRAFT_PREFIX.length), draft]] : [];
  });
  const progress = new ProgressStore(storage).read().facts.sort();
  const backup = { format: FORMAT, version: VERSION, progress, drafts: Object.fromEntries(drafts) };
  return JSON.stringify(backup, undefined, 2);
}

/** Throws a Refusal unless the whole file can be read. */
export function readBackup(text: string): Backup {
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!success && text.includes(`"format": "${FORMAT}"`)) throw new Refusal('backup.damaged');
  if (!v.is(Mark, output)) throw new Refusal('backup.foreign');
  if (output.version > VERSION) throw new Refusal('backup.newer');
  const contents = v.safeParse(Contents, output);
  if (!contents.success) throw new Refusal('backup.damaged');
  return contents.output;
}

/** Adds what the storage lacks, and changes nothing that it has. */
export function mergeBackup(
  storage: Storage,
  backup: Backup,
): { facts: number; drafts: number; clashes: Clash[] } {
  const store = new ProgressStore(storage);
  const before = store.read().facts.length;
  for (const fact of backup.progress) store.add(fact);

  let drafts = 0;
  const clashes: Clash[] = [];
  for (const [problem, theirs] of Object.entries(backup.drafts)) {
    const stored = storage.getItem(DRAFT_PREFIX + problem);
    if (stored === null) {
      takeDraft(storage, problem, theirs);
      drafts++;
    } else if (stored !== writeDraft(theirs)) {
      clashes.push({ problem, mine: readDraft(stored) ?? { code: stored, call: '' }, theirs });
    }
  }
  return { facts: store.read().facts.length - before, drafts, clashes };
}

export function takeDraft(storage: Storage, problem: string, draft: Program): void {
  storage.setItem(DRAFT_PREFIX + problem, writeDraft(draft));
}
