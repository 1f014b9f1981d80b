import { readStepNumber } from '../../input/step-number';

export const MOST_SLIDES = 200;

/** The first and last step, from what was typed. With no last one, it is as far as a deck goes. */
export function slideSteps(
  fromText: string,
  toText: string,
  first: number,
  last: number,
): [from: number, to: number] | undefined {
  const from = fromText.trim() ? (readStepNumber(fromText) ?? NaN) : first;
  const to = toText.trim()
    ? (readStepNumber(toText) ?? NaN)
    : Math.min(last, from + MOST_SLIDES - 1);
  return first <= from && from <= to && to <= last ? [from, to] : undefined;
}
