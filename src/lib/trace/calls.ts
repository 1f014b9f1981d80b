import { bisectRight } from 'd3';

/** The tree of calls. A call's id is its place in the order of calling; a memo hit is a leaf. */
export class Calls {
  /** The steps at which each call began and returned. They are equal for a memo hit. */
  readonly starts: number[] = [];
  readonly ends: number[] = [];
  /** The root's parent is −1. */
  readonly parents: number[] = [];
  /** The number of the cell that each call works out. Repeats share it. */
  readonly states: number[] = [];
  /** The steps at which a state was called for the first time. */
  private readonly firsts: number[] = [];

  begin(step: number, parent: number, state: number, isNew: boolean): number {
    if (isNew) this.firsts.push(step);
    this.parents.push(parent);
    this.states.push(state);
    this.ends.push(step);
    return this.starts.push(step) - 1;
  }

  madeBy(step: number): number {
    return bisectRight(this.starts, step);
  }

  distinctBy(step: number): number {
    return bisectRight(this.firsts, step);
  }

  isRepeat(call: number): boolean {
    return this.firsts[this.distinctBy(this.starts[call]) - 1] !== this.starts[call];
  }

  /** How many calls the subtree holds, its root included. */
  size(call: number): number {
    return this.madeBy(this.ends[call]) - call;
  }

  children(call: number): number[] {
    const children: number[] = [];
    const end = call + this.size(call);
    for (let child = call + 1; child < end; child += this.size(child)) children.push(child);
    return children;
  }

  /** The call that begins, returns or is running at the step; −1 before the first. */
  at(step: number): number {
    let call = this.madeBy(step) - 1;
    while (call >= 0 && this.ends[call] < step) call = this.parents[call];
    return call;
  }
}
