import * as v from 'valibot';

const VERSION = 1;
const DraftSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.literal(VERSION), code: v.string(), call: v.string() }),
);

export interface Work {
  code: string;
  /** For "other": the expression to run. */
  call: string;
}

/** The reader's work on one problem. It is stored at every change, so even a crash keeps it. */
export class Draft {
  work: Work;
  /** Why changes are not being stored, if they are not. */
  trouble: 'unreadable' | 'blocked' | undefined = $state();
  readonly key: string;

  constructor(problem: string, starter: Work) {
    this.key = `cell-by-cell:draft:${problem}`;
    this.work = $state.raw(starter);
  }

  /** Takes what is stored. Tabs follow each other, so that none writes over another's typing. */
  recall(): void {
    // What could not be stored exists only here.
    if (this.trouble) return;
    try {
      const stored = localStorage.getItem(this.key);
      const draft = v.safeParse(DraftSchema, stored);
      if (draft.success) this.work = { code: draft.output.code, call: draft.output.call };
      this.trouble = draft.success || stored === null ? undefined : 'unreadable';
    } catch {
      this.trouble = 'blocked';
    }
  }

  change(changes: Partial<Work>): void {
    this.work = { ...this.work, ...changes };
    if (this.trouble !== 'unreadable') this.store();
  }

  /** Writes over whatever is stored. */
  store(): void {
    try {
      localStorage.setItem(this.key, JSON.stringify({ version: VERSION, ...this.work }));
      this.trouble = undefined;
    } catch {
      this.trouble = 'blocked';
    }
  }
}
