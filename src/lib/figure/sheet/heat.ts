import { interpolateRgb, rgb } from 'd3';
import { isInfinite, type Value } from '../../values/value';
import type { Table } from '../../trace/table';

/** Negative, zero and positive. They avoid blue and orange, and show on light and on dark. */
export const HEAT_COLOURS = ['#8e2f9e', '#c9ccd4', '#087a55'];
const LEVELS = 32;

const palette: number[][] = Array.from({ length: 2 * LEVELS + 1 }, (_, index) => {
  const share = index / LEVELS - 1;
  const end = HEAT_COLOURS[share < 0 ? 0 : 2];
  const { r, g, b } = rgb(interpolateRgb(HEAT_COLOURS[1], end)(Math.abs(share)));
  return [r, g, b, 255];
});
const CLEAR = [0, 0, 0, 0];
const IMPOSSIBLE = [90, 94, 106, 255];

/** The value that gets the strongest colour: a round one, so the legend gives no cell away. */
export function heatLimit({ extremes: { low, high } }: Table): number {
  const largest = Math.min(Math.max(-Number(low), Number(high), 1), 1e300);
  const unit = 10 ** Math.floor(Math.log10(largest));
  return ([2, 5].find((multiple) => multiple * unit > largest) ?? 10) * unit;
}

/** A pixel for each value. Counts span many orders of magnitude, so their scale is logarithmic. */
export function heatScale(table: Table): (value: Value | undefined) => number[] {
  const squash = table.extremes.low < 0 ? Math.sqrt : Math.log1p;
  const top = squash(heatLimit(table));
  return (value) => {
    if (value === undefined) return CLEAR;
    if (isInfinite(value)) return IMPOSSIBLE;
    const number = value === true || value === 'True' ? Infinity : Number(value) || 0;
    const level = Math.ceil(Math.min(1, squash(Math.abs(number)) / top) * LEVELS);
    return palette[LEVELS + Math.sign(number) * level];
  };
}
