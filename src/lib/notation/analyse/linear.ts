// Sums of unknown whole numbers, and what can be claimed of them.

/** A constant, plus each unknown times its factor. No factor is 0. */
export interface Linear {
  constant: number;
  factors: ReadonlyMap<string, number>;
}

export type Claim = { notNegative: Linear } | { all: Claim[] } | { any: Claim[] };

export const ANYTHING: Claim = { all: [] };

export const constant = (value: number): Linear => ({ constant: value, factors: new Map() });
export const unknown = (name: string): Linear => ({ constant: 0, factors: new Map([[name, 1]]) });
export const [ZERO, ONE] = [constant(0), constant(1)];

/** `a + times × b` */
export function plus(a: Linear, b: Linear, times: number = 1): Linear {
  const factors = new Map(a.factors);
  for (const [name, factor] of b.factors) {
    const sum = (factors.get(name) ?? 0) + times * factor;
    if (sum === 0) factors.delete(name);
    else factors.set(name, sum);
  }
  return { constant: a.constant + times * b.constant, factors };
}

export const minus = (a: Linear, b: Linear): Linear => plus(a, b, -1);
export const scaled = (a: Linear, times: number): Linear => plus(ZERO, a, times);

/** The same for any two sums that differ only in their constants. */
export const shapeOf = ({ factors }: Linear): string => String([...factors].sort());

/** `a ≥ b + by` */
export function atLeast(a: Linear, b: Linear, by: number = 0): Claim {
  return { notNegative: plus(minus(a, b), ONE, -by) };
}

export const equal = (a: Linear, b: Linear): Claim => ({ all: [atLeast(a, b), atLeast(b, a)] });

export const implies = (premise: Claim, conclusion: Claim): Claim => ({
  any: [not(premise), conclusion],
});

export function not(claim: Claim): Claim {
  if ('all' in claim) return { any: claim.all.map(not) };
  if ('any' in claim) return { all: claim.any.map(not) };
  return atLeast(ZERO, claim.notNegative, 1);
}

export function unknownsIn(claim: Claim): string[] {
  if ('notNegative' in claim) return [...claim.notNegative.factors.keys()];
  return ('all' in claim ? claim.all : claim.any).flatMap(unknownsIn);
}
