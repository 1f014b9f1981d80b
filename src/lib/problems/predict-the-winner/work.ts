import type { Work } from '$lib/chart/work';

/** Each call but the last in a game makes two more. */
export function searchCalls(n: number): bigint {
  return 2n ** BigInt(n) - 1n;
}

/** What each method does for n numbers. The tests hold these to real runs. */
export function work(n: number): Work {
  return {
    search: searchCalls(n),
    // The first call, and two from each range of more than one number.
    memo: BigInt(1 + n * (n - 1)),
    table: BigInt((n * (n + 1)) / 2),
  };
}
