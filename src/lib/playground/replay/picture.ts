import type { Run } from '../protocol';
import { CallTrace } from './call-trace';
import { type AxisLabel, axisLabels } from './labels';
import type { Packed } from './recording';
import { type Replay, replay } from './replay';
import { type Candidate, type Survey, survey } from './survey';
import { type TableTrace, tableTrace } from './table-trace';

/** A run, and what can be drawn of it. */
export interface Studied {
  replay: Replay;
  survey: Survey;
}

/** One table or function of a run, ready to draw. */
export interface Picture {
  candidate: Candidate;
  trace: TableTrace | CallTrace;
  labels: (AxisLabel | undefined)[];
}

/** A replay that is not the program's real state has nothing to draw. */
export function* study(packed: Packed): Generator<number, Studied, void> {
  const replayed = yield* replay(packed);
  const nothing = { candidates: [], copies: new Map(), handovers: new Map(), state: undefined };
  return { replay: replayed, survey: replayed.heap.isFaithful ? yield* survey(replayed) : nothing };
}

/** Undefined if the candidate turns out to have no steps. */
export function* draw(
  { replay, survey }: Studied,
  candidate: Candidate,
  { value = '' }: Run['outcome'],
): Generator<number, Picture | undefined, void> {
  const answer = value === 'True' ? true : value === 'False' ? false : value;
  const trace =
    candidate.kind === 'table'
      ? yield* tableTrace(replay, candidate, survey, answer)
      : yield* new CallTrace(replay, candidate, answer).build();
  return trace.length > 0
    ? { candidate, trace, labels: yield* axisLabels(replay, trace) }
    : undefined;
}

/** Why a run has no picture. Each has the message `none.<reason>`. */
export function whyNoPicture({ replay, survey }: Studied): string {
  const { tooLarge, cut } = replay.recording.packed;
  if (tooLarge || (cut && !survey.state)) return 'tooLarge';
  if (!replay.heap.isFaithful) return 'unfaithful';
  return survey.state?.kind ?? 'nothing';
}
