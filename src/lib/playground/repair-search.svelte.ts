import type { Repair } from './check/repair';
import { LIMITS } from './limits';

/** A search for repairs, as the page sees it. It begins at once, and has the time of one call. */
export class RepairSearch {
  state: 'searching' | 'ended' | 'time' | 'stopped' = $state('searching');
  found: Repair[] = $state.raw([]);

  /** `onshow` is for the page to call when the reader looks at a change. */
  constructor(
    stop: AbortSignal,
    search: (until: AbortSignal) => AsyncIterable<Repair>,
    readonly onshow: () => void,
  ) {
    const timeout = AbortSignal.timeout(1000 * LIMITS.seconds);
    this.follow(search(AbortSignal.any([stop, timeout]))).then(
      () => (this.state = 'ended'),
      () => (this.state = timeout.aborted ? 'time' : 'stopped'),
    );
  }

  private async follow(repairs: AsyncIterable<Repair>): Promise<void> {
    for await (const repair of repairs) this.found = [...this.found, repair];
  }
}
