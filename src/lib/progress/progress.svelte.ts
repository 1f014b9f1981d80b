import { untrack } from 'svelte';
import { allowed, succeeds } from './allowed';
import {
  LAST_KEY,
  readTexts,
  ROUND_PREFIX,
  RULE_PREFIX,
  type Texts,
  writeTexts,
} from './bookmarks';
import { ProgressStore, type Stored } from './store';

/** docs/storage.md says what each means. A `slip` is one that has not yet been put right. */
export type Achievement =
  'question' | 'activity' | 'predicted' | 'exercise' | 'slip' | 'rule' | 'help' | 'code';

/**
 * What the reader has done. What `localStorage` refuses waits in `sessionStorage`, which has room
 * of its own, so that it reaches the home page and a saved file.
 */
class Progress {
  /** The browser does not let the site use its storage at all. */
  blocked: boolean = $state(false);
  /** Something done on this page could not be stored. */
  refused: boolean = $state(false);
  /** The `lesson` that the reader last worked on, and the id of the `part` of its page. */
  last: Texts | undefined = $state.raw();
  private stored: Stored = $state.raw({ facts: [], unreadable: 0 });
  unsaved: string[] = $state.raw([]);
  readonly facts: string[] = $derived([...this.stored.facts, ...this.unsaved]);

  get unreadable(): number {
    return this.stored.unreadable;
  }

  get isEmpty(): boolean {
    return this.facts.length + this.unreadable === 0 && !this.last;
  }

  hasBegun(lesson: string): boolean {
    // Following a link into a solution is no work on its page, nor is coding in the playground.
    const isWork = (fact: string): boolean =>
      fact.startsWith(`${lesson}:`) && !/:(help|code):/.test(fact);
    return this.last?.lesson === lesson || this.facts.some(isWork);
  }

  list(lesson: string, kind: Achievement): string[] {
    const prefix = `${lesson}:${kind}:`;
    return this.facts
      .filter((fact) => fact.startsWith(prefix))
      .map((fact) => fact.slice(prefix.length));
  }

  add(lesson: string, kind: Achievement, id: string): void {
    const fact = `${lesson}:${kind}:${id}`;
    this.refresh([fact]);
    if (untrack(() => this.unsaved).includes(fact)) this.refused = true;
  }

  remove(lesson: string, kind: Achievement, id: string): void {
    const fact = `${lesson}:${kind}:${id}`;
    this.forget((storage) => new ProgressStore(storage).remove(fact));
    this.unsaved = this.unsaved.filter((each) => each !== fact);
    this.refresh();
  }

  clear(): void {
    this.forget((storage) => {
      new ProgressStore(storage).clear();
      for (const key of Object.keys(storage))
        if (key === LAST_KEY || key.startsWith(RULE_PREFIX) || key.startsWith(ROUND_PREFIX))
          storage.removeItem(key);
    });
    this.unsaved = [];
    this.refresh();
  }

  /** Stores these facts and any that are waiting, and takes in what other tabs have stored. */
  refresh(more: string[] = []): void {
    const lasting = allowed(() => new ProgressStore(localStorage));
    const waiting = allowed(() => new ProgressStore(sessionStorage));
    const before = [...untrack(() => this.unsaved), ...(waiting?.read().facts ?? [])];
    this.unsaved = [...new Set([...before, ...more])].filter((fact) => {
      const isStored = lasting && succeeds(() => lasting.add(fact));
      succeeds(() => (isStored ? waiting?.remove(fact) : waiting?.add(fact)));
      return !isStored;
    });
    this.blocked = !lasting;
    if (lasting) this.stored = lasting.read();
    this.last = allowed(() => readTexts(localStorage.getItem(LAST_KEY)));
  }

  workOn(lesson: string, part: string): void {
    succeeds(() => localStorage.setItem(LAST_KEY, writeTexts({ lesson, part })));
  }

  ruleIn(lesson: string): Texts {
    return allowed(() => readTexts(localStorage.getItem(RULE_PREFIX + lesson))) ?? {};
  }

  keepRule(lesson: string, notes: Texts): void {
    const isKept = succeeds(() => localStorage.setItem(RULE_PREFIX + lesson, writeTexts(notes)));
    if (!isKept) this.refused = true;
  }

  private forget(act: (storage: Storage) => void): void {
    succeeds(() => act(localStorage));
    succeeds(() => act(sessionStorage));
  }
}

export const progress = new Progress();
