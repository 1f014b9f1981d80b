// Shows that claims cannot all hold. Where it gives up, it says that they might.
import { least } from 'd3';
import { type Claim, type Linear, plus, scaled, shapeOf } from './linear';

const MOST_TRIES = 250;
const MOST_SUMS = 200;

/** Sums that are not negative, and choices of which one alternative holds. */
interface Situation {
  sums: Linear[];
  choices: Claim[][];
}

export function areContradictory(claims: Claim[]): boolean {
  let tries = 0;
  const isOpen = ({ sums, choices }: Situation): boolean =>
    choices.every(({ length }) => length > 0) && (++tries > MOST_TRIES || !haveNoSolution(sums));

  /** Each alternative of a choice is a case of its own, and all must be refuted. */
  function refuted({ sums, choices }: Situation): boolean {
    let fewest: Situation[] | undefined;
    for (const choice of choices) {
      const rest = { sums, choices: choices.filter((other) => other !== choice) };
      const cases = choice.map((each) => extended(rest, each)).filter(isOpen);
      if (!fewest || cases.length < fewest.length) fewest = cases;
      if (cases.length <= 1) break;
    }
    return tries <= MOST_TRIES && (fewest?.every(refuted) ?? false);
  }
  const start = extended({ sums: [], choices: [] }, { all: claims });
  return !isOpen(start) || refuted(start);
}

function extended(situation: Situation, claim: Claim): Situation {
  if ('all' in claim) return claim.all.reduce(extended, situation);
  const { sums, choices } = situation;
  return 'any' in claim
    ? { sums, choices: [...choices, [...claim.any]] }
    : { sums: [...sums, claim.notNegative], choices };
}

/** Fourier–Motzkin elimination: removes the unknowns one by one, until a constant is negative. */
function haveNoSolution(given: Linear[]): boolean {
  for (let sums = strongest(given); sums.length <= MOST_SUMS;) {
    if (sums.some(({ constant, factors }) => factors.size === 0 && constant < 0)) return true;
    const all = sums;
    const signed = (name: string, sign: number): Linear[] =>
      all.filter(({ factors }) => sign * (factors.get(name) ?? 0) > 0);
    const names = new Set(all.flatMap(({ factors }) => [...factors.keys()]));
    const name = least(names, (each) => signed(each, 1).length * signed(each, -1).length);
    if (name === undefined) return false;

    const factorIn = ({ factors }: Linear): number => Math.abs(factors.get(name) ?? 0);
    const [lows, highs] = [signed(name, 1), signed(name, -1)];
    const combined = lows.flatMap((low) =>
      highs.map((high) => plus(scaled(low, factorIn(high)), high, factorIn(low))),
    );
    sums = strongest([...all.filter((each) => factorIn(each) === 0), ...combined]);
  }
  return false;
}

/** Each in lowest terms, and only the strongest of each shape. One too large to be exact is left out. */
function strongest(sums: Linear[]): Linear[] {
  const kept = new Map<string, Linear>();
  for (const sum of sums) {
    if (!reduced.has(sum)) reduced.set(sum, inLowestTerms(sum));
    const known = reduced.get(sum);
    if (!known) continue;
    const [shape, lowest] = known;
    if (lowest.constant < (kept.get(shape)?.constant ?? Infinity)) kept.set(shape, lowest);
  }
  return [...kept.values()];
}

/** Most sums are met again in every case of a proof. */
const reduced = new WeakMap<Linear, ReturnType<typeof inLowestTerms>>();

function inLowestTerms(sum: Linear): [shape: string, lowest: Linear] | undefined {
  const factors = [...sum.factors];
  if (Math.abs(sum.constant) > 2 ** 36 || factors.some(([, factor]) => Math.abs(factor) > 2 ** 15))
    return undefined;
  const divisor = factors.reduce((common, [, factor]) => gcd(common, Math.abs(factor)), 0) || 1;
  if (divisor === 1) return [shapeOf(sum), sum];
  // The unknowns are whole numbers, so the constant may be rounded down.
  const lowest = {
    constant: Math.floor(sum.constant / divisor),
    factors: new Map(factors.map(([name, factor]) => [name, factor / divisor])),
  };
  return [shapeOf(lowest), lowest];
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));
