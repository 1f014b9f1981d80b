// A round as it is played: its help, its time and its one result.
import { untrack } from 'svelte';
import { log } from '../../progress/log.svelte';
import { progress } from '../../progress/progress.svelte';
import { type Help, howWritten } from '../../progress/writing';
import type { Drafts, Named } from '../../whiteboard/drafts.svelte';
import type { Occasion } from '../../write/occasion';
import type { Item } from '../item';
import { readRound, type StoredRound, writeRound } from './stored-round';

export class Round implements Occasion {
  readonly offersParts = false;
  state: StoredRound;
  /** It runs ahead of the stored time, because storing it every second would wake other tabs. */
  seconds: number;
  isSaved: boolean = $state(true);
  /** Help that is asked for after the end is shown, but not counted. */
  private lateHelp: Help[] = $state([]);

  constructor(
    readonly id: string,
    readonly item: Item,
    stored: StoredRound,
    private readonly draftName: () => string,
  ) {
    this.state = $state.raw(stored);
    this.seconds = $state(stored.seconds);
  }

  get isMixed(): boolean {
    return Boolean(this.state.scope);
  }

  get isOver(): boolean {
    return Boolean(this.state.outcome);
  }

  get isSecret(): boolean {
    return this.isMixed && !this.isOver;
  }

  findDraft(drafts: Drafts): Named | undefined {
    return drafts.find(({ round }) => round === this.id);
  }

  /** The whiteboard would name the problem of a draft that has one. */
  draftLabel(): ReturnType<Occasion['draftLabel']> {
    const problem = this.isSecret ? undefined : this.item.id;
    return { name: this.draftName(), problem, round: this.id };
  }

  hasHad(help: Help): boolean {
    return [...this.state.help, ...this.lateHelp].includes(help);
  }

  recordHelp(help: Help): void {
    this.recall();
    if (this.hasHad(help)) return;
    if (this.isOver) this.lateHelp.push(help);
    else this.change({ help: [...this.state.help, help] });
  }

  recordPass(): void {
    this.end('solved');
  }

  /** Only the first ending counts, in whichever tab it came. */
  end(outcome: NonNullable<StoredRound['outcome']>): void {
    this.recall();
    if (this.isOver) return;
    const { problem, help, isTimed } = this.state;
    const [solved, seconds] = [outcome === 'solved', isTimed ? this.seconds : undefined];
    this.change({ outcome });
    log.record({ problem, how: 'recurrence', solved, help, seconds });
    if (solved) this.tick();
  }

  /** Time counts only while the round is in sight. */
  passSecond(): void {
    if (!this.isOver && !document.hidden) this.seconds++;
  }

  /** Stores the time too. */
  change(changes: Partial<StoredRound> = {}): void {
    const changed = { ...this.latest(), ...changes };
    this.state = changed;
    this.isSaved = writeRound(this.id, changed);
  }

  /** Takes in what another tab has stored. */
  recall(): void {
    this.state = this.latest();
    this.seconds = this.state.seconds;
  }

  /** The stored round, with the time that has passed here since. */
  private latest(): StoredRound {
    return untrack(() => {
      const stored = readRound(this.id) ?? this.state;
      return stored.outcome
        ? stored
        : { ...stored, seconds: Math.max(stored.seconds, this.seconds) };
    });
  }

  /** A first pass ticks the problem. It is unaided only if its own page gave no help either. */
  private tick(): void {
    const { problem, help } = this.state;
    progress.refresh();
    if (howWritten(problem)) return;
    const isUnaided = help.length + progress.list(problem, 'help').length === 0;
    if (isUnaided) progress.add(problem, 'rule', 'unaided');
    progress.add(problem, 'rule', 'found');
  }
}
