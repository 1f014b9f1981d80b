import type { Key } from '../../trace/key';
import type { Trace } from '../../trace/trace';
import type { Site } from './recording';

/** What the learner's code did at one step, beyond what any trace says. */
export interface Deed {
  verb: 'write' | 'remove' | 'bulk' | 'call' | 'hit' | 'return' | 'raise';
  site: Site | undefined;
  /** The cell, container or call, as the code names it, and what it now holds. */
  subject: string;
  value: string;
  /** The event whose formula gave the value, if there is one. */
  origin: number;
  /** The code's own name for each read of the step. */
  readNames: string[];
  /** There are more reads than the step has arrows for. */
  hasMore: boolean;
}

/** A table or a function of the learner's as a Trace. A place is a line, and a role is a site. */
export interface OwnTrace extends Trace {
  /** The code of each part of a key, where that is a plain name. */
  readonly indexNames: string[];
  deed(step: number): Deed;
  /** The event just after which the step shows the run. */
  eventOf(step: number): number;
  /** Whether the table has such a cell at this step or any other. */
  has(key: Key, step: number): boolean;
}
