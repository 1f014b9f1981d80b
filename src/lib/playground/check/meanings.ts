import type { Key } from '../../trace/key';
import type { Value } from '../../values/value';

/** A cell at one moment. In a single row, the key alone does not say what it stands for. */
export interface Spot {
  key: number[];
  /** The round of the outer loop. */
  round: number;
  /** How many times it has been worked out from other cells, this time included. */
  nth: number;
}

/** What a right solution's cells may mean, in one layout. It is named by `meaning.<name>`. */
export interface Meaning {
  name: string;
  /** Undefined where it has nothing to say. */
  expected(spot: Spot): bigint | undefined;
  /** Whether the answer may be read from this cell. */
  isAnswer(spot: Spot): boolean;
  /** The cells that such a cell may be worked out from. */
  sources(spot: Spot): Key[];
  /** What the recurrence makes of those cells' values, right or wrong. Undefined for a base case. */
  combine(spot: Spot, values: bigint[]): bigint | undefined;
}

/** As Python's `==` would have it: True is 1, and 3.0 is 3. */
export function asCount(value: Value | undefined): bigint | undefined {
  if (typeof value !== 'string') return value === undefined ? undefined : BigInt(value);
  if (value === 'True' || value === 'False') return BigInt(value === 'True');
  return /^-?\d+\.0$/.test(value) ? BigInt(value.slice(0, -2)) : undefined;
}

export function agrees(
  meaning: Meaning,
  spot: Spot,
  value: Value | undefined,
): boolean | undefined {
  const expected = meaning.expected(spot);
  return expected === undefined ? undefined : asCount(value) === expected;
}
