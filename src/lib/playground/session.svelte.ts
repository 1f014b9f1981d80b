import { Player } from '../figure/player.svelte';
import type { Input } from '../input/read-input';
import { recordCodeHelp, recordCodePass } from '../progress/coding';
import { inSlicesUntil } from '../trace/slices';
import { answered } from './check/cases';
import { check, type CheckProgress, type CheckResult } from './check/check';
import type { Judge } from './check/judge';
import { type Repair, repairs } from './check/repair';
import { isHang } from './check/trials';
import { type CodeLanguage, languageOf, refusedLanguageOf } from './language';
import { LIMITS } from './limits';
import type { Task } from './problems';
import {
  type Ask,
  compare,
  type Comparison,
  type PlainRun,
  recordCall,
  type Run,
  runCall,
  Stopped,
} from './protocol';
import { RepairSearch } from './repair-search.svelte';
import { type Observation, observations } from './replay/observations';
import { draw, type Picture, type Studied, study } from './replay/picture';
import type { Runner } from './sandbox/runner';
import { isUntouched } from './starters';
import { type Program, textOf } from './stored-draft';

export interface Runners {
  python: Runner;
  javascript: Runner;
}

export interface RecordedRun {
  run: Run;
  studied: Studied;
  picture?: Picture;
}

export interface Checked {
  result?: CheckResult;
  /** What the run of the failing input did, and the picture that their steps belong to. */
  seen?: { observations: Observation[]; picture?: Picture };
  /** The answer to the input on screen is past what the language holds exactly. */
  isOwnSkipped?: boolean;
  /** In place of those, under "Other". */
  comparison?: Comparison;
  stopped?: Stopped;
  /** How far it had got. */
  progress: CheckProgress;
}

/** The code as it is sent, and the way to its sandbox. */
interface Job {
  source: string;
  signal: AbortSignal;
  ask: Ask;
}

/** The runs and checks of one problem. One goes on at a time, and a new one stops the last. */
export class Session {
  busy: 'run' | 'check' | undefined = $state();
  progress: CheckProgress = $state.raw({ done: 0, shrinking: false });
  /** The code and the call that everything below is about. */
  work: Program | undefined = $state.raw();
  readonly language: CodeLanguage = $derived(languageOf(this.work?.code ?? ''));
  ran: PlainRun | undefined = $state.raw();
  /** Only Python is recorded. */
  shown: RecordedRun | undefined = $state.raw();
  stopped: Stopped | undefined = $state.raw();
  checked: Checked | undefined = $state.raw();
  repair: RepairSearch | undefined = $state.raw();
  readonly player: Player;
  private controller = new AbortController();

  constructor(
    private readonly runners: Runners,
    private readonly task: Task,
    onstep: () => void,
  ) {
    this.player = new Player(onstep);
  }

  /** `table` is the place of the one to draw among the run's candidates. */
  run(work: Program, step: number = Infinity, table: number = 0): Promise<void> {
    return this.attempt('run', work, (job) => this.call(job, work, step, table));
  }

  /**
   * `onfailing` is told the failing input just before the verdict on it is shown. The search for
   * a repair goes on after this has resolved.
   */
  check(
    work: Program,
    judge: Judge,
    input: Input,
    onfailing: (input: Input) => void,
  ): Promise<void> {
    return this.attempt('check', work, async (job) => {
      const { ask, source, signal } = job;
      const isPython = this.language === 'python';
      const [onScreen] = await inSlicesUntil(answered(judge, [input]), signal);
      const isOwnSkipped = !isPython && Math.abs(+onScreen.answer.text) > Number.MAX_SAFE_INTEGER;
      const own = isOwnSkipped ? undefined : onScreen;
      const onprogress = (progress: CheckProgress): void => void (this.progress = progress);
      const result = await check(ask, source, judge, { own, onprogress, signal });

      if (result.kind === 'fail' && result.note !== 'leaks') {
        const { failure } = result;
        const failing = { ...work, call: failure.call };
        try {
          if (!isHang(failure) && !failure.stopped) await this.call(job, failing);
        } catch (error) {
          // The failing input stands, even if a look into it went wrong.
          if (!(error instanceof Stopped)) throw error;
        }
        signal.throwIfAborted();
        this.work = failing;
        onfailing(failure.input);
      }
      const { run, studied, picture } = this.shown ?? {};
      const seen = run &&
        studied && { picture, observations: observations(run, studied.replay, picture?.trace) };
      this.checked = { result, seen, isOwnSkipped, progress: this.progress };
      if (result.kind === 'pass') this.recordPass(work);
      if (result.kind !== 'fail' || !isPython) return;
      const search = (until: AbortSignal): AsyncIterable<Repair> => {
        const timed: Ask = (request, seconds) => this.runners.python.ask(request, until, seconds);
        return repairs(timed, source, judge, result.failure, { own, signal: until });
      };
      this.repair = new RepairSearch(signal, search, () => recordCodeHelp(this.task.id, 'repair'));
    });
  }

