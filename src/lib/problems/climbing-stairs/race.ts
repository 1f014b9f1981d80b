// The search and the memo as they are listed, with no recording to slow them down.

/** A search this small takes well under a millisecond, so it need not pause. */
const SMALL = 20;

export interface Tally {
  calls: number;
}

function search(i: number, tally: Tally): number {
  tally.calls++;
  return i < 2 ? 1 : search(i - 1, tally) + search(i - 2, tally);
}

/** The same calls, with pauses in which the page can draw. */
export function* pausingSearch(i: number, tally: Tally): Generator<number, number, void> {
  if (i <= SMALL) return search(i, tally);
  yield ++tally.calls;
  return (yield* pausingSearch(i - 1, tally)) + (yield* pausingSearch(i - 2, tally));
}

export function memoized(i: number, tally: Tally, memo: bigint[] = []): bigint {
  tally.calls++;
  return (memo[i] ??= i < 2 ? 1n : memoized(i - 1, tally, memo) + memoized(i - 2, tally, memo));
}

/** Each way ends in a leaf of the search's tree, and every other call has two children. */
export const searchCalls = (ways: bigint): bigint => 2n * ways - 1n;

const MILLISECONDS_IN = Object.entries({
  year: 31_557_600_000,
  day: 86_400_000,
  hour: 3_600_000,
  minute: 60_000,
  second: 1000,
});

/** In the largest unit that fits: "4.5 minutes". */
export function duration(milliseconds: number, locale: string): string {
  const [unit, size] = MILLISECONDS_IN.find(([, each]) => each <= milliseconds) ?? [
    'millisecond',
    1,
  ];
  const form = { style: 'unit', unit, unitDisplay: 'long', maximumSignificantDigits: 2 } as const;
  // Chinese units come without the space that this site puts after digits.
  return (milliseconds / size).toLocaleString(locale, form).replace(/(\d)(\p{L})/u, '$1 $2');
}
