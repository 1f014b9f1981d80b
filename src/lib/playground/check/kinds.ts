import { greatest } from 'd3';
import { type Key, sameKey, type Step, type Value } from '../../trace/step';
import type { Replay } from '../replay/replay';
import { asCount } from './check';

/** A cell at one moment. In a single row, the key alone does not say what it stands for. */
export interface Spot {
  key: number[];
  /** The round of the outer loop. */
  lap: number;
  /** How many times it has been worked out from other cells, this time included. */
  nth: number;
}

/** One way in which a right solution may lay out its table. It is named by `kind.<name>`. */
export interface Kind {
  name: string;
  /** Undefined where the kind has nothing to say. */
  expected(spot: Spot): number | bigint | undefined;
  /** Whether the cell is about the whole input. */
  isComplete(spot: Spot): boolean;
  /** The cells that such a cell may be worked out from. */
  sources(spot: Spot): Key[];
}

export type TableVerdict =
  | { right: true; kind: string }
  | {
      right: false;
      step: number;
      key: Key;
      value: Value;
      readings: { kind: string; expected: number | bigint }[];
    };

/** The share of reads that must be a kind's own. A fault may spoil the rest. */
const FAMILIAR = 0.6;
/** The share of base cases that must be right. */
const SOUND = 0.75;

interface Written {
  step: Step;
  number: number;
  spot: Spot;
  /** No later step of this round writes the cell, so it is not a partial result. */
  final: boolean;
  /** The cells that it read while they still held their starting values. */
  given: { key: Key; spot: Spot; value: Value | undefined }[];
}

function writesOf({ trace, origins }: Replay): Written[] {
  const counts = new Map<string, number>();
  const writes: Written[] = [];
  for (let number = 1; number <= trace.length; number++) {
    const step = trace.step(number);
    if (step.kind === 'call' || step.kind === 'hit') continue;
    const nth = (counts.get(step.key.join()) ?? 0) + Number(step.reads.length > 0);
    counts.set(step.key.join(), nth);
    const until =
      step.key.length === 1 ? (trace.rounds[trace.roundOf(number)] ?? trace.length) : trace.length;
    const final = trace.lastWrite(step.table, step.key, until) === number;
    const given = step.reads
      .filter(
        ({ table, key }) =>
          !trace.lastWrite(table, key, number - 1) && (key.length === 1 || !sameKey(key, step.key)),
      )
      .map(({ key, value }) => ({ key, value, spot: { key: key.map(Number), lap: 0, nth: 0 } }));
    writes.push({
      step,
      number,
      final,
      given,
      spot: { key: step.key.map(Number), lap: origins[number - 1].lap, nth },
    });
  }
  return writes.filter(({ step }) => step.key.every((part) => typeof part === 'number'));
}

function agrees(kind: Kind, spot: Spot, value: Value | undefined): boolean | undefined {
  const expected = kind.expected(spot);
  return expected === undefined ? undefined : asCount(value) === BigInt(expected);
}

/**
 * How many cells of a probe agree with the kind, or −1 if the table is not of that kind. It is if
 * its base cases are right and it reads the kind's cells. Values may be wrong; that is the point.
 */
function likeness(kind: Kind, writes: Written[]): number {
  const finals = writes.filter(({ final }) => final);
  if (!finals.some(({ spot }) => kind.isComplete(spot))) return -1;
  if (finals.some(({ spot, step }) => step.value != 0 && kind.expected(spot) === undefined))
    return -1;

  // A cell that reads only an empty range is a base case too.
  const isBase = ({ step, spot }: Written): boolean =>
    step.reads.every(({ key }) => kind.expected({ ...spot, key: key.map(Number) }) === undefined);
  const bases = [
    ...finals.filter(isBase).map(({ spot, step }) => ({ spot, value: step.value })),
    // A starting 0 may be a base case that was forgotten. Any other was put there on purpose.
    ...writes.flatMap(({ given }) => given).filter(({ value }) => asCount(value)),
  ].flatMap(({ spot, value }) => agrees(kind, spot, value) ?? []);
  if (bases.filter(Boolean).length < SOUND * bases.length) return -1;

  // Which of the kind's sources each read is, if any. A cell read by its own update says nothing.
  const slotOf = (spot: Spot, key: Key): number =>
    kind.sources(spot).findIndex((each) => sameKey(each, key));
  const slots = writes.flatMap(({ step, spot }) =>
    step.reads.filter(({ key }) => !sameKey(key, step.key)).map(({ key }) => slotOf(spot, key)),
  );
  const familiar = slots.filter((slot) => slot >= 0);
  if (familiar.length === 0 || familiar.length < FAMILIAR * slots.length) return -1;

  const { spot, step } = writes[writes.length - 1];
  const used = new Set([...familiar, slotOf(spot, step.key)].filter((slot) => slot >= 0));
  if (used.size <= kind.sources(spot).length / 2) return -1;
  return finals.filter(
    (write) => write.step.value != 0 && agrees(kind, write.spot, write.step.value),
  ).length;
}

/** The first cell that is wrong under every one of these kinds. */
function firstWrong(
  kinds: Kind[],
  { trace }: Replay,
  writes: Written[],
  others: Kind[] = [],
): TableVerdict | undefined {
  for (const { step, number, spot, final, given } of writes) {
    // A base case that was never set is wrong before the step that reads it is.
    const suspects = given.filter(
      ({ key }) => !trace.lastWrite(step.table, key, trace.length) || key.length === 1,
    );
    if (final) suspects.push({ key: step.key, value: step.value, spot });

    const wrong = suspects.find((cell) =>
      kinds.every((kind) => agrees(kind, cell.spot, cell.value) === false),
    );
    if (!wrong) continue;
    const expected = kinds.map((kind) => kind.expected(wrong.spot));
    // Meanings often share their base cases, and then the probes cannot tell which one was meant.
    const alike = others.filter((kind) => expected.includes(kind.expected(wrong.spot)));
    const listed = [...kinds, ...alike]
      .filter(({ name }, index, all) => all.findIndex((kind) => kind.name === name) === index)
      .map((kind) => ({ kind: kind.name, expected: kind.expected(wrong.spot) ?? 0 }));
    return {
      right: false,
      step: number,
      key: wrong.key,
      value: wrong.value ?? '',
      readings: listed,
    };
  }
}

/**
 * Judges a failing run's table, if the probes show what kind it is. Each run comes with the same
 * list of kinds, made for its own input. Undefined means that we cannot tell.
 */
export function judgeTable(
  failing: { run: Replay; kinds: Kind[] },
  probes: { run: Replay; kinds: Kind[] }[],
): TableVerdict | undefined {
  const scores = probes.map(({ run, kinds }) => {
    const writes = writesOf(run);
    return kinds.map((kind) => likeness(kind, writes));
  });
  const recognised = failing.kinds
    .map((kind, index) => ({ kind, each: scores.map((score) => score[index]) }))
    .filter(({ each }) => each.length > 0 && each.every((score) => score >= 0))
    .map(({ kind, each }) => ({ kind, score: each.reduce((a, b) => a + b) }));
  const best = greatest(recognised, ({ score }) => score);
  if (!best) return undefined;

  const writes = writesOf(failing.run);
  const likeliest = recognised.filter(({ score }) => score === best.score).map(({ kind }) => kind);
  const fitting = likeliest.find((kind) => !firstWrong([kind], failing.run, writes));
  return fitting
    ? { right: true, kind: fitting.name }
    : firstWrong(
        likeliest,
        failing.run,
        writes,
        recognised.map(({ kind }) => kind),
      );
}