  compare(work: Program): Promise<void> {
    return this.attempt('check', work, async ({ ask }) => {
      if (this.language !== 'python') throw new Stopped('pythonOnly');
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
    this.busy = this.work = this.ran = this.shown = undefined;
    this.stopped = this.checked = this.repair = undefined;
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

  private recordPass({ code }: Program): void {
    const { id, visit, solutions = {} } = this.task;
    if (visit.isOn) return;
    // Ours may have been copied from its lesson.
    if (Object.values(solutions).includes(code)) recordCodeHelp(id, 'solution');
    recordCodePass(id, code);
  }

  private async call(
    { ask, source, signal }: Job,
    work: Program,
    step = Infinity,
    table = 0,
  ): Promise<void> {
    const { judge } = this.task;
    if (this.language !== 'python') {
      this.ran = await runCall(ask, source, work.call, judge);
      return;
    }
    let run = await recordCall(ask, source, work.call, judge ?? work);
    // A recording keeps old values alive, so the memory may have been ours.
    if (run.outcome.fault?.cause === 'memory')
      run = await recordCall(ask, source, work.call, judge, false);
    const studied = await inSlicesUntil(study(run.recording), signal);
    const { candidates } = studied.survey;
    let picture: Picture | undefined;
    for (const candidate of [...candidates.slice(table), ...candidates.slice(0, table)]) {
      picture ??= await inSlicesUntil(draw(studied, candidate, run.outcome), signal);
    }
    this.show({ run, studied, picture }, step);
  }

  private show(shown: RecordedRun, step: number): void {
    this.player.reset();
    [this.ran, this.shown] = [shown.run, shown];
    this.player.recorded = shown.picture && { trace: shown.picture.trace };
    this.player.open(step);
  }

  private async attempt(
    kind: 'run' | 'check',
    work: Program,
    act: (job: Job) => Promise<void>,
  ): Promise<void> {
    this.forget();
    const { signal } = this.controller;
    const progress = { done: 0, shrinking: false };
    [this.busy, this.work, this.progress] = [kind, work, progress];

    let stopped: Stopped | undefined;
    try {
      const { starters } = this.task;
      if (textOf(work).length > LIMITS.code) throw new Stopped('long');
      if (starters && isUntouched(work.code, Object.values(starters))) throw new Stopped('blank');
      const refused = refusedLanguageOf(work.code);
      if (refused) throw new Stopped(refused);

      const isPython = this.language === 'python';
      const runner = this.runners[isPython ? 'python' : 'javascript'];
      const ask: Ask = (request, seconds) => runner.ask(request, signal, seconds);
      const sent = isPython
        ? { source: work.code }
        : (await import('./javascript/strip')).scriptOf(work.code);
      signal.throwIfAborted();
      if ('source' in sent) await act({ ...sent, signal, ask });
      else if (kind === 'run') this.ran = { outcome: sent, output: '' };
      else this.checked = { result: { kind: 'unrunnable', ...sent }, progress };
    } catch (error) {
      // A recording that passed validation can still be nonsense, if the code forged it.
      stopped = error instanceof Stopped ? error : new Stopped('crash');
      if (stopped !== error) console.error(error);
    }
    if (this.controller.signal !== signal) return;
    this.busy = undefined;
    if (stopped && kind === 'check') this.checked = { stopped, progress: this.progress };
    else this.stopped = stopped;
  }
}
