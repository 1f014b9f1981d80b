import { ProgressStore, type Stored } from './store';

/** `slip` is one that the reader made and has not yet put right in an exercise. */
export type Achievement = 'question' | 'activity' | 'predicted' | 'exercise' | 'slip' | 'rule';

/** What the reader has done. Where it cannot be stored, it lasts as long as the page. */
class Progress {
  /** Storage has refused something. */
  failed: boolean = $state(false);
  private stored: Stored = $state.raw({ facts: [], unreadable: 0 });
  private unsaved: string[] = $state.raw([]);

  get unreadable(): number {
    return this.stored.unreadable;
  }

  get isEmpty(): boolean {
    return this.stored.facts.length + this.unreadable === 0;
  }

  hasBegun(lesson: string): boolean {
    return [...this.stored.facts, ...this.unsaved].some((fact) => fact.startsWith(`${lesson}:`));
  }

  list(lesson: string, kind: Achievement): string[] {
    const prefix = `${lesson}:${kind}:`;
    const facts = [
      ...this.stored.facts,
      ...this.unsaved.filter((fact) => !this.stored.facts.includes(fact)),
    ];
    return facts.filter((fact) => fact.startsWith(prefix)).map((fact) => fact.slice(prefix.length));
  }

  add(lesson: string, kind: Achievement, id: string): void {
    const fact = `${lesson}:${kind}:${id}`;
    this.change((store) => store.add(fact));
    if (![...this.stored.facts, ...this.unsaved].includes(fact))
      this.unsaved = [...this.unsaved, fact];
  }

  remove(lesson: string, kind: Achievement, id: string): void {
    const fact = `${lesson}:${kind}:${id}`;
    this.unsaved = this.unsaved.filter((each) => each !== fact);
    this.change((store) => store.remove(fact));
  }

  clear(): void {
    this.unsaved = [];
    this.change((store) => store.clear());
  }

  /** Takes in what this tab and any other have stored. */
  refresh(): void {
    this.change(() => {});
  }

  private change(act: (store: ProgressStore) => void): void {
    try {
      const store = new ProgressStore(localStorage);
      act(store);
      this.stored = store.read();
    } catch {
      this.failed = true;
    }
  }
}

export const progress = new Progress();
