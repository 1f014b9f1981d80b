import { Recorder } from '../../trace/recorder';
import type { RecordingTable } from '../../trace/recording-table';
import type { Value } from '../../trace/step';
import type { Answer, Trace } from '../../trace/trace';
import { Pending, type PendingRead } from './pending';
import { Placer } from './placer';
import {
  contentsOf,
  type Event,
  eventAt,
  eventCount,
  type Recording,
  type Site,
  writesGroup,
} from './recording';
import { type Candidate, STRIDE, type Survey } from './survey';

/** Where a step came from: its site, its event, and the round of the outer loop. */
export interface Origin {
  site: Site;
  event: number;
  lap: number;
}

/** One of the learner's tables as a Trace. A place is a line number, and a role is a site's id. */
export interface Replay {
  trace: Trace;
  /** `origins[k − 1]` is for step k. */
  origins: Origin[];
  /** The first index of a key is the round, not one that the learner wrote. */
  byRound: boolean;
}

/** Stands for the result of a call that raised, or that the recording did not reach. */
const NO_RESULT = '✗';

export function* replay(
  recording: Recording,
  survey: Survey,
  candidate: Candidate,
  answer: Answer,
): Generator<number, Replay, void> {
  const recorder = new Recorder();
  const starts = new Map<number | undefined, Value>();
  const [first] = candidate.roots;
  const nested = !candidate.isFunction && !recording.containers[first].keys;
  const table: RecordingTable<Value> = recorder.keyed(
    candidate.name,
    (key) => starts.get(table.table.cells.find(key)),
    nested ? '][' : ', ',
  );
  const origins: Origin[] = [];

  if (candidate.isFunction) yield* replayCalls(recording, candidate.name, table, origins);
  else {
    const placer = new Placer(recording, survey, candidate, (key, value) => {
      const cell = table.include(key, value);
      if (!starts.has(cell)) starts.set(cell, value);
    });
    yield* replayWrites(recording, placer, table, origins, () => recorder.endRound());
    recorder.endRound();
  }
  return { trace: recorder.finish(answer), origins, byRound: candidate.roots.size > 1 };
}

function* replayWrites(
  recording: Recording,
  placer: Placer,
  table: RecordingTable<Value>,
  origins: Origin[],
  endRound: () => void,
): Generator<number, void, void> {
  function write(event: Event, index: number, reads: PendingRead[]): void {
    for (const { key, siteId } of reads) if (table.has(key)) table.read(key, String(siteId));
    table.write(placer.keyOf(event), event.value ?? '', String(event.site.line));
    placer.noteWrite(event);
    origins.push({ site: event.site, event: index, lap: placer.lap });
  }

  const frames = [new Pending()];
  const count = eventCount(recording);
  for (let index = 0; index < count; index++) {
    if (index % STRIDE === 0) yield index / count;
    const event = eventAt(recording, index);
    const { site, siteId, value } = event;
    const frame = frames[frames.length - 1];

    if (site.kind === 'lap' && frames.length === 1) {
      endRound();
      placer.beginLap(event, index);
      frame.clear();
    } else if (site.kind === 'call' && event.key) frames.push(new Pending());
    else if (site.kind === 'call' && frames.length > 1) {
      // A call that returns its cell's value is its caller's way of reading that cell.
      frames.pop();
      const { latest } = frame;
      if (latest && latest.value === value)
        frames[frames.length - 1].add({ siteId, site, key: latest.key });
    } else if (!event.key?.length || !placer.owns(event.container)) continue;
    else if (event.row !== undefined && writesGroup(site)) {
      const reads = frame.take(site, []);
      for (const [key, part] of contentsOf(recording, event.row)) {
        write(
          { ...event, ...part, key: [...event.key, ...key], site: { ...site, template: '' } },
          index,
          reads,
        );
      }
    } else if (value !== undefined) {
      const key = placer.keyOf(event);
      frame.latest = { key, value };
      if (site.kind !== 'write' && site.kind !== 'slice') frame.add({ siteId, site, key });
      else if (site.kind === 'write' || !table.has(key) || table.peek(key) !== value) {
        write(event, index, frame.take(site, key));
      }
    }
  }
}

function* replayCalls(
  recording: Recording,
  name: string,
  table: RecordingTable<Value>,
  origins: Origin[],
): Generator<number, void, void> {
  const running: Site[] = [];
  const count = eventCount(recording);
  for (let index = 0; index < count; index++) {
    if (index % STRIDE === 0) yield index / count;
    const { site, siteId, key: args, value = NO_RESULT } = eventAt(recording, index);
    if (!site.cached || site.name !== name) continue;

    if (args) {
      const key = args.length > 0 ? args : ['()'];
      const next = index + 1 < count ? eventAt(recording, index + 1) : undefined;
      origins.push({ site, event: index, lap: 0 });
      if (table.has(key) && next?.siteId === siteId && !next.key) {
        table.hit(key, String(siteId), String(site.line));
        index++;
      } else {
        table.call(key, String(siteId), String(site.line));
        running.push(site);
      }
    } else if (running.pop()) {
      const before = eventAt(recording, index - 1).site;
      const origin =
        before.kind === 'return' ? { site: before, event: index - 1 } : { site, event: index };
      table.return(value, String(origin.site.line));
      origins.push({ ...origin, lap: 0 });
    }
  }
  for (const site of running.reverse()) {
    table.return(NO_RESULT, String(site.line));
    origins.push({ site, event: count - 1, lap: 0 });
  }
}
