import type { Key } from '../../trace/step';
import { contentsOf, eventAt, eventCount, type Recording, writesGroup } from './recording';

/** Something in the learner's code that can be drawn as one table. */
export interface Candidate {
  name: string;
  /** A cached function. Otherwise `roots` are its outermost lists or dicts. */
  isFunction: boolean;
  /** More than one when the row is rebound or swapped each round. */
  roots: Set<number>;
  score: number;
}

export interface Survey {
  /** The likeliest first. */
  candidates: Candidate[];
  /** The outermost container that holds this one, and the keys that lead down to it. */
  locate(container: number): { root: number; prefix: Key };
  /** Whether some function calls itself. */
  recurses: boolean;
}

const DEEPEST = 6;
const TABLE_NAME = /dp|memo|cache|table|^f$/i;
/** How many events are looked at between pauses. */
export const STRIDE = 5000;

/** Finds the tables in a recording: how containers nest, and which of them take turns. */
export function* survey(recording: Recording): Generator<number, Survey, void> {
  const parents = new Map<number, { parent: number; key: Key }>();
  const adopt = (parent: number, key: Key = [], row?: number): void => {
    if (row !== undefined && row >= 0 && parent >= 0 && !parents.has(row))
      parents.set(row, { parent, key });
  };
  for (const container of recording.containers.keys()) {
    for (const [key, { row }] of contentsOf(recording, container)) adopt(container, key, row);
  }

  // For each binding: how often it was used, and when last.
  const uses = new Map<number, { count: number; last: number }>();
  const count = eventCount(recording);
  for (let index = 0; index < count; index++) {
    const { binding, site, container, key, row } = eventAt(recording, index);
    adopt(container, key, row);
    if (row === undefined || writesGroup(site))
      uses.set(binding, { count: (uses.get(binding)?.count ?? 0) + 1, last: index });
    if (index % STRIDE === 0) yield index / count;
  }

  function locate(container: number): { root: number; prefix: Key } {
    let [root, prefix]: [number, Key] = [container, []];
    for (let depth = 0; depth < DEEPEST; depth++) {
      const above = parents.get(root);
      if (!above) break;
      [root, prefix] = [above.parent, [...above.key, ...prefix]];
    }
    return { root, prefix };
  }

  // Containers that one name refers to in turn, and names for one container, are one table.
  const groups = new Groups();
  const used = [...uses].map(([binding, use]) => {
    const [site, container] = recording.bindings[binding];
    return {
      site: recording.sites[site],
      root: container < 0 ? undefined : locate(container).root,
      ...use,
    };
  });
  for (const { site, root } of used) if (root !== undefined) groups.join(site.name, root);

  const found = new Map<string | number, Candidate & { written: boolean }>();
  for (const { site, root, count: times, last } of used) {
    if (root === undefined && !site.cached) continue;
    const id = root === undefined ? `${site.name}()` : groups.find(root);
    const candidate = found.get(id) ?? {
      name: site.name,
      isFunction: site.cached,
      roots: new Set(),
      score: 0,
      written: false,
    };
    found.set(id, candidate);
    if (root !== undefined) candidate.roots.add(root);
    const betterName =
      TABLE_NAME.test(site.name) || (site.kind === 'write' && !TABLE_NAME.test(candidate.name));
    if (betterName) candidate.name = site.name;
    candidate.written ||= site.cached || site.kind === 'write';
    // Busy tables come first and, of two as busy, the one that was used last.
    candidate.score += times + last / count;
  }

  const weight = ({ name, isFunction, score }: Candidate): number =>
    score * (isFunction || TABLE_NAME.test(name) ? 10 : 1);
  return {
    candidates: [...found.values()]
      .filter(({ written }) => written)
      .sort((a, b) => weight(b) - weight(a)),
    locate,
    recurses: used.some(({ site }) => site.kind === 'call'),
  };
}

/** Disjoint sets. */
class Groups {
  private readonly leaders = new Map<string | number, string | number>();

  find(member: string | number): string | number {
    return this.leaders.has(member)
      ? this.find(this.leaders.get(member) as string | number)
      : member;
  }

  /** The name's leader stays the leader, so that a thousand rebound rows make no long chain. */
  join(name: string, container: number): void {
    const [a, b] = [this.find(name), this.find(container)];
    if (a !== b) this.leaders.set(b, a);
  }
}
