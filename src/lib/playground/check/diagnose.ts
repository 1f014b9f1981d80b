import type { Input } from '../../input/read-input';
import { atOnce } from '../../trace/slices';
import { type Ask, recordCall, type Run } from '../protocol';
import { eventCount } from '../replay/recording';
import { type Replay, replay } from '../replay/replay';
import { survey } from '../replay/survey';
import { type Finding, findings } from './findings';
import type { Judge } from './judge';
import { judgeTable, type TableVerdict } from './kinds';

export interface Diagnosis {
  run: Run;
  table?: TableVerdict;
  findings: Finding[];
}

/** A longer run is still shown, but not searched for its fault. */
const MOST_EVENTS = 60_000;

const isLong = ({ recording }: Run): boolean => eventCount(recording) > MOST_EVENTS;

function mainTable(run: Run): Replay | undefined {
  if (isLong(run)) return undefined;
  const { recording } = run;
  const found = atOnce(survey(recording));
  return found.candidates[0] && atOnce(replay(recording, found, found.candidates[0], ''));
}

/** Records a failing input, and says what can be told of why it fails. */
export async function diagnose(
  ask: Ask,
  source: string,
  judge: Judge,
  input: Input,
): Promise<Diagnosis> {
  const record = (each: Input): Promise<Run> =>
    recordCall(ask, source, judge.argumentsOf(each), judge, true);

  const run = await record(input);
  const table = mainTable(run);
  const noticed = isLong(run) ? [] : findings(run, table, judge.needsOldRow);
  // Rows that are one list are not the table that the learner meant, so no cell is judged.
  if (!table || run.outcome.fault || noticed.some(({ id }) => id === 'aliased'))
    return { run, findings: noticed };

  const probes = [];
  for (const probe of judge.probes) {
    const probed = mainTable(await record(probe));
    if (probed) probes.push({ run: probed, kinds: judge.kinds(probe) });
  }
  return {
    run,
    findings: noticed,
    table: judgeTable({ run: table, kinds: judge.kinds(input) }, probes),
  };
}
