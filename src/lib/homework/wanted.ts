// What a link to a class set asks for.
import { quote, Refusal } from '../input/refusal';
import { readStepNumber } from '../input/step-number';

export const KINDS = ['fill', 'finish', 'slip'] as const;
export type Kind = (typeof KINDS)[number];
export const MOST_SHEETS = 200;
const LARGEST_SEED = 999_999_999;

export interface Wanted {
  count: number;
  seed: number;
  kind: Kind;
}

/** Links rely on these, so they never change. */
export const DEFAULTS = { count: '30', seed: '1', kind: 'fill' };

/** Throws a Refusal that names the key at fault. */
export function readWanted({ count, seed, kind }: typeof DEFAULTS): Wanted {
  const known = KINDS.find((each) => each === kind);
  if (!known)
    throw new Refusal('link.choice', { key: 'kind', text: quote(kind), choices: KINDS.join(', ') });
  return {
    count: within(count, 1, MOST_SHEETS, 'set.badCount'),
    seed: within(seed, 0, LARGEST_SEED, 'set.badSeed'),
    kind: known,
  };
}

function within(text: string, low: number, high: number, message: string): number {
  const value = readStepNumber(text) ?? NaN;
  if (value >= low && value <= high) return value;
  throw new Refusal(message, { text: quote(text), most: high });
}
