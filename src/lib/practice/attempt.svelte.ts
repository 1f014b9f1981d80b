import type { Arrow } from '../figure/spotlight';
import type { Step } from '../trace/step';
import { type Key, sameKey } from '../trace/key';

/** The hints, in order: what the cell means, the cells read, the formula. */
export const HINTS = 3;

/** The reader's work on one step. At the harder level they find its cells before its value. */
export class Attempt {
  hints: number = $state(0);
  /** The last cell picked, if it was not a right one. */
  missed: Key | undefined = $state.raw();
  private foundCell: boolean = $state(false);
  private foundReads: Key[] = $state.raw([]);

  constructor(
    private readonly step: Step,
    private readonly hard: boolean,
  ) {}

  get task(): 'cell' | 'reads' | 'value' {
    if (this.hard && !this.foundCell && this.hints < 1) return 'cell';
    return this.hard && this.readsLeft > 0 ? 'reads' : 'value';
  }

  /** Two reads of one cell are picked once. */
  get readsLeft(): number {
    const left = this.step.reads
      .filter(({ key }) => !this.shows({ from: key }))
      .map(({ key }) => key);
    return left.filter((key, index) => index === left.findIndex((other) => sameKey(other, key)))
      .length;
  }

  shows({ from }: Pick<Arrow, 'from'>): boolean {
    return this.hints >= 2 || this.foundReads.some((key) => sameKey(key, from));
  }

  pick(key: Key): void {
    if (this.task === 'value') return;
    const wanted = this.task === 'cell' ? [this.step] : this.step.reads;
    const right = wanted.some((cell) => sameKey(cell.key, key));
    this.missed = right ? undefined : key;
    if (right && this.task === 'cell') this.foundCell = true;
    else if (right) this.foundReads = [...this.foundReads, key];
  }

  hint(): void {
    this.missed = undefined;
    this.hints = Math.min(HINTS, this.hints + 1);
  }
}
