import { exact } from '../../i18n/numbers';
import type { OwnTrace } from './own-trace';
import { STRIDE } from './recording';
import type { Replay } from './replay';
import { valueOf } from './values';

/** The input that one part of a table's keys indexes, such as a string's letters. */
export interface AxisLabel {
  name: string;
  /** By the part's value. */
  items: Map<number, string>;
}

const SAMPLED_STEPS = 600;
const MOST_ITEMS = 5000;

/**
 * For each part of a key: an argument or a string that never changes, and that some line always read at a
 * fixed distance from that part. For `a[i - 1]` before each write of `dp[i][j]`, it is `a`.
 */
export function* axisLabels(
  replay: Replay,
  trace: OwnTrace,
): Generator<number, (AxisLabel | undefined)[], void> {
  const { recording, heap, flow } = replay;
  const given = new Set<number>();
  for (const { start } of flow.calls.slice(0, SAMPLED_STEPS)) {
    for (const code of recording.tuple(recording.key(start)) ?? []) given.add(code);
  }
  const isInput = (event: number): boolean => {
    const [{ kind }, container] = [recording.site(event), recording.container(event)];
    const isArgument = given.has(container) || typeof recording.thing(container) === 'string';
    const isItem =
      isArgument && heap.kindOf(container) !== 'dict' && !heap.kindOf(recording.value(event));
    return (
      ['read', 'next', 'letter'].includes(kind) &&
      isItem &&
      !heap.everChanges(container) &&
      recording.key(event) >= 0
    );
  };

  /** By site and part: the distances seen, the indexes seen, and the containers. */
  const trials = new Map<
    string,
    { site: number; part: number; gaps: Set<number>; seen: Set<number>; containers: Set<number> }
  >();
  const latest = new Map<number, number>();
  for (let step = 1, event = 0; step <= Math.min(trace.length, SAMPLED_STEPS); step++) {
    for (; event <= trace.eventOf(step); event++) {
      if (isInput(event)) latest.set(recording.siteId(event), event);
      if (event % STRIDE === 0) yield 1;
    }
    // A function's reads belong to the call that was running, which a new call is not.
    const { kind, key: own } = trace.step(step);
    const caller =
      kind === 'call' || kind === 'hit' ? trace.calls.parents[trace.calls.at(step)] : undefined;
    const key =
      caller === undefined ? own : caller < 0 ? [] : trace.step(trace.calls.starts[caller]).key;
    for (const [site, read] of latest) {
      for (const [part, index] of key.entries()) {
        const trial = trials.get(`${site} ${part}`) ?? {
          site,
          part,
          gaps: new Set(),
          seen: new Set(),
          containers: new Set(),
        };
        trials.set(`${site} ${part}`, trial);
        trial.gaps.add(Number(index) - recording.key(read));
        trial.seen.add(recording.key(read));
        trial.containers.add(recording.container(read));
      }
      // A loop's item stands until the next one.
      if (recording.sites[site].kind !== 'next' || kind !== 'write') latest.delete(site);
    }
    yield 1;
  }

  const labels: (AxisLabel | undefined)[] = [];
  for (const { site, part, gaps, seen, containers } of trials.values()) {
    const [[gap], [container]] = [gaps, containers];
    if (labels[part] || gaps.size > 1 || containers.size > 1 || seen.size < 2 || Number.isNaN(gap))
      continue;
    const { name, text, kind } = recording.sites[site];
    // Slices of one length put their far end at a fixed distance too.
    if (kind === 'letter' && gap !== 0 && gap !== 1) continue;
    // A plain string also has the letters that the code never looked at.
    const [, letters = ''] = /^'([^\\…]*)'$/.exec(String(recording.thing(container))) ?? [];
    const items = new Map([...letters].map((each, at) => [at + gap, each.trim() || `'${each}'`]));
    for (let event = 0; event < recording.length && items.size <= MOST_ITEMS; event++) {
      if (
        recording.container(event) === container &&
        isInput(event) &&
        !items.has(recording.key(event) + gap)
      ) {
        const text = exact(valueOf(replay, recording.value(event), event));
        items.set(recording.key(event) + gap, text.replace(/^'(\S+)'$/, '$1'));
      }
      if (event % STRIDE === 0) yield 1;
    }
    labels[part] = { name: kind === 'next' ? text : name, items };
  }
  return labels;
}
