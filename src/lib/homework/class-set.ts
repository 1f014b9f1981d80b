import { greatest, groups, randomLcg, range, sort, sum } from 'd3';
import { type Input, writeInput } from '../input/read-input';
import { mainSolver } from '../lesson/problem';
import { isTelling } from '../practice/exercise';
import type { Slips } from '../practice/slips';
import { answerOf } from '../recurrence/evaluate';
import { statesOf } from '../recurrence/order';
import { readsOf } from '../recurrence/recurrence';
import type { Value } from '../values/value';
import { type Variant, variantOf } from './variant';
import type { Wanted } from './wanted';

// The same link must always give the same set, so none of these may change.
const PILOT = { seed: 15, draws: 300 };
/** How far a sheet's count of reads may be from the usual one. */
const LEEWAY = 0.2;
/** After this many draws in a row with nothing new, there are no more inputs to find. */
const PATIENCE = 4000;
/** After this many, any answer will do. */
const FUSSINESS = 100;

/** If an input is just one number, the sheets of a set cannot be both different and of one size. */
export function isOnlyASize(input: Input): boolean {
  const [first, ...others] = Object.values(input);
  return typeof first === 'number' && others.length === 0;
}

/** As many variants as are wanted, or as there are. A longer set begins with the shorter one. */
export function* classSet(
  slips: Slips,
  { count, seed, kind }: Wanted,
): Generator<number, Variant[], void> {
  const { candidate, forClass = candidate } = slips.practice;
  const isAlike = isOnlyASize(slips.problem.defaults)
    ? (): boolean => true
    : yield* likeness(slips, forClass);
  // Near seeds would otherwise begin with near draws.
  const draw = randomLcg(Math.imul(seed, 0x9e3779b1) >>> 0);
  const seen = new Set<string>();
  const variants: Variant[] = [];
  const solver = mainSolver(slips.problem);
  const isCommon = (answer: Value): boolean =>
    2 * variants.filter(({ trace }) => trace.answer === answer).length > variants.length;
  for (let vain = 0; variants.length < count && vain < PATIENCE; vain++) {
    const input = forClass(draw);
    const isFit = !seen.has(spell(slips, input)) && isAlike(input);
    // So that guessing does not pay, an answer that half the sheets have must wait its turn.
    const mustWait = isFit && vain < FUSSINESS && isCommon(answerOf(solver.recurrence(input)));
    if (!mustWait) seen.add(spell(slips, input));
    const variant =
      isFit && !mustWait && isTelling(slips, input) && variantOf(slips, input, kind, variants);
    if (variant) {
      variants.push(variant);
      vain = 0;
    }
    yield variants.length / count;
  }
  return variants;
}

const spell = ({ problem }: Slips, input: Input): string =>
  JSON.stringify(writeInput(problem, input, 'link'));

/** A test for the commonest size of table, and about the usual amount of work in one. */
function* likeness(
  slips: Slips,
  candidate: (draw: () => number) => Input,
): Generator<number, (input: Input) => boolean, void> {
  const solver = mainSolver(slips.problem);
  const sizeOf = (input: Input): string => String(solver.plan(input).size);
  function workOf(input: Input): number {
    const { at } = solver.recurrence(input);
    return sum(statesOf(solver.plan(input).order), (state) => readsOf(at(state)).length);
  }

  const draw = randomLcg(PILOT.seed);
  const sample = new Map<string, Input>();
  for (const input of range(PILOT.draws).map(() => candidate(draw))) {
    if (isTelling(slips, input)) sample.set(spell(slips, input), input);
    yield 0;
  }
  const [size, inputs = []] =
    greatest(groups(sample.values(), sizeOf), ([, all]) => all.length) ?? [];
  // The median. d3's own would add half a kilobyte to the script that every page loads.
  const works = sort(inputs.map(workOf));
  const usual = (works[(works.length - 1) >> 1] + works[works.length >> 1]) / 2;
  return (input) => sizeOf(input) === size && Math.abs(workOf(input) - usual) <= LEEWAY * usual;
}
