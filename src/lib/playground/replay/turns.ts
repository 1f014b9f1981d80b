import { bisector } from 'd3';

/** One row of the picture: a container, over a stretch of events. */
export interface Turn {
  root: number;
  from: number;
  /** After this event the row shows what the container held then. */
  until: number;
  lastChange: number;
  /** Another container is a copy of it, so the next to change needs a row of its own. */
  isShared: boolean;
}

const since = bisector(([event]: [number, number]) => event).right;

/**
 * Rows that are rebound, swapped or copied each round get a row of the picture for each round,
 * as if the learner had kept the whole table.
 */
export class Turns {
  readonly rows: Turn[] = [];
  /** For each container: the row that it has from each event on. */
  private readonly rowsOf = new Map<number, [event: number, row: number][]>();
  private readonly bound = new Map<number, number>();
  private latest: Turn | undefined;

  rowAt(root: number, event: number): number | undefined {
    const rows = this.rowsOf.get(root) ?? [];
    return rows[since(rows, event) - 1]?.[1];
  }

  /** A variable takes the container. Returns true if that makes a new row. */
  bind(root: number, event: number, original: number | undefined): boolean {
    this.bound.set(root, event);
    if (this.rowsOf.has(root)) return false;
    const copied = original === undefined ? undefined : this.rowAt(original, event);
    if (copied === undefined) this.open(root, event);
    else {
      this.rows[copied].isShared = true;
      this.rowsOf.set(root, [[event, copied]]);
    }
    return copied === undefined;
  }

  /** The container is about to become a copy of another, whose row it then shares. */
  handOver(root: number, original: number, first: number): void {
    const [own, copied] = [this.rowAt(root, first), this.rowAt(original, first)];
    if (copied === undefined) return this.change(root, first);
    if (own !== undefined && this.rows[own].root === root) this.close(this.rows[own], first);
    this.rows[copied].isShared = true;
    this.rowsOf.set(root, [...(this.rowsOf.get(root) ?? []), [first, copied]]);
  }

  /** The container is about to change, by the events from `first` on. */
  change(root: number, first: number): void {
    let turn: Turn | undefined = this.rows[this.rowAt(root, first) ?? -1];
    if (!turn) turn = this.open(root, -1);
    else if (turn.root !== root || turn.isShared || this.isBack(turn)) {
      if (turn.root === root) this.close(turn, first);
      turn = this.open(root, first);
    }
    turn.lastChange = first;
    this.latest = turn;
  }

  /** Whether it has been handed to a variable again, while another row was being filled. */
  private isBack(turn: Turn): boolean {
    const rebound = (this.bound.get(turn.root) ?? -1) > turn.lastChange;
    return (
      rebound && (this.latest?.lastChange ?? -1) > turn.lastChange && this.rows.at(-1) !== turn
    );
  }

  private close(turn: Turn, first: number): void {
    turn.until = Math.min(turn.until, first - 1);
  }

  private open(root: number, from: number): Turn {
    const turn = { root, from, until: Infinity, lastChange: from, isShared: false };
    const rows = this.rowsOf.get(root) ?? [];
    rows.push([from, this.rows.push(turn) - 1]);
    this.rowsOf.set(root, rows);
    return turn;
  }
}
