import { type Key, sameKey, type Value } from '../../trace/step';
import type { Site } from './recording';

export interface PendingRead {
  siteId: number;
  site: Site;
  key: Key;
}

/** An inner loop can read hundreds of cells for one write. The picture keeps the last of them. */
const MOST_READS = 32;

/** The reads of one running function that have not yet led to a write. */
export class Pending {
  private reads: PendingRead[] = [];
  /** The cell that it last wrote or read, which is what a memoised function returns. */
  latest: { key: Key; value: Value | undefined } | undefined;

  add(read: PendingRead): void {
    if (this.reads.push(read) > 8 * MOST_READS) this.reads.splice(0, 4 * MOST_READS);
  }

  /** The reads that a write of this cell at this site rests on. */
  take(write: Site, written: Key): PendingRead[] {
    const { reads } = this;
    // A site that is no deeper than the write ran once for it. Its earlier reads led nowhere.
    const live = reads.filter(
      ({ siteId, site }, index) =>
        site.loops > write.loops ||
        reads.findLastIndex((other) => other.siteId === siteId) === index,
    );
    // `for s, count in row.items()` holds its cell for every write in the body.
    this.reads = live.filter(({ site }) => site.kind === 'items').slice(-1);
    // Asking whether the cell is still empty is not a way of working it out.
    return live
      .filter(({ site, key }) => !(site.guard && sameKey(key, written)))
      .filter(
        (read, index, all) => all.findLastIndex((other) => sameKey(other.key, read.key)) === index,
      )
      .slice(-MOST_READS);
  }

  clear(): void {
    this.reads = [];
  }
}
