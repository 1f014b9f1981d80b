import { DRAFT_PREFIX, type Program, readDraft, writeDraft } from './stored-draft';

/** The reader's work on one problem. It is stored at every change, so even a crash keeps it. */
export class Draft {
  work: Program;
  /** Why changes are not being stored, if they are not. */
  trouble: 'unreadable' | 'blocked' | 'rival' | undefined = $state();
  readonly key: string;
  /** The stored text that this work grew from. Anything else there is another tab's. */
  private known: string | null = null;

  constructor(problem: string, starter: Program) {
    this.key = DRAFT_PREFIX + problem;
    this.work = $state.raw(starter);
  }

  /** Tabs follow each other, unless this one has work that it could not store. */
  recall(): void {
    if (!this.trouble) this.takeStored();
    else if (this.hasRival()) this.trouble = 'rival';
  }

  takeStored(): void {
    try {
      this.known = localStorage.getItem(this.key);
      const draft = readDraft(this.known);
      if (draft) this.work = draft;
      this.trouble = draft || this.known === null ? undefined : 'unreadable';
    } catch {
      this.trouble = 'blocked';
    }
  }

  change(changes: Partial<Program>): void {
    this.work = { ...this.work, ...changes };
    if (this.hasRival()) this.trouble = 'rival';
    else if (this.trouble !== 'unreadable') this.store();
  }

  /** Writes over whatever is stored. */
  store(): void {
    try {
      const text = writeDraft(this.work);
      localStorage.setItem(this.key, text);
      this.known = text;
      this.trouble = undefined;
    } catch {
      this.trouble = 'blocked';
    }
  }

  private hasRival(): boolean {
    try {
      return (localStorage.getItem(this.key) ?? this.known) !== this.known;
    } catch {
      return false;
    }
  }
}
