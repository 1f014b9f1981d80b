import { untrack } from 'svelte';
import { allowed, succeeds } from './allowed';
import { dayOf } from './days';
import { LogStore, type StoredLog } from './log-store';
import { progress } from './progress.svelte';
import type { Attempts, LoggedAttempt } from './stored-attempt';

export type { LoggedAttempt };

/** Unlike `crypto.randomUUID`, this works on a site that is served without HTTPS. */
function newId(): string {
  const [number] = crypto.getRandomValues(new BigUint64Array(1));
  return number.toString(36);
}

/**
 * Every attempt that the reader has ended. As with progress, what `localStorage` refuses waits in
 * `sessionStorage`.
 */
class Log {
  private stored: StoredLog = $state.raw({ attempts: {}, unreadable: 0 });
  unsaved: Attempts = $state.raw({});
  readonly attempts: Attempts = $derived({ ...this.stored.attempts, ...this.unsaved });
  /** The problems that have an attempt. */
  readonly problems: string[] = $derived([
    ...new Set(Object.values(this.attempts).map(({ problem }) => problem)),
  ]);

  get unreadable(): number {
    return this.stored.unreadable;
  }

  get isEmpty(): boolean {
    return this.problems.length + this.unreadable === 0;
  }

  /** Oldest first. */
  of(problem: string): LoggedAttempt[] {
    return Object.values(this.attempts)
      .filter((attempt) => attempt.problem === problem)
      .sort((a, b) => a.at - b.at);
  }

  /** Adds nothing if today already has an attempt that was made, and ended, in the same way. */
  record(attempt: Omit<LoggedAttempt, 'at'>): void {
    const [id, at] = [newId(), Date.now()];
    const isSame = (other: LoggedAttempt): boolean =>
      dayOf(other.at) === dayOf(at) && other.how === attempt.how && other.solved === attempt.solved;
    untrack(() => {
      this.refresh();
      if (this.of(attempt.problem).some(isSame)) return;
      this.unsaved = { ...this.unsaved, [id]: { ...attempt, at } };
      this.refresh();
      if (id in this.unsaved) progress.refused = true;
    });
  }

  /** Stores the attempts that are waiting, and takes in what other tabs have stored. */
  refresh(): void {
    const lasting = allowed(() => new LogStore(localStorage));
    const waiting = allowed(() => new LogStore(sessionStorage));
    const before = { ...waiting?.read().attempts, ...untrack(() => this.unsaved) };
    const refused = Object.entries(before).filter(([id, attempt]) => {
      const isStored = lasting && succeeds(() => lasting.add(id, attempt));
      succeeds(() => (isStored ? waiting?.remove(id) : waiting?.add(id, attempt)));
      return !isStored;
    });
    this.unsaved = Object.fromEntries(refused);
    if (lasting) this.stored = lasting.read();
  }

  clear(): void {
    succeeds(() => new LogStore(localStorage).clear());
    succeeds(() => new LogStore(sessionStorage).clear());
    this.unsaved = {};
    this.refresh();
  }
}

export const log = new Log();
