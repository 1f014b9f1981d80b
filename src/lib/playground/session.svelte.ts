import { Player } from '../figure/player.svelte';
import type { Input } from '../input/read-input';
import { inSlicesUntil } from '../trace/slices';
import { check, type CheckProgress, type CheckResult, isHang } from './check/check';
import { diagnose, type Diagnosis } from './check/diagnose';
import type { Judge } from './check/judge';
import { isUntouched } from './check/signature';
import { LIMITS } from './limits';
import { type Ask, compare, type Comparison, recordCall, type Run, Stopped } from './protocol';
import { draw, type Picture, type Studied, study } from './replay/picture';
import type { Python } from './sandbox/python.svelte';
import { type Program, textOf } from './stored-draft';

export interface Shown {
  run: Run;
  studied: Studied;
  picture?: Picture;
}

export interface Checked {
  result?: CheckResult;
  diagnosis?: Diagnosis;
  /** In place of those, under "Other". */
  comparison?: Comparison;
  stopped?: Stopped;
  /** How far it had got. */
  progress: CheckProgress;
}

/** The runs and checks of one problem. One goes on at a time, and a new one stops the last. */
export class Session {
  busy: 'run' | 'check' | undefined = $state();
  progress: CheckProgress = $state.raw({ done: 0, total: 0, shrinking: false });
  /** The code and the call that everything below is about. */
  work: Program | undefined = $state.raw();
  shown: Shown | undefined = $state.raw();
  stopped: Stopped | undefined = $state.raw();
  checked: Checked | undefined = $state.raw();
  readonly player: Player;
  private controller = new AbortController();

  constructor(
    private readonly python: Python,
    private readonly judge: Judge | undefined,
    onstep: () => void,
  ) {
    this.player = new Player(onstep);
  }

  /** `table` is the place of the one to draw among the run's candidates. */
  async run(work: Program, step: number = Infinity, table: number = 0): Promise<void> {
    await this.attempt('run', work, async (ask, signal) => {
      let run = await recordCall(ask, work.code, work.call, this.judge ?? work);
      // A recording keeps old values alive, so the memory may have been ours.
      if (run.outcome.fault?.cause === 'memory') {
        run = await recordCall(ask, work.code, work.call, this.judge, false);
      }
      const studied = await inSlicesUntil(study(run.recording), signal);
      const { candidates } = studied.survey;
      let picture: Picture | undefined;
      for (const candidate of [...candidates.slice(table), ...candidates.slice(0, table)]) {
        picture ??= await inSlicesUntil(draw(studied, candidate, run.outcome), signal);
      }
      this.show({ run, studied, picture }, step);
    });
  }

  /** `onfailing` is told the failing input just before the verdict on it is shown. */
  async check(work: Program, judge: Judge, onfailing: (input: Input) => void): Promise<void> {
    await this.attempt('check', work, async (ask, signal) => {
      const onprogress = (progress: CheckProgress): void => void (this.progress = progress);
      const result = await check(ask, work.code, judge, { onprogress, signal });
      const failure = result.kind === 'fail' && !result.leaks ? result.failure : undefined;
      let diagnosis: Diagnosis | undefined;
      try {
        if (failure && !isHang(failure))
          diagnosis = await diagnose(ask, work.code, judge, failure.input, signal);
      } catch (error) {
        // The failing input stands, even if a look into it went wrong.
        if (!(error instanceof Stopped)) throw error;
      }
      signal.throwIfAborted();
      if (failure) {
        const { input, call } = diagnosis ?? failure;
        this.work = { ...work, call };
        onfailing(input);
      }
      if (diagnosis) {
        const { account, findings } = diagnosis;
        this.show(
          diagnosis,
          account?.right === false ? account.step : (findings[0]?.step ?? Infinity),
        );
      }
      this.checked = { result, diagnosis, progress: this.progress };
    });
  }

  async compare(work: Program): Promise<void> {
    await this.attempt('check', work, async (ask) => {
      if (!work.brute?.trim() || !work.random?.trim()) throw new Stopped('unnamed');
      this.checked = { comparison: await compare(ask, work), progress: this.progress };
    });
  }

  stop(): void {
    this.controller.abort(new Stopped('user'));
  }

  /** Drops whatever there is, because it is about other input. */
  forget(): void {
    this.stop();
    this.controller = new AbortController();
    this.player.reset();
    this.busy = this.work = this.shown = this.stopped = this.checked = undefined;
  }

  async showTable(table: number): Promise<void> {
    const { shown } = this;
    if (!shown) return;
    const { studied, run } = shown;
    const picture = await inSlicesUntil(
      draw(studied, studied.survey.candidates[table], run.outcome),
    );
    if (this.shown === shown) this.show({ ...shown, picture }, Infinity);
  }

  private show(shown: Shown, step: number): void {
    this.player.reset();
    this.shown = shown;
    this.player.recorded = shown.picture && { trace: shown.picture.trace };
    this.player.open(step);
  }

  private async attempt(
    task: 'run' | 'check',
    work: Program,
    act: (ask: Ask, signal: AbortSignal) => Promise<void>,
  ): Promise<void> {
    this.forget();
    const { signal } = this.controller;
    this.progress = { done: 0, total: 0, shrinking: false };
    [this.busy, this.work] = [task, work];

    let stopped: Stopped | undefined;
    try {
      if (textOf(work).length > LIMITS.code) throw new Stopped('long');
      if (this.judge && isUntouched(work.code, this.judge.starter)) throw new Stopped('blank');
      await act((request) => this.python.ask(request, signal), signal);
    } catch (error) {
      // A recording that passed validation can still be nonsense, if the code forged it.
      stopped = error instanceof Stopped ? error : new Stopped('crash');
      if (stopped !== error) console.error(error);
    }
    if (this.controller.signal !== signal) return;
    this.busy = undefined;
    if (stopped && task === 'check') this.checked = { stopped, progress: this.progress };
    else this.stopped = stopped;
  }
}
