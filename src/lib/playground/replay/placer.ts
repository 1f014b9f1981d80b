import type { Key, Value } from '../../trace/step';
import { contentsOf, type Event, eventAt, eventCount, type Recording } from './recording';
import type { Candidate, Survey } from './survey';

/**
 * Says where in the picture a container's cells go. A row that is rebound or swapped each round
 * gets a row of the picture for each round, as if the learner had kept the whole table.
 */
export class Placer {
  /** The round of the outer loop, from 1. It is 0 before the loop. */
  lap = 0;
  private readonly laps = new Map<number, number>();
  private readonly takesTurns: boolean;
  private readonly rows = new Map<number, Key[number]>();
  private readonly rowsTaken = new Set<Key[number]>();
  /** What each container holds now, so that a reused one starts its new row with that. */
  private readonly contents = new Map<number, Map<string, [Key, Value]>>();
  private readonly shown = new Set<string>();
  /** The roots that this round writes to, and which have no row for it yet. */
  private due = new Set<number>();

  constructor(
    private readonly recording: Recording,
    private readonly survey: Survey,
    private readonly candidate: Candidate,
    /** Told what a cell holds when it first appears. */
    private readonly onstart: (key: Key, value: Value) => void,
  ) {
    this.takesTurns = candidate.roots.size > 1;
    this.lookAhead(0);
    if (this.takesTurns) return;
    for (const container of recording.containers.keys())
      if (this.owns(container)) this.show(container);
  }

  owns(container: number): boolean {
    return container >= 0 && this.candidate.roots.has(this.survey.locate(container).root);
  }

  beginLap({ siteId }: Event, index: number): void {
    this.lap = (this.laps.get(siteId) ?? 0) + 1;
    this.laps.set(siteId, this.lap);
    this.lookAhead(index + 1);
  }

  keyOf({ container, key = [] }: Event): Key {
    return [...this.show(container), ...key];
  }

  noteWrite({ container, key = [], value = '' }: Event): void {
    if (this.takesTurns) this.holding(container).set(key.join('\n'), [key, value]);
  }

  /** Puts a container's cells in the picture if they are not there, and gives their prefix. */
  private show(container: number): Key {
    const { root, prefix } = this.survey.locate(container);
    const path = this.takesTurns ? [this.rowOf(root), ...prefix] : prefix;
    const name = `${container} ${path[0]}`;
    if (!this.shown.has(name)) {
      this.shown.add(name);
      for (const [key, value] of this.holding(container).values())
        this.onstart([...path, ...key], value);
    }
    return path;
  }

  private rowOf(root: number): Key[number] {
    if (this.due.delete(root)) {
      const row = this.rowsTaken.has(this.lap) ? `${this.lap}.${this.rowsTaken.size}` : this.lap;
      this.rowsTaken.add(row);
      this.rows.set(root, row);
    }
    // One that is read without ever being written is the round before, or a copy of it.
    if (!this.rows.has(root)) this.rows.set(root, Math.max(0, this.lap - 1));
    return this.rows.get(root) ?? 0;
  }

  private lookAhead(from: number): void {
    if (!this.takesTurns) return;
    this.due = new Set();
    for (let index = from; index < eventCount(this.recording); index++) {
      const { site, container } = eventAt(this.recording, index);
      if (site.kind === 'lap') break;
      if (site.kind === 'write' && this.owns(container))
        this.due.add(this.survey.locate(container).root);
    }
  }

  private holding(container: number): Map<string, [Key, Value]> {
    let cells = this.contents.get(container);
    if (!cells) {
      cells = new Map();
      for (const [key, { value }] of contentsOf(this.recording, container)) {
        if (value !== undefined) cells.set(key.join('\n'), [key, value]);
      }
      if (this.takesTurns) this.contents.set(container, cells);
    }
    return cells;
  }
}
