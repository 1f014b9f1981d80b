import { readStepNumber } from '../input/step-number';
import type { Link } from '../links/fragment';

/**
 * The steps that an embed is held to, from what was typed, and the one at which it opens.
 * Undefined unless they leave the reader at least one step to take.
 */
export function embedSteps(
  fromText: string,
  toText: string,
  step: number,
  length: number,
): Pick<Link, 'step' | 'from' | 'to'> | undefined {
  const [from, to] = [fromText, toText].map((text) =>
    text.trim() ? (readStepNumber(text) ?? NaN) : undefined,
  );
  if (from === undefined && to === undefined) return { step };
  const [first, last] = [from ?? 0, to ?? length];
  if (!(first < last && last <= length)) return undefined;
  return { step: step >= first && step < last ? step : first, from, to };
}
