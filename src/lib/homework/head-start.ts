// How much of its table a `finish` sheet prints.
import { range } from 'd3';
import type { State } from '../recurrence/recurrence';
import { Moment } from '../trace/moment';
import type { Trace } from '../trace/trace';
import type { Value } from '../values/value';

const SHARE = 0.55;

/** Just over half of the steps. */
export const usualStart = (trace: Trace): Moment =>
  new Moment(trace, Math.ceil(trace.length * SHARE));

/**
 * The usual start, or fewer rounds if that would print the result where a student would look for
 * it: as the largest number in the table, or as the value that the goal's column has settled on.
 */
export function headStart(trace: Trace, goal: State, result: Value): Moment {
  const usual = usualStart(trace);
  // Every cell of such a column is false, which says nothing until the last one is.
  if (result === false) return usual;
  const steps = range(1, trace.length + 1).map((step) => ({ ...trace.step(step), step }));
  const column = steps.filter(({ key }) => key.at(-1) === goal.at(-1));
  const settled = column.slice(column.findLastIndex(({ value }) => value !== result) + 1);
  const isLargest = result !== true && steps.every(({ value = result }) => value <= result);
  const [telling] = isLargest ? steps.filter(({ value }) => value === result) : settled;
  if (!telling || telling.step > usual.step) return usual;
  return new Moment(trace, trace.rounds.findLast((end) => end < telling.step) ?? telling.step - 1);
}
