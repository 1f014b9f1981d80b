// The inputs of a check, in the order in which they are tried.
import { greatest, randomLcg, range, sort } from 'd3';
import { smallestFirst } from '../../input/domain';
import type { Input } from '../../input/read-input';
import { callsExceed } from '../../recurrence/count';
import { countSteps } from '../../recurrence/order';
import type { Judge } from './judge';

const SEED = 0.494;
const MODERATE_DRAWS = 1200;
/** Up to here, even code that tries everything is quick. So a timeout means that it never ends. */
const MODERATE = { items: 12, calls: 1000 };
/** Close steps where exponential code gives out, and few where even a table takes long. */
const SCALES = [...range(0.2, 0.8, 0.015), 0.8, 0.85, 0.9];
/** Each step takes the largest of some draws, and the last comes near the limits. */
const DRAWS = { step: 4, last: 40 };
const SPARE = { draws: 5000, cells: 5000 };

export interface Inputs {
  /** All the small ones, smallest first, and then moderate ones. */
  quick: Input[];
  /** Larger and larger, up to the problem's limits. */
  growing: Input[];
  /** More of middling size, for a solution that has time to spare. Undefined is a miss. */
  spare: Iterable<Input | undefined>;
}

export function* inputsOf(judge: Judge): Generator<number, Inputs, void> {
  const { domain, edges, solver } = judge;
  const draw = randomLcg(SEED);
  const isModerate = (input: Input): boolean =>
    Object.values(input).flat(2).length <= MODERATE.items &&
    !callsExceed(solver.recurrence(input), false, MODERATE.calls);

  const moderate: Input[] = [];
  for (let count = 0; count < MODERATE_DRAWS; count++) {
    const input = domain.random(draw, draw() ** 2);
    if (isModerate(input)) moderate.push(input);
    yield 0;
  }

  function* largest(scale: number, count: number): Generator<number, Input, void> {
    const drawn: [Input, number][] = [];
    while (drawn.length < count) {
      const input = domain.random(draw, scale);
      drawn.push([input, domain.size(input)]);
      yield 0;
    }
    return (greatest(drawn, ([, size]) => size) ?? drawn[0])[0];
  }
  const growing: Input[] = [];
  for (const scale of SCALES) growing.push(yield* largest(scale, DRAWS.step));
  growing.push(...edges.filter((edge) => !isModerate(edge)), yield* largest(1, DRAWS.last));

  function* spare(): Generator<Input | undefined> {
    for (let count = 0; count < SPARE.draws; count++) {
      const input = domain.random(draw, Math.sqrt(draw()));
      const plan = solver.plan(input);
      yield 'order' in plan && countSteps(plan.order) > SPARE.cells ? undefined : input;
    }
  }

  return {
    quick: [...smallestFirst(domain), ...edges.filter(isModerate), ...sort(moderate, domain.size)],
    growing,
    spare: spare(),
  };
}
