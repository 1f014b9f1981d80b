import { flushSync } from 'svelte';
import { on } from 'svelte/events';
import { atOnce, inSlices } from '../trace/slices';

/** Signs that a reader is there. Without one, the page waits this long. */
const SIGNS = ['pointermove', 'pointerdown', 'keydown', 'input', 'wheel', 'blur'];
const PATIENCE_MS = 2000;

/** Printing shows every part of the page at once, and waits for nothing. */
class Paper {
  printing: boolean = $state(false);
  /** The first screen is done with, so the other parts should fetch their code while they can. */
  preparing: boolean = $state(false);

  watch(): () => void {
    const prepare = (): void => void (this.preparing = true);
    const timer = setTimeout(prepare, PATIENCE_MS);
    const stops = [
      ...SIGNS.map((sign) => on(window, sign, prepare, { once: true })),
      on(window, 'beforeprint', () => flushSync(() => (this.printing = true))),
      on(window, 'afterprint', () => (this.printing = false)),
    ];
    return () => {
      clearTimeout(timer);
      for (const stop of stops) stop();
    };
  }

  /** Long work: in slices for the screen, and all at once for paper. */
  get pace(): typeof inSlices {
    if (!this.printing) return inSlices;
    return (work, ondone) => {
      ondone(atOnce(work));
      return () => {};
    };
  }
}

export const paper = new Paper();
