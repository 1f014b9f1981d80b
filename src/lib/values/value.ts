/**
 * What a cell holds: a whole number or ±Infinity, an exact count, or yes and no. A string stands
 * for anything else that a learner's own table may hold.
 */
export type Value = number | bigint | boolean | string;

/** 3 and 3n are the same value. True and 1 are not. */
export function sameValue(a: Value | undefined, b: Value | undefined): boolean {
  return isNumeric(a) && isNumeric(b) ? a == b : a === b;
}

export function isNumeric(value: Value | undefined): value is number | bigint {
  return typeof value === 'number' || typeof value === 'bigint';
}

/** It stands for "cannot be done", so it is no part of any scale. */
export function isInfinite(value: unknown): boolean {
  return value === Infinity || value === -Infinity;
}
