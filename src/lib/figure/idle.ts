// Steps that change nothing, such as dp[s] += 0, which a reader may choose to skip.
import type { Trace } from '../trace/trace';
import type { Recorded } from './recorded';

/** A longer run is sampled, so that looking through it never holds up the page. */
const SAMPLES = 2000;

function keepsValue(trace: Trace, step: number): boolean {
  if (step > trace.length || !trace.changesOneCell(step)) return false;
  const { kind, table, key, value } = trace.step(step);
  return kind === 'write' && value === trace.valueAt(table, key, step - 1);
}

/** Whether the step writes what its cell already held, in every run on show. */
export function isIdle({ trace, compared }: Recorded, step: number): boolean {
  return keepsValue(trace, step) && (!compared || keepsValue(compared, step));
}

/** Whether there is anything to skip between two steps. */
export function hasIdle(recorded: Recorded, first: number, last: number): boolean {
  const { trace, alongside } = recorded;
  // Where each cell is written once, every step settles a cell, even if it matches the filler.
  if (alongside || !(trace.length > trace.tables[0]?.cells.count)) return false;
  const stride = Math.ceil((last - first) / SAMPLES);
  for (let step = first + 1; step < last; step += stride) if (isIdle(recorded, step)) return true;
  return false;
}
