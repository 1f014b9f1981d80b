/** WebKit allows 100 changes of address in 30 s. A burst of 30, then two a second, stays under. */
const BURST = 30;
const INTERVAL_MS = 500;

/** What a history entry holds besides its address. It outlasts a reload. */
export interface Bookmark {
  /** Entries that only heading links lie between share a visit, and so the reader's work. */
  visit: number;
  /** The id of a part of the page, and how far below the top of the window it began. */
  part: string;
  top: number;
}

/** On the whiteboard, an entry holds the name of the draft that it shows. */
export interface DraftMark {
  draft: string;
}

/**
 * The page's fragment. The router takes no part in it: it would move the page, and it ignores a
 * link that it believes the page to be at already.
 */
class Address {
  /** The fragment that opens this page as it is now, in another language. */
  portable: string = $state('');
  private waiting: (() => void) | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** When the allowance of changes will be whole again. */
  private restored = 0;
  /** Entries that share the router's record are one page to it. */
  private routerState: object | undefined;

  get bookmark(): Bookmark | undefined {
    return history.state?.bookmark;
  }

  /** Takes the entry that the browser now shows, and forgets what was meant for the last one. */
  read(): void {
    this.waiting = undefined;
    this.portable = location.hash;
    this.routerState ??= history.state;
  }

  /** Changes the fragment soon, without adding to the history. */
  write(hash: string, bookmark?: Bookmark | DraftMark): void {
    this.portable = hash;
    this.soon(() => this.replace(hash, bookmark));
  }

  /** Makes a change as soon as the allowance lets it, unless a later one takes its place. */
  soon(change: () => void): void {
    this.waiting = change;
    const delay = this.restored - BURST * INTERVAL_MS - performance.now();
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.flush();
    }, delay);
  }

  /** Changes this entry now. Call it through `soon`. */
  replace(hash: string, bookmark?: Bookmark | DraftMark): void {
    // Even a change to the same address would cancel a Back or Forward that is on its way.
    const isSame =
      JSON.stringify([hash, bookmark]) === JSON.stringify([location.hash, this.bookmark]);
    const path = location.pathname + location.search;
    if (!isSame) history.replaceState({ ...this.routerState, bookmark }, '', path + hash);
  }

  /** Takes the fragment out of the address until `restore`. */
  conceal(): void {
    this.flush();
    history.replaceState(history.state, '', location.pathname + location.search);
  }

  restore(): void {
    this.write(this.portable, this.bookmark);
  }

  /** Brings this entry up to date before a link leaves it, and follows a link within the page. */
  onclick(event: MouseEvent): void {
    const link = (event.target as Element).closest('a');
    if (!link) return;
    this.flush();
    const within = link.hash && link.pathname === location.pathname && !link.target;
    if (!within || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    if (link.hash !== location.hash) return location.assign(link.href);
    // The browser would say nothing of a link to the fragment that it already shows.
    history.replaceState(null, '');
    dispatchEvent(new PopStateEvent('popstate'));
  }

  /** Makes at once the change that is waiting. */
  flush(): void {
    if (!this.waiting) return;
    this.waiting();
    this.waiting = undefined;
    this.restored = Math.max(this.restored, performance.now()) + INTERVAL_MS;
  }
}

export const address = new Address();
