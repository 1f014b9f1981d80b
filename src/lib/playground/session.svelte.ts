import { Player } from '../figure/player.svelte';
import type { Input } from '../input/read-input';
import { inSlices } from '../trace/slices';
import type { Answer } from '../trace/trace';
import { check, type CheckProgress, type CheckResult } from './check/check';
import { diagnose, type Diagnosis } from './check/diagnose';
import type { Judge } from './check/judge';
import { LIMITS } from './limits';
import { type Ask, recordCall, type Run, Stopped } from './protocol';
import { type Replay, replay } from './replay/replay';
import { type Survey, survey } from './replay/survey';
import type { Python } from './sandbox/python.svelte';

/** Why something ended with no result. Each has the message `stop.<reason>`. */
export type Halt = Stopped['reason'] | 'long';

export interface Shown {
  run: Run;
  survey: Survey;
  /** Which of its candidates is drawn. */
  table: number;
  replay?: Replay;
}

export interface Checked {
  result?: CheckResult;
  diagnosis?: Diagnosis;
  halt?: Halt;
  /** How far it had got. */
  progress: CheckProgress;
}

/** The runs and checks of one problem. One goes on at a time, and a new one stops the last. */
export class Session {
  busy: 'run' | 'check' | undefined = $state();
  progress: CheckProgress = $state.raw({ done: 0, total: 0, shrinking: false });
  shown: Shown | undefined = $state.raw();
  halt: Halt | undefined = $state();
  checked: Checked | undefined = $state.raw();
  /** The code of the latest run or check. */
  source: string | undefined = $state();
  readonly player = new Player();
  private controller = new AbortController();

  constructor(
    private readonly python: Python,
    private readonly judge: Judge | undefined,
  ) {}

  async run(source: string, call: string): Promise<void> {
    await this.attempt('run', source, async (ask, signal) => {
      await this.show(await recordCall(ask, source, call, this.judge), signal);
    });
  }

  /** `onfailing` is told the failing input just before the run on it is shown. */
  async check(source: string, judge: Judge, onfailing: (input: Input) => void): Promise<void> {
    await this.attempt('check', source, async (ask, signal) => {
      const result = await check(ask, source, judge, (progress) => (this.progress = progress));
      const input = result.kind === 'fail' && !result.leaks ? result.failure.input : undefined;
      const diagnosis = input && (await diagnose(ask, source, judge, input));
      if (input && diagnosis) {
        onfailing(input);
        await this.show(diagnosis.run, signal);
        const { table, findings } = diagnosis;
        this.player.open(table?.right === false ? table.step : (findings[0]?.step ?? Infinity));
      }
      this.checked = { result, diagnosis, progress: this.progress };
    });
  }

  stop(): void {
    this.controller.abort();
  }

  async showTable(table: number): Promise<void> {
    const { shown } = this;
    if (!shown) return;
    const candidate = shown.survey.candidates[table];
    const drawn =
      candidate &&
      (await sliced(replay(shown.run.recording, shown.survey, candidate, answerOf(shown.run))));
    if (this.shown !== shown) return;
    this.player.reset();
    this.shown = { ...shown, table, replay: drawn?.trace.length ? drawn : undefined };
    this.player.recorded = this.shown.replay && { trace: this.shown.replay.trace };
  }

  private async show(run: Run, signal: AbortSignal): Promise<void> {
    const found = await sliced(survey(run.recording));
    if (signal.aborted) throw new Stopped('user');
    this.shown = { run, survey: found, table: 0 };
    await this.showTable(0);
    this.player.open(Infinity);
  }

  private async attempt(
    task: 'run' | 'check',
    source: string,
    work: (ask: Ask, signal: AbortSignal) => Promise<void>,
  ): Promise<void> {
    this.stop();
    const { signal } = (this.controller = new AbortController());
    this.player.reset();
    this.shown = this.halt = this.checked = undefined;
    this.progress = { done: 0, total: 0, shrinking: false };
    this.busy = task;
    this.source = source;

    let halt: Halt | undefined;
    try {
      if (source.length > LIMITS.code) halt = 'long';
      else await work((request) => this.python.ask(request, signal), signal);
    } catch (error) {
      // A recording that passed validation can still be nonsense, if the code forged it.
      halt = error instanceof Stopped ? error.reason : 'crash';
      if (!(error instanceof Stopped)) console.error(error);
    }
    if (this.controller.signal !== signal) return;
    this.busy = undefined;
    if (halt && task === 'check') this.checked = { halt, progress: this.progress };
    else this.halt = halt;
  }
}

function sliced<T>(work: Generator<number, T, void>): Promise<T> {
  return new Promise((resolve, reject) => {
    function* guarded(): Generator<number, void, void> {
      try {
        resolve(yield* work);
      } catch (error) {
        reject(error);
      }
    }
    inSlices(guarded(), () => {});
  });
}

function answerOf({ outcome: { value = '' } }: Run): Answer {
  return value === 'True' ? true : value === 'False' ? false : value;
}
