import { range } from 'd3';
import type { Params } from '../../i18n/translate';
import { sameKey } from '../../trace/key';
import type { Run } from '../protocol';
import type { OwnTrace } from './own-trace';
import type { Replay } from './replay';
import { TableTrace } from './table-trace';
import { valueOf } from './values';

/** Something unusual that a run did. Right code may do it too. It is told by `seen.<id>`. */
export interface Observation {
  id: 'unfilled' | 'none' | 'aliased' | 'wrapped';
  step: number;
  params: Params;
}

/** A longer run is still drawn, but not searched. */
const MOST_STEPS = 3000;

export function observations(
  { outcome }: Run,
  replay: Replay,
  trace: OwnTrace | undefined,
): Observation[] {
  if (trace && trace.length > MOST_STEPS) return [];
  const stepAt = (event: number): number =>
    range(1, (trace?.length ?? 0) + 1).find((step) => (trace?.eventOf(step) ?? 0) >= event) ??
    Infinity;
  const table = trace instanceof TableTrace ? trace : undefined;
  const all = [
    table && aliased(table),
    wrapped(replay, stepAt),
    outcome.fault?.detail.includes('NoneType') && lastReadNone(replay, stepAt),
    table && unfilled(table),
  ];
  return all.filter((each): each is Observation => Boolean(each));
}

type StepAt = (event: number) => number;

/** A write to a list that is more than one row of its table. */
function aliased(trace: TableTrace): Observation | undefined {
  const step = range(1, trace.length + 1).find((each) => trace.sharedRows(each) > 1);
  if (!step) return undefined;
  const params = {
    name: trace.tables[0].name,
    count: trace.sharedRows(step),
    line: trace.step(step).place,
  };
  return { id: 'aliased', step, params };
}

/** A negative index that was worked out. `dp[-1]` is written on purpose. */
function wrapped({ heap, recording }: Replay, stepAt: StepAt): Observation | undefined {
  if (!heap.wrapped) return undefined;
  const { event, index } = heap.wrapped;
  const { text: code, line } = recording.site(event);
  return {
    id: 'wrapped',
    step: stepAt(event),
    params: { code, line, index, at: recording.key(event) },
  };
}

/** An error that comes straight after reading a cell that is still None. */
function lastReadNone(replay: Replay, stepAt: StepAt): Observation | undefined {
  const { recording } = replay;
  let last = recording.length - 1;
  while (last > 0 && recording.site(last).kind === 'leave') last--;
  if (last < 0 || recording.site(last).kind !== 'read') return undefined;
  if (valueOf(replay, recording.value(last), last) !== 'None') return undefined;
  const { text: code, line } = recording.site(last);
  return { id: 'none', step: stepAt(last), params: { code, line } };
}

/** A read of a cell's starting value, where the cell is later given a value of its own. */
function unfilled(trace: TableTrace): Observation | undefined {
  for (let step = 1; step <= trace.length; step++) {
    const { site, readNames } = trace.deed(step);
    // Rows that take turns through `i % 2` are meant to be read and then overwritten.
    if (/[%&^]/.test(site?.text ?? '')) return undefined;
    for (const [index, { table, key, value = '' }] of trace.step(step).reads.entries()) {
      const last = trace.lastWrite(table, key, trace.length);
      // So is a single row, round after round.
      if (key.length === 1 || last <= step || trace.lastWrite(table, key, step)) continue;
      const later = trace.step(last);
      if (later.value === value || later.reads.some((read) => sameKey(read.key, key))) continue;
      return {
        id: 'unfilled',
        step,
        params: { cell: readNames[index], value, later: last, line: site?.line ?? 0 },
      };
    }
  }
}
