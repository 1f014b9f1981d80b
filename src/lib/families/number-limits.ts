// Predict the Winner and Target Sum limit some figures by how many numbers the input has.
import { grouped } from '../i18n/numbers';
import type { Text, Translate } from '../i18n/translate';

const SEARCH_LIMIT = 12;
export const MEMO_LIMIT = 20;

export function tooLargeToSearch(count: number, calls: bigint, t: Translate): Text | undefined {
  if (count <= SEARCH_LIMIT) return undefined;
  return t.rich('limit.search', { count, limit: SEARCH_LIMIT, calls: grouped(calls) });
}

export function tooLargeToFollow({ nums }: { nums: number[] }, t: Translate): Text | undefined {
  if (nums.length <= MEMO_LIMIT) return undefined;
  return t.rich('limit.follow', { count: nums.length, limit: MEMO_LIMIT });
}
