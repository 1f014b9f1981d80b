import { bisectLeft } from 'd3';
import { cellName } from '../../figure/sheet/plane';
import type { Params } from '../../i18n/translate';
import { sameKey } from '../../trace/step';
import type { Run } from '../protocol';
import { contentsOf, eventAt, eventCount, type Recording } from '../replay/recording';
import type { Replay } from '../replay/replay';

/** Something suspicious that the trace shows by itself. It is told by `finding.<id>`. */
export interface Finding {
  id: 'unfilled' | 'none' | 'aliased' | 'wrapped' | 'changed';
  step: number;
  params: Params;
}

export function findings(
  { recording, outcome: { fault: raised } }: Run,
  run: Replay | undefined,
  needsOldRow: boolean,
): Finding[] {
  const stepAt = (event: number): number =>
    bisectLeft(run?.origins.map((origin) => origin.event) ?? [], event) + 1;
  const all = [
    aliased(recording, stepAt),
    wrapped(recording, stepAt),
    raised && lastReadNone(recording, stepAt),
    run && unfilled(run),
    run && needsOldRow && changed(run),
  ];
  return all.filter((finding): finding is Finding => Boolean(finding));
}

type StepAt = (event: number) => number;

/** A write to a list that is more than one row of its table. */
function aliased(recording: Recording, stepAt: StepAt): Finding | undefined {
  const slots = new Map<string, number>();
  for (const container of recording.containers.keys()) {
    for (const [key, { row }] of contentsOf(recording, container))
      if (row !== undefined) slots.set(`${container} ${key}`, row);
  }
  for (let index = 0; index < eventCount(recording); index++) {
    const { site, container, key, row } = eventAt(recording, index);
    if (site.kind !== 'write') continue;
    if (row !== undefined) slots.set(`${container} ${key}`, row);
    const count = [...slots.values()].filter((each) => each === container).length;
    if (count > 1)
      return {
        id: 'aliased',
        step: stepAt(index),
        params: { name: site.name, count, line: site.line },
      };
  }
}

/** A negative index that was worked out. `dp[-1]` is written on purpose. */
function wrapped(recording: Recording, stepAt: StepAt): Finding | undefined {
  for (let index = 0; index < eventCount(recording); index++) {
    const { site, key, wrapped: used } = eventAt(recording, index);
    if (used === undefined || site.literal) continue;
    return {
      id: 'wrapped',
      step: stepAt(index),
      params: { code: site.text, line: site.line, index: used, at: key?.[0] ?? 0 },
    };
  }
}

/** An error that comes straight after reading a cell that is still None. */
function lastReadNone(recording: Recording, stepAt: StepAt): Finding | undefined {
  const last = eventCount(recording) - 1;
  if (last < 0) return undefined;
  const { site, value } = eventAt(recording, last);
  if (site.kind !== 'read' || value !== 'None') return undefined;
  return { id: 'none', step: stepAt(last), params: { code: site.text, line: site.line } };
}

/** A read of a cell's starting value, where the cell is later given a value of its own. */
function unfilled({ trace, origins }: Replay): Finding | undefined {
  // Rows that take turns through `i % 2` are meant to be read and then overwritten.
  if (origins.some(({ site }) => /[%&^]/.test(site.text))) return undefined;
  for (let step = 1; step <= trace.length; step++) {
    for (const { table, key, value = '' } of trace.step(step).reads) {
      const last = trace.lastWrite(table, key, trace.length);
      if (last <= step || trace.lastWrite(table, key, step)) continue;
      const later = trace.step(last);
      const updatesItself = later.reads.some((read) => sameKey(read.key, key));
      if (updatesItself || later.value === value) continue;
      return {
        id: 'unfilled',
        step,
        params: {
          cell: cellName(table, key),
          value,
          later: last,
          line: origins[step - 1].site.line,
        },
      };
    }
  }
}

/** A read of another cell in the row being written, after this round has changed it. */
function changed({ trace, origins }: Replay): Finding | undefined {
  for (let step = 1; step <= trace.length; step++) {
    const { key: written, reads } = trace.step(step);
    const { lap, site } = origins[step - 1];
    for (const { table, key, value = '' } of lap > 0 ? reads : []) {
      const before =
        trace.valueAt(table, key, trace.rounds[trace.roundOf(step) - 1]) ?? table.start(key) ?? 0;
      const sameRow = sameKey(key.slice(0, -1), written.slice(0, -1));
      if (!sameRow || sameKey(key, written) || before === value) continue;
      return {
        id: 'changed',
        step,
        params: { cell: cellName(table, key), before, value, line: site.line },
      };
    }
  }
}
