import { replaceState } from '$app/navigation';

/** Browsers drop changes to the address that come too fast, so they wait this long. */
const PAUSE = 120;

/** The page's fragment, up to date even while the address bar is waiting. */
class Address {
  hash: string = $state('');
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** Takes the fragment that the browser now shows. */
  read(): void {
    clearTimeout(this.timer);
    this.hash = location.hash;
  }

  /** Changes the fragment without adding to the history. */
  write(hash: string): void {
    if (hash === this.hash) return;
    const before = location.hash;
    this.hash = hash;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      // If the reader has followed a link meanwhile, theirs is the newer wish.
      if (location.hash === before) replaceState(hash, {});
    }, PAUSE);
  }
}

export const address = new Address();
