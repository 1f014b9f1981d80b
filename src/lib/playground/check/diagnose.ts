import { range } from 'd3';
import { smallestFirst } from '../../input/domain';
import type { Input } from '../../input/read-input';
import { inSlicesUntil } from '../../trace/slices';
import { type Ask, recordCall, type Run } from '../protocol';
import { draw, type Picture, type Studied, study } from '../replay/picture';
import type { Candidate } from '../replay/survey';
import { type Account, accountant, type Exhibit } from './account';
import { answering } from './answer';
import { type Finding, findings } from './findings';
import type { Judge } from './judge';
import { asNumber } from './meanings';

export interface Diagnosis {
  /** The failing input, or another if that one shows no wrong cell. */
  input: Input;
  /** That input as Python's arguments. */
  call: string;
  run: Run;
  studied: Studied;
  /** The table that the account and the findings are about. */
  picture?: Picture;
  account?: Account;
  findings: Finding[];
}

/** A longer run is still shown, but not searched for its fault. */
const MOST_STEPS = 3000;
/** How many small inputs are tried for one that shows a wrong cell. */
const MOST_OTHERS = 24;

/** Records a failing input, and says what can be told of why it fails. */
export async function diagnose(
  ask: Ask,
  source: string,
  judge: Judge,
  input: Input,
  signal?: AbortSignal,
): Promise<Diagnosis> {
  async function examine(each: Input, like?: Candidate): Promise<Omit<Diagnosis, 'findings'>> {
    const call = judge.argumentsOf(each);
    const run = await recordCall(ask, source, call, judge);
    const studied = await inSlicesUntil(study(run.recording), signal);
    const { candidates } = studied.survey;
    const candidate =
      candidates.find(({ name, kind }) => name === like?.name && kind === like.kind) ??
      candidates[0];
    const picture =
      candidate && (await inSlicesUntil(draw(studied, candidate, run.outcome), signal));
    return { input: each, call, run, studied, picture };
  }
  const isShort = (picture?: Picture): picture is Picture =>
    Boolean(picture && picture.trace.length <= MOST_STEPS);
  const exhibit = (each: Input, { trace }: Picture, { outcome }: Run): Exhibit => ({
    trace,
    returned: outcome.value,
    meanings: judge.meanings(each),
  });

  // A tiny input may hardly use the main table, so the probes say which one that is.
  const probes: Exhibit[] = [];
  let main: Picture | undefined;
  for (const probe of judge.probes) {
    const { picture, run } = await examine(probe, main?.candidate);
    main ??= picture;
    if (isShort(picture) && !run.outcome.fault)
      probes.push(exhibit(probe, picture, run));
    if (run.outcome.fault?.cause === 'time') break;
  }

  const isProbed = probes.length > 0 && probes.length === judge.probes.length;
  const accountOf = isProbed ? accountant(probes) : undefined;

  async function explain(each: Input): Promise<Diagnosis> {
    const examined = await examine(each, main?.candidate);
    const { run, picture, studied } = examined;
    if (picture && !isShort(picture)) return { ...examined, findings: [] };
    const noticed = findings(run, studied.replay, picture?.trace, judge.needsOldRow);
    // Rows that are one list are not the table that the learner meant, so no cell is judged.
    const isJudged =
      picture &&
      main &&
      shapeOf(picture) === shapeOf(main) &&
      !run.outcome.fault &&
      !noticed.some(({ id }) => id === 'aliased');
    const account = isJudged ? accountOf?.(exhibit(each, picture, run)) : undefined;
    return { ...examined, account, findings: noticed };
  }

  const failing = await explain(input);
  const isTold = failing.account?.right === false || failing.findings.length > 0;
  if (!accountOf || isTold || failing.run.outcome.fault) return failing;
  if (probes.every((probe) => accountOf(probe)?.right !== false)) return failing;

  // The table does go wrong, though not on this input. A slightly larger one can show where.
  const small = smallestFirst(judge.domain);
  const spread = range(MOST_OTHERS).map((k) => Math.floor(small.length * (k / MOST_OTHERS) ** 2));
  for (const each of [...new Set(spread.map((index) => small[index])), ...judge.probes]) {
    const other = await explain(each);
    if (other.run.outcome.fault?.cause === 'time') break;
    if (other.account?.right !== false) continue;
    const { text } = await inSlicesUntil(answering(judge.solver, each), signal);
    if (asNumber(text) !== asNumber(other.run.outcome.value)) return other;
  }
  return failing;
}

function shapeOf({ candidate, trace }: Picture): string {
  return `${candidate.kind} ${candidate.name} ${trace.step(1).key.length}`;
}
