import { grouped } from '../i18n/numbers';
import type { Text, Translate } from '../i18n/translate';
import type { Moment } from '../trace/moment';
import type { Scene } from './spec';

/** The sizes past which a tree is refused. */
const SEARCH_LIMIT = 12;
export const MEMO_LIMIT = 20;

/** Calls made so far, beside the number of different states among them. */
export function callsCaption({ moment, t }: Scene<unknown>): Text {
  const { calls } = moment;
  return t.rich('calls.caption', {
    calls: grouped(calls.madeBy(moment.step)),
    distinct: grouped(calls.distinctBy(moment.step)),
  });
}

export function isRepeatedCall({ calls, step }: Moment): boolean {
  return calls.isRepeat(calls.at(step));
}

export function tooLargeToSearch(count: number, calls: bigint, t: Translate): Text | undefined {
  if (count <= SEARCH_LIMIT) return undefined;
  return t.rich('limit.search', { count, limit: SEARCH_LIMIT, calls: grouped(calls) });
}

export function tooLargeToFollow({ nums }: { nums: number[] }, t: Translate): Text | undefined {
  if (nums.length <= MEMO_LIMIT) return undefined;
  return t.rich('limit.follow', { count: nums.length, limit: MEMO_LIMIT });
}
