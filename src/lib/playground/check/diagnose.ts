import { range } from 'd3';
import { smallestFirst } from '../../input/domain';
import type { Input } from '../../input/read-input';
import { inSlicesUntil } from '../../trace/slices';
import { type Ask, recordCall, type Run } from '../protocol';
import { draw, type Picture, type Studied, study } from '../replay/picture';
import type { Candidate } from '../replay/survey';
import { type Account, type Accountant, accountant, type Exhibit } from './account';
import { answering } from './answer';
import { turned } from './families';
import { type Finding, findings } from './findings';
import type { Judge } from './judge';
import { asNumber } from './meanings';

interface Recorded {
  input: Input;
  /** The input as Python's arguments. */
  call: string;
  run: Run;
  studied: Studied;
}

/** It is about the failing input, or about another if only that one shows a wrong cell. */
export interface Diagnosis extends Recorded {
  /** The table that the account and the findings are about. */
  picture?: Picture;
  account?: Account;
  findings: Finding[];
}

/** What the probes show. A tiny input may hardly use the main table, so they say which that is. */
interface Known {
  main?: Picture;
  accountOf?: Accountant;
  hasWrongCell?: boolean;
}

/** A longer run is still shown, but not searched for its fault. */
const MOST_STEPS = 3000;
/** How many of a run's tables are tried for one that has a meaning. */
const MOST_TABLES = 3;
/** How many small inputs are tried for one that shows a wrong cell. */
const MOST_OTHERS = 24;

const isShort = ({ trace }: Picture): boolean => trace.length <= MOST_STEPS;

const shapeOf = ({ candidate, trace }: Picture): string =>
  `${candidate.kind} ${candidate.name} ${trace.step(1).key.length}`;

/** Records a failing input, and says what can be told of why it fails. */
export async function diagnose(
  ask: Ask,
  source: string,
  judge: Judge,
  failingInput: Input,
  signal?: AbortSignal,
): Promise<Diagnosis> {
  async function record(input: Input): Promise<Recorded> {
    const call = judge.argumentsOf(input);
    const run = await recordCall(ask, source, call, judge);
    return { input, call, run, studied: await inSlicesUntil(study(run.recording), signal) };
  }

  async function pictureOf(
    { run, studied }: Recorded,
    like?: Candidate,
  ): Promise<Picture | undefined> {
    const { candidates } = studied.survey;
    const candidate =
      candidates.find(({ name, kind }) => name === like?.name && kind === like.kind) ??
      candidates[0];
    return candidate && inSlicesUntil(draw(studied, candidate, run.outcome), signal);
  }

  function exhibit({ input, run }: Recorded, { trace }: Picture): Exhibit {
    return { trace, returned: run.outcome.value, meanings: judge.meanings(input) };
  }

  async function probe(): Promise<Known> {
    const runs: Recorded[] = [];
    for (const input of judge.probes) {
      const recorded = await record(input);
      runs.push(recorded);
      if (recorded.run.outcome.fault) return { main: await pictureOf(runs[0]) };
    }
    const order = {
      isSorted: /\bsort(ed)?\(/.test(source),
      reversed: judge.probes.map((input) => judge.meanings(turned(input, true))),
    };
    for (const candidate of runs[0]?.studied.survey.candidates.slice(0, MOST_TABLES) ?? []) {
      const exhibits: Exhibit[] = [];
      let main: Picture | undefined;
      for (const recorded of runs) {
        const picture = await pictureOf(recorded, candidate);
        main ??= picture;
        if (picture && isShort(picture)) exhibits.push(exhibit(recorded, picture));
      }
      const accountOf = exhibits.length === runs.length ? accountant(exhibits, order) : undefined;
      if (!accountOf) continue;
      const hasWrongCell = exhibits.some((each) => accountOf(each)?.right === false);
      return { main, accountOf, hasWrongCell };
    }
    return { main: runs[0] && (await pictureOf(runs[0])) };
  }

  async function explain(input: Input, { main, accountOf }: Known): Promise<Diagnosis> {
    const recorded = await record(input);
    const { run, studied } = recorded;
    const picture = await pictureOf(recorded, main?.candidate);
    if (picture && !isShort(picture)) return { ...recorded, picture, findings: [] };
    const noticed = findings(run, studied.replay, picture?.trace, judge.needsOldRow);
    // Rows that are one list are not the table that the learner meant, so no cell is judged.
    const isJudged =
      picture &&
      main &&
      shapeOf(picture) === shapeOf(main) &&
      !run.outcome.fault &&
      !noticed.some(({ id }) => id === 'aliased');
    const account = isJudged ? accountOf?.(exhibit(recorded, picture)) : undefined;
    return { ...recorded, picture, account, findings: noticed };
  }

  const known = await probe();
  const failing = await explain(failingInput, known);
  const isTold =
    failing.account?.right === false || failing.findings.length > 0 || failing.run.outcome.fault;
  if (isTold || !known.hasWrongCell) return failing;

  // The table does go wrong, though not on this input. A slightly larger one can show where.
  const small = smallestFirst(judge.domain);
  const spread = range(MOST_OTHERS).map((k) => Math.floor(small.length * (k / MOST_OTHERS) ** 2));
  for (const input of new Set([...spread.map((index) => small[index]), ...judge.probes])) {
    const other = await explain(input, known);
    if (other.run.outcome.fault?.cause === 'time') break;
    if (other.account?.right !== false) continue;
    const { text } = await inSlicesUntil(answering(judge.solver, input), signal);
    if (asNumber(text) !== asNumber(other.run.outcome.value)) return other;
  }
  return failing;
}
