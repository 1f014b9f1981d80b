// The inputs of a check, with their answers. They are seeded and counted, so every device has the same.
import { cross, greatest, randomLcg, range, sort } from 'd3';
import { type Shape, smallestFirst } from '../../input/domain';
import type { Input } from '../../input/read-input';
import { inSlicesUntil } from '../../trace/slices';
import type { Judge } from './judge';
import type { Answer } from './reference';

export interface Case {
  input: Input;
  /** The input as arguments, which read the same in Python and in JavaScript. A tree is its list. */
  call: string;
  answer: Answer;
}

/** In the order in which they are tried. */
export const STAGES = ['small', 'middling', 'largest'] as const;
/** `brief` stands in for `middling` where a verdict must come within a second. */
export type Stage = (typeof STAGES)[number] | 'brief';

type Draw = () => number;
type Inputs = Iterable<Input | undefined>;
type Cases = Generator<number, Case[], void>;

const SEED = 0.494;
/** Up to here, even code that tries everything is quick. So a timeout means that it never ends. */
const SMALL = { draws: 1200, items: 12, calls: 1000 };
/** Close steps, so that exponential code meets its end after one wait. */
const GROWING = { scales: range(0.2, 0.9, 0.02), draws: 4, cells: 40_000, work: 600_000 };
const CORNERS = { cells: 12_000, work: 800_000 };
const SPARE = { cells: 2500, work: 1_200_000 };
/** How much of the middling stage's cells, work and draws the brief one has. */
const BRIEF_SHARE = 0.12;
const LARGEST = { draws: 20, cells: 50_000, work: 800_000 };

/** All largest, all least, all equal, rising, falling, growing unevenly, and both extremes. */
const patternsOf = (draw: Draw): Shape['pattern'][] => [
  () => 1,
  () => 0,
  () => 0.5,
  (place) => place,
  (place) => 1 - place,
  (place) => place * (1 - draw() / 3),
  () => Math.round(draw()),
];

const kept = new WeakMap<Judge, Partial<Record<Stage, Case[]>>>();

/** A stage is worked out when it is first reached, because an earlier one may already fail. */
export async function casesOf(judge: Judge, stage: Stage, signal?: AbortSignal): Promise<Case[]> {
  const stages = kept.get(judge) ?? {};
  kept.set(judge, stages);
  const make = { small, middling, brief, largest }[stage];
  return (stages[stage] ??= await inSlicesUntil(make(judge, randomLcg(SEED)), signal));
}

/** Leaves out repeats and tables of more than `cells`, and ends when `work` has been spent. */
export function* answered(
  { reference, argumentsOf }: Judge,
  inputs: Inputs,
  { cells = Infinity, work = Infinity } = {},
): Cases {
  const cases = new Map<string, Case>();
  for (const input of inputs) {
    yield 0;
    if (!input) continue;
    const call = argumentsOf(input);
    if (cases.has(call)) continue;
    const answer = yield* reference.answer(input, cells);
    if (!answer) continue;
    cases.set(call, { input, call, answer });
    if ((work -= answer.work) < 0) break;
  }
  return [...cases.values()];
}

export function isSmall({ reference }: Judge, input: Input): boolean {
  return (
    Object.values(input).flat(2).length <= SMALL.items && !reference.callsExceed(input, SMALL.calls)
  );
}

function* small(judge: Judge, draw: Draw): Cases {
  const { domain, examples } = judge;
  const drawn = examples.filter((input) => isSmall(judge, input));
  for (let count = 0; count < SMALL.draws; count++) {
    const input = domain.random(draw, draw() ** 2);
    if (isSmall(judge, input)) drawn.push(input);
    yield 0;
  }
  return yield* answered(judge, [...smallestFirst(domain), ...sort(drawn, domain.size)]);
}

const brief = (judge: Judge, draw: Draw): Cases => middling(judge, draw, BRIEF_SHARE);

function* middling(judge: Judge, draw: Draw, share: number = 1): Cases {
  const { domain, examples, spareDraws } = judge;
  const within = (inputs: Inputs, { cells, work }: typeof SPARE): Cases =>
    answered(judge, inputs, { cells: cells * share, work: work * share });

  function* growing(): Inputs {
    for (const scale of GROWING.scales) yield largestOf(judge, draw, scale, GROWING.draws);
  }
  function* corners(): Inputs {
    for (const [length, span] of cross([0, 0.25, 0.5, 0.75], [0, 0.5, 1]))
      for (const pattern of patternsOf(draw))
        yield domain.shaped({ length, span, level: 1, pattern });
  }
  /** Half of these choose their length and their span apart, which `random` seldom does. */
  function* spare(): Inputs {
    for (let count = 0; count < spareDraws * share; count += 2) {
      yield domain.random(draw, Math.sqrt(draw()));
      yield domain.shaped({ length: draw() ** 2 / 2, span: draw(), level: draw(), pattern: draw });
    }
  }

  const larger = examples.filter((input) => !isSmall(judge, input));
  return [
    ...(yield* answered(judge, larger)),
    ...(yield* within(growing(), GROWING)),
    ...(yield* within(corners(), CORNERS)),
    ...(yield* within(spare(), SPARE)),
  ];
}

function* largest(judge: Judge, draw: Draw): Cases {
  const [fullest, ...corners] = patternsOf(draw).map((pattern) =>
    judge.domain.shaped({ length: 1, span: 1, level: 1, pattern }),
  );
  return [
    ...(yield* answered(judge, [...corners, largestOf(judge, draw, 1, LARGEST.draws)], LARGEST)),
    ...(yield* answered(judge, [...judge.extremes, fullest])),
  ];
}

function largestOf({ domain }: Judge, draw: Draw, scale: number, count: number): Input | undefined {
  const drawn = range(count).map(() => domain.random(draw, scale));
  return greatest(drawn, domain.size);
}
