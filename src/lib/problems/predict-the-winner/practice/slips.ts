/** What a cell of more than one number is worked out from. */
export interface Facts {
  /** The numbers at the two ends. */
  a: number;
  b: number;
  /** The cell below and the cell to the left. */
  below: number;
  beside: number;
  /** The sum of the range. */
  sum: number;
  /** In the one row: what the slot to the left held a row ago. */
  stale?: number;
}

const { max, min } = Math;

export const rightLead = ({ a, b, below, beside }: Facts): number => max(a - below, b - beside);

/** What each slip writes in the cell. Each is explained by the message `slip.<id>`. */
export const slips: Record<string, (facts: Facts) => number | undefined> = {
  'added-lead': ({ a, b, below, beside }) => max(a + below, b + beside),
  'worse-end': ({ a, b, below, beside }) => min(a - below, b - beside),
  'larger-number': ({ a, b }) => max(a, b),
  'swapped-neighbours': ({ a, b, below, beside }) => max(a - beside, b - below),
  'flipped-sign': (facts) => 0 - rightLead(facts),
  'subtracted-backwards': ({ a, b, below, beside }) => max(below - a, beside - b),
  'unfilled-below': ({ a, b, beside }) => max(a, b - beside),
  'own-total': (facts) => Math.floor((rightLead(facts) + facts.sum) / 2),
  'stale-slot': ({ a, b, below, stale }) =>
    stale === undefined ? undefined : max(a - below, b - stale),
};
