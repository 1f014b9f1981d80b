const PREFIX = 'cell-by-cell:progress:';
const VERSION = 1;

/** A fact's key in storage, and its value. */
export const recordOf = (fact: string): [key: string, text: string] => [
  PREFIX + fact,
  JSON.stringify({ version: VERSION }),
];

export interface Stored {
  /** Names such as `target-sum:question:zero`. */
  facts: string[];
  /** How many records this version cannot read. They are left as they are. */
  unreadable: number;
}

/**
 * Progress is a set of facts, each under its own key. Nothing is read, changed and written back,
 * so two tabs cannot undo each other. Every method throws if the storage is blocked or full.
 */
export class ProgressStore {
  constructor(private readonly storage: Storage) {}

  read(): Stored {
    const keys = this.keys();
    const facts = keys.filter((key) => this.isReadable(key)).map((key) => key.slice(PREFIX.length));
    return { facts, unreadable: keys.length - facts.length };
  }

  add(fact: string): void {
    if (this.storage.getItem(PREFIX + fact) !== null) return;
    this.storage.setItem(...recordOf(fact));
  }

  remove(fact: string): void {
    if (this.isReadable(PREFIX + fact)) this.storage.removeItem(PREFIX + fact);
  }

  /** Removes unreadable records too, so call it only when the reader asks. */
  clear(): void {
    for (const key of this.keys()) this.storage.removeItem(key);
  }

  private keys(): string[] {
    return Object.keys(this.storage).filter((key) => key.startsWith(PREFIX));
  }

  private isReadable(key: string): boolean {
    const text = this.storage.getItem(key) ?? '';
    try {
      return JSON.parse(text).version === VERSION;
    } catch {
      return false;
    }
  }
}
