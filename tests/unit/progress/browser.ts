// A browser's storage and clock, for tests of what the site keeps.
import fc from 'fast-check';
import { afterEach, beforeEach, vi } from 'vitest';
import { DAY } from '$lib/progress/days';
import { log } from '$lib/progress/log.svelte';
import { progress } from '$lib/progress/progress.svelte';
import { mergeBackup, readBackup, writeBackup } from '$lib/site/home/backup';

/** As in a browser, its records are its own properties. */
class MemoryStorage {
  #isFull = false;

  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }
  setItem(key, text) {
    if (this.#isFull) throw new DOMException('', 'QuotaExceededError');
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
  setFull(isFull) {
    this.#isFull = isFull;
  }
}

/** Noon on the reader's calendar, so many days after 1 March 2027. */
export const noon = (days = 0) => new Date(2027, 2, 1 + days, 12).getTime();
export const midnight = (days) => new Date(2027, 2, 1 + days).getTime();

/** A new page knows only what is stored. */
export function reload() {
  [progress.unsaved, log.unsaved, progress.refused] = [[], {}, false];
  progress.refresh();
  log.refresh();
}

export function openBrowser(records = {}) {
  vi.stubGlobal('localStorage', Object.assign(new MemoryStorage(), records));
  vi.stubGlobal('sessionStorage', new MemoryStorage());
  reload();
}

/** Each test begins in an empty browser, at noon on day 0. */
export function useBrowser() {
  beforeEach(() => {
    vi.setSystemTime(noon());
    openBrowser();
  });
  afterEach(() => {
    openBrowser();
    vi.useRealTimers();
    vi.unstubAllGlobals();
    vi.unstubAllEnvs();
  });
}

export const save = () => writeBackup(localStorage, progress.facts, log.attempts);

export function load(file) {
  const added = mergeBackup(localStorage, readBackup(file));
  reload();
  return added;
}

export const SOLVED = { problem: 'knapsack', how: 'recurrence', solved: true, help: [] };

export function recordAt(at, changes = {}) {
  vi.setSystemTime(at);
  log.record({ ...SOLVED, ...changes });
}

export const fileWith = (attempts) =>
  JSON.stringify({ ...JSON.parse(save()), attempts: { ...attempts } });

/** Few enough that attempts often share one. */
export const nearTimes = fc.integer({ min: -12, max: 0 }).map((step) => noon() + step * 0.7 * DAY);

export const attemptsAt = (times) =>
  fc.array(
    fc.record({
      problem: fc.constantFrom('knapsack', 'coin-change'),
      at: times,
      how: fc.constantFrom('recurrence', 'code'),
      solved: fc.boolean(),
      help: fc.subarray(['hint-1', 'solution']),
    }),
    { maxLength: 10 },
  );
