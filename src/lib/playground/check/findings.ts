import { range } from 'd3';
import type { Params } from '../../i18n/translate';
import { sameKey } from '../../trace/key';
import type { Run } from '../protocol';
import type { OwnTrace } from '../replay/own-trace';
import type { Replay } from '../replay/replay';
import { TableTrace } from '../replay/table-trace';
import { valueOf } from '../replay/values';

/** Something suspicious that the run shows by itself. It is told by `finding.<id>`. */
export interface Finding {
  id: 'unfilled' | 'none' | 'aliased' | 'wrapped' | 'changed';
  step: number;
  params: Params;
}

export function findings(
  { outcome }: Run,
  replay: Replay,
  trace: OwnTrace | undefined,
  needsOldRow: boolean,
): Finding[] {
  const stepAt = (event: number): number =>
    range(1, (trace?.length ?? 0) + 1).find((step) => (trace?.eventOf(step) ?? 0) >= event) ??
    Infinity;
  const table = trace instanceof TableTrace ? trace : undefined;
  const all = [
    table && aliased(table),
    wrapped(replay, stepAt),
    outcome.fault?.detail.includes('NoneType') && lastReadNone(replay, stepAt),
    table && unfilled(table),
    table && needsOldRow && changed(table),
  ];
  return all.filter((finding): finding is Finding => Boolean(finding));
}

type StepAt = (event: number) => number;

/** A write to a list that is more than one row of its table. */
function aliased(trace: TableTrace): Finding | undefined {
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
function wrapped({ heap, recording }: Replay, stepAt: StepAt): Finding | undefined {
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
function lastReadNone(replay: Replay, stepAt: StepAt): Finding | undefined {
  const { recording } = replay;
  let last = recording.length - 1;
  while (last > 0 && recording.site(last).kind === 'leave') last--;
  if (last < 0 || recording.site(last).kind !== 'read') return undefined;
  if (valueOf(replay, recording.value(last), last) !== 'None') return undefined;
  const { text: code, line } = recording.site(last);
  return { id: 'none', step: stepAt(last), params: { code, line } };
}

/** A read of a cell's starting value, where the cell is later given a value of its own. */
function unfilled(trace: TableTrace): Finding | undefined {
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

/** A read of another cell in the row being written, after this round has changed it. */
function changed(trace: TableTrace): Finding | undefined {
  for (let step = 1; step <= trace.length; step++) {
    const { key: written, reads, place: line } = trace.step(step);
    const round = trace.roundOf(step);
    for (const [index, { table, key, value = '' }] of round > 0 ? reads.entries() : []) {
      const before = trace.valueAt(table, key, trace.rounds[round - 1]);
      const sameRow = sameKey(key.slice(0, -1), written.slice(0, -1));
      const isNew = trace.lastWrite(table, key, step - 1) > trace.rounds[round - 1];
      if (!sameRow || sameKey(key, written) || !isNew || before === undefined || before === value)
        continue;
      return {
        id: 'changed',
        step,
        params: { cell: trace.deed(step).readNames[index], before, value, line },
      };
    }
  }
}
