import {
  ATTEMPT_PREFIX,
  type Attempts,
  type LoggedAttempt,
  readAttempt,
  writeAttempt,
} from './stored-attempt';

export interface StoredLog {
  attempts: Attempts;
  /** How many records this version cannot read. They are left as they are. */
  unreadable: number;
}

/**
 * Each attempt has its own key and is never changed, so two tabs cannot undo each other. Every
 * method throws if the storage is blocked or full.
 */
export class LogStore {
  constructor(private readonly storage: Storage) {}

  read(): StoredLog {
    const keys = this.keys();
    const entries = keys.flatMap((key) => {
      const attempt = readAttempt(this.storage.getItem(key));
      return attempt ? [[key.slice(ATTEMPT_PREFIX.length), attempt] as const] : [];
    });
    return { attempts: Object.fromEntries(entries), unreadable: keys.length - entries.length };
  }

  add(id: string, attempt: LoggedAttempt): void {
    if (this.storage.getItem(ATTEMPT_PREFIX + id) !== null) return;
    this.storage.setItem(ATTEMPT_PREFIX + id, writeAttempt(attempt));
  }

  remove(id: string): void {
    this.storage.removeItem(ATTEMPT_PREFIX + id);
  }

  /** Removes unreadable records too, so call it only when the reader asks. */
  clear(): void {
    for (const key of this.keys()) this.storage.removeItem(key);
  }

  private keys(): string[] {
    return Object.keys(this.storage).filter((key) => key.startsWith(ATTEMPT_PREFIX));
  }
}
