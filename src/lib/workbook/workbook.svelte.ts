// The practice page: whether it shows the list or a round, and what its address says.
import type { Locale } from '../i18n/locales';
import type { Translate } from '../i18n/translate';
import { address } from '../links/address.svelte';
import { log } from '../progress/log.svelte';
import { progress } from '../progress/progress.svelte';
import type { Item } from './item';
import { type Filters, readFilters, writeFilters } from './list/filters';
import type { Scope } from './round/deal';
import { Round } from './round/round.svelte';
import { mixedRound, readLink, reviewRound, roundLink, unfinishedMixed } from './round/start';
import { readRound } from './round/stored-round';
import { dateIn } from './words';

export class Workbook {
  /** False in the HTML, which knows neither the address nor the reader. */
  isLive: boolean = $state(false);
  filters: Filters = $state.raw({});
  round: Round | undefined = $state.raw();
  /** The address asks for a round or a problem that is not here. */
  isLost: boolean = $state(false);
  /** The id of a round of mixed practice that was left unfinished. */
  unfinished: string | undefined = $state();
  now: number = $state(0);
  /** How far the list was scrolled when a round took its place. */
  listScroll: number = 0;

  constructor(
    readonly items: Item[],
    private readonly locale: Locale,
    private readonly t: Translate,
  ) {}

  itemOf(id: string | undefined): Item | undefined {
    return this.items.find((item) => item.id === id);
  }

  /** The page has loaded, or a link, Back or Forward has led to another of its entries. */
  arrive(hash: string): void {
    this.refresh();
    // "Skip to the content" must not close what it skips to.
    if (hash === '#main' && this.isLive) return this.remember();
    const { round, review } = readLink(hash);
    const reviewed = this.itemOf(review);
    const id = reviewed ? reviewRound(reviewed.id) : round;
    if (id && !this.round) this.listScroll = scrollY;
    if (id !== this.round?.id) this.round = id ? this.openRound(id) : undefined;
    this.isLost = !this.round && Boolean(round ?? review);
    this.filters = readFilters(hash);
    this.isLive = true;
    if (!reviewed) return;
    // The address must name the round, or a reload after the review would begin another.
    this.remember();
    address.flush();
  }

  /** Takes in what other tabs have stored, and the time of day. */
  refresh(): void {
    progress.refresh();
    log.refresh();
    this.round?.recall();
    this.unfinished = unfinishedMixed(this.items);
    this.now = Date.now();
  }

  filter(changes: Filters): void {
    this.filters = { ...this.filters, ...changes };
    this.remember();
  }

  /** Opens a problem of mixed practice, as a new entry in the browser's history. */
  deal(scope: Scope, isTimed: boolean): void {
    address.flush();
    location.assign(roundLink(mixedRound(this.items, scope, isTimed)));
  }

  private remember(): void {
    address.write(this.round ? roundLink(this.round.id) : writeFilters(this.filters));
  }

  private openRound(id: string): Round | undefined {
    const stored = readRound(id);
    const item = this.itemOf(stored?.problem);
    if (!stored || !item) return undefined;
    // The time keeps the drafts of two browsers apart when their files are merged.
    const draftName = (): string =>
      this.t(stored.scope ? 'mixed.draft' : 'review.draft', {
        title: item.title,
        time: dateIn(this.locale, Date.now(), 'short'),
      });
    return new Round(id, item, stored, draftName);
  }
}
