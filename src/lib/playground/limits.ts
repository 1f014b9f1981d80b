import { grouped } from '../i18n/numbers';
import type { Params } from '../i18n/translate';

/** docs/playground.md states these. Python enforces all but the first, and a test holds it to them. */
export const LIMITS = {
  code: 20_000,
  seconds: 10,
  megabytes: 512,
  output: 20_000,
  events: 2_000_000,
  depth: 1_500,
};

/** The limits as messages state them. */
export const limitWords: Params = Object.fromEntries(
  Object.entries(LIMITS).map(([name, limit]) => [name, grouped(limit)]),
);
