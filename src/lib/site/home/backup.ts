// Progress, attempts and drafts as one file. docs/storage.md describes the format.
import { sum } from 'd3';
import * as v from 'valibot';
import { Refusal } from '../../input/refusal';
import {
  DRAFT_PREFIX,
  type Program,
  ProgramSchema,
  readDraft,
  writeDraft,
} from '../../playground/stored-draft';
import { readTexts, RULE_PREFIX, writeTexts } from '../../progress/bookmarks';
import { recordOf } from '../../progress/store';
import {
  ATTEMPT_PREFIX,
  type Attempts,
  AttemptSchema,
  writeAttempt,
} from '../../progress/stored-attempt';

const FORMAT = 'cell-by-cell';
const VERSION = 2;
/** More than a browser lets one site store. */
export const MOST_MEGABYTES = 32;
/** In characters: the room that loading must leave, so that drafts go on being saved. */
const SPARE = 200_000;
const PROBE_KEY = 'cell-by-cell:room';

const Mark = v.object({ format: v.literal(FORMAT), version: v.number() });
const Contents = v.object({
  version: v.literal(VERSION),
  progress: v.array(v.string()),
  attempts: v.record(v.string(), AttemptSchema),
  drafts: v.record(v.string(), ProgramSchema),
  rules: v.record(v.string(), v.record(v.string(), v.string())),
});
type Backup = v.InferOutput<typeof Contents>;

/** A problem that has one draft here and another in the file. `mine` is as stored if unreadable. */
export interface Clash {
  problem: string;
  mine: Program;
  theirs: Program;
  /** The record that `mine` was read from. */
  stored: string;
}

type StorageItem = [key: string, text: string];

/** `facts` and `attempts` may include some that the storage had no room for. */
export function writeBackup(storage: Storage, facts: string[], attempts: Attempts): string {
  function under<T>(prefix: string, read: (text: string) => T | undefined): Record<string, T> {
    const records = Object.entries(storage).flatMap(([key, text]) => {
      const record = key.startsWith(prefix) && read(text);
      return record ? [[key.slice(prefix.length), record]] : [];
    });
    return Object.fromEntries(records);
  }
  const [drafts, rules] = [under(DRAFT_PREFIX, readDraft), under(RULE_PREFIX, readTexts)];
  const progress = facts.toSorted();
  const backup = { format: FORMAT, version: VERSION, progress, attempts, drafts, rules };
  return JSON.stringify(backup, undefined, 2);
}

/** Version 1 had no attempts, and at first no rules. Its passes stay facts, which have no date. */
function fromVersion1(file: object): object {
  return { rules: {}, ...file, version: 2, attempts: {} };
}

/** Throws a Refusal unless the whole file can be read. */
export function readBackup(text: string): Backup {
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!success && text.includes(`"format": "${FORMAT}"`)) throw new Refusal('backup.damaged');
  if (!v.is(Mark, output)) throw new Refusal('backup.foreign');
  if (output.version > VERSION) throw new Refusal('backup.newer');
  const contents = v.safeParse(Contents, output.version === 1 ? fromVersion1(output) : output);
  if (!contents.success) throw new Refusal('backup.damaged');
  return contents.output;
}

/** Adds all that the storage lacks, or nothing if that does not fit. It changes nothing that is there. */
export function mergeBackup(
  storage: Storage,
  backup: Backup,
): { facts: number; drafts: number; clashes: Clash[] } {
  const present = new Set(Object.keys(storage));
  const [facts, attempts, drafts, rules] = [
    [...new Set(backup.progress)].map(recordOf),
    Object.entries(backup.attempts).map(([id, each]): StorageItem => [
      ATTEMPT_PREFIX + id,
      writeAttempt(each),
    ]),
    Object.entries(backup.drafts).map(([id, each]): StorageItem => [
      DRAFT_PREFIX + id,
      writeDraft(each),
    ]),
    Object.entries(backup.rules).map(([id, each]): StorageItem => [
      RULE_PREFIX + id,
      writeTexts(each),
    ]),
  ].map((entries) => entries.filter(([key]) => !present.has(key)));
  addAll(storage, [...facts, ...attempts, ...drafts, ...rules]);

  const clashes = Object.entries(backup.drafts).flatMap(
    ([problem, theirs]) => clashOf(storage, problem, theirs) ?? [],
  );
  return { facts: facts.length + attempts.length + rules.length, drafts: drafts.length, clashes };
}

/** Stores the file's draft. If another tab has changed ours since, it gives the new clash instead. */
export function takeTheirs(
  storage: Storage,
  { problem, theirs, stored }: Clash,
): Clash | undefined {
  const now = clashOf(storage, problem, theirs);
  if (now && now.stored !== stored) return now;
  storage.setItem(DRAFT_PREFIX + problem, writeDraft(theirs));
}

function clashOf(storage: Storage, problem: string, theirs: Program): Clash | undefined {
  const stored = storage.getItem(DRAFT_PREFIX + problem);
  if (stored === null || stored === writeDraft(theirs)) return undefined;
  return { problem, theirs, stored, mine: readDraft(stored) ?? { code: stored, call: '' } };
}

function addAll(storage: Storage, entries: StorageItem[]): void {
  if (entries.length === 0) return;
  const added: string[] = [];
  try {
    // One large record tells at once whether they all fit, and sets off one event in other tabs.
    const needed = sum(entries, ([key, text]) => key.length + text.length);
    storage.setItem(PROBE_KEY, ' '.repeat(needed + SPARE));
    storage.removeItem(PROBE_KEY);
    for (const [key, text] of entries) {
      storage.setItem(key, text);
      added.push(key);
    }
  } catch {
    for (const key of added) storage.removeItem(key);
    throw new Refusal('backup.noRoom');
  }
}
