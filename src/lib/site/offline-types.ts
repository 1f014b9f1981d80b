// What the build, the service worker and the pages tell each other about offline use.

/** The size of each file in bytes, by its path from the site's root. */
export type Sizes = Record<string, number>;

/** The files that offline use needs. The build writes it to `_app/offline.json`. */
export interface FileList {
  version: string;
  shared: Sizes;
  locales: Record<string, Sizes>;
}

/** What is stored besides this version of the site. */
export type Extra = 'python' | 'earlier';

/** A page's message to the worker. The worker answers all but `read` with a Report. */
export type Order =
  | { action: 'read' | 'store' | 'remove'; locale: string }
  | { action: 'discard'; extra: Extra }
  | { action: 'report' };

export interface LocaleReport {
  /** The size of its own files, whether they are stored or not. */
  bytes: number;
  isWanted: boolean;
  /** How much is stored of all that it needs, from 0 to 1. */
  progress: number;
}

export interface Report {
  /** All that is in the caches now. */
  storedBytes: number;
  sharedBytes: number;
  isDownloading: boolean;
  locales: Record<string, LocaleReport>;
  extras: Record<Extra, number>;
}
