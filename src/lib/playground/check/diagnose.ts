import type { Input } from '../../input/read-input';
import { inSlicesUntil } from '../../trace/slices';
import { type Ask, recordCall, type Run } from '../protocol';
import { draw, type Picture, type Studied, study } from '../replay/picture';
import type { Candidate } from '../replay/survey';
import { type Account, accountOf, type Exhibit } from './account';
import { type Finding, findings } from './findings';
import type { Judge } from './judge';

export interface Diagnosis {
  run: Run;
  studied: Studied;
  /** The table that the account and the findings are about. */
  picture?: Picture;
  account?: Account;
  findings: Finding[];
}

/** A longer run is still shown, but not searched for its fault. */
const MOST_STEPS = 3000;

/** Records a failing input, and says what can be told of why it fails. */
export async function diagnose(
  ask: Ask,
  source: string,
  judge: Judge,
  input: Input,
  signal?: AbortSignal,
): Promise<Diagnosis> {
  async function examine(each: Input, like?: Candidate): Promise<Omit<Diagnosis, 'findings'>> {
    const run = await recordCall(ask, source, judge.argumentsOf(each), judge);
    const studied = await inSlicesUntil(study(run.recording), signal);
    const { candidates } = studied.survey;
    const candidate =
      candidates.find(({ name, kind }) => name === like?.name && kind === like.kind) ??
      candidates[0];
    const picture =
      candidate && (await inSlicesUntil(draw(studied, candidate, run.outcome), signal));
    return { run, studied, picture };
  }
  const isShort = (picture?: Picture): picture is Picture =>
    Boolean(picture && picture.trace.length <= MOST_STEPS);

  // A tiny input may hardly use the main table, so the probes say which one that is.
  const probes: Exhibit[] = [];
  let main: Picture | undefined;
  for (const probe of judge.probes) {
    const { picture, run } = await examine(probe, main?.candidate);
    main ??= picture;
    if (isShort(picture) && !run.outcome.fault)
      probes.push({ trace: picture.trace, meanings: judge.meanings(probe) });
    if (run.outcome.fault?.cause === 'time') break;
  }

  const failing = await examine(input, main?.candidate);
  const { run, picture, studied } = failing;
  if (picture && !isShort(picture)) return { ...failing, findings: [] };
  const noticed = findings(run, studied.replay, picture?.trace, judge.needsOldRow);
  const shape = ({ candidate, trace }: Picture): string =>
    `${candidate.kind} ${candidate.name} ${trace.step(1).key.length}`;
  // Rows that are one list are not the table that the learner meant, so no cell is judged.
  const isJudged =
    picture &&
    main &&
    shape(picture) === shape(main) &&
    probes.length === judge.probes.length &&
    !run.outcome.fault &&
    !noticed.some(({ id }) => id === 'aliased');
  const account = isJudged
    ? accountOf({ trace: picture.trace, meanings: judge.meanings(input) }, probes)
    : undefined;
  return { ...failing, account, findings: noticed };
}
