// A round is one problem of mixed practice, or one review. docs/practice.md describes its record.
import * as v from 'valibot';
import { allowed, succeeds } from '../../progress/allowed';
import { ROUND_PREFIX } from '../../progress/bookmarks';
import { SCOPES } from './deal';

const VERSION = 1;

const RoundSchema = v.object({
  problem: v.string(),
  /** What mixed practice dealt it from. A review has none. */
  scope: v.optional(v.picklist(SCOPES)),
  help: v.array(v.string()),
  /** What a problem's own page would keep in its address. */
  notes: v.record(v.string(), v.string()),
  seconds: v.pipe(v.number(), v.minValue(0)),
  isTimed: v.boolean(),
  outcome: v.optional(v.picklist(['solved', 'given-up'])),
});
export type StoredRound = v.InferOutput<typeof RoundSchema>;

const Stored = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.literal(VERSION), ...RoundSchema.entries }),
);

/** What the browser refused to store. It lasts as long as the page. */
const unsaved = new Map<string, StoredRound>();

export function readRound(id: string): StoredRound | undefined {
  const { success, output } = v.safeParse(
    Stored,
    allowed(() => localStorage.getItem(ROUND_PREFIX + id)),
  );
  return unsaved.get(id) ?? (success ? v.parse(RoundSchema, output) : undefined);
}

/** False if the browser refused it. */
export function writeRound(id: string, round: StoredRound): boolean {
  const text = JSON.stringify({ version: VERSION, ...round });
  const isStored = succeeds(() => localStorage.setItem(ROUND_PREFIX + id, text));
  if (isStored) unsaved.delete(id);
  else unsaved.set(id, round);
  return isStored;
}

/** Oldest first. */
export function allRounds(): (StoredRound & { id: string })[] {
  const keys = allowed(() =>
    Object.keys(localStorage).filter((key) => key.startsWith(ROUND_PREFIX)),
  );
  const ids = new Set([
    ...(keys ?? []).map((key) => key.slice(ROUND_PREFIX.length)),
    ...unsaved.keys(),
  ]);
  return [...ids].sort().flatMap((id) => {
    const round = readRound(id);
    return round ? { ...round, id } : [];
  });
}

/** Stores a new round, and gives its id. Ids grow with time, even if the clock is put back. */
export function beginRound(round: Pick<StoredRound, 'problem' | 'scope' | 'isTimed'>): string {
  const latest = parseInt(allRounds().at(-1)?.id ?? '', 36) || 0;
  const id = Math.max(Date.now(), latest + 1)
    .toString(36)
    .padStart(9, '0');
  writeRound(id, { ...round, help: [], notes: {}, seconds: 0 });
  return id;
}
