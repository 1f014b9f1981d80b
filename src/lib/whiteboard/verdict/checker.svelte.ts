// Checks a board's text against the problem that supplies its inputs, and keeps the verdict.
import { type Input, writeInput } from '../../input/read-input';
import type { Lesson } from '../../lesson/lesson.svelte';
import type { Posed } from '../../lesson/problem';
import { formulaOf } from '../../notation/check/check';
import { Fault, orFault } from '../../notation/fault';
import { inSlicesUntil } from '../../trace/slices';
import type { Board } from '../board.svelte';
import { judgeFor } from '../judge';
import { loadProblemWords } from '../messages';
import { inputsFrom } from '../../lesson/inputs';
import { type Supplier } from '../supplier';
import { check, type Outcome } from './check';
import { type Clue, cluesTo } from './clues';
import { solutionInWords } from './solution';

export interface Verdict {
  /** The text that it is about. */
  text: string;
  /** The test hook's value. docs/whiteboard.md lists them. */
  value: 'pass' | 'fail' | 'stopped' | 'error';
  /** Undefined if the text cannot be read. */
  outcome?: Outcome;
  /** The right solution on the input that failed. */
  solution?: string;
  clues?: Clue[];
}

export class Checker {
  readonly supplier: Supplier;
  /** It holds the input that the board draws. */
  readonly lesson: Lesson<Input, Posed>;
  /** The problem's files could not be fetched. */
  failed: boolean = $state(false);
  private running: { text: string; abort: AbortController } | undefined = $state.raw();
  private latest: Verdict | undefined = $state.raw();
  /** The failing input that was last drawn without being asked for. */
  private drawn: Input | undefined;

  constructor(
    readonly board: Board,
    private readonly locale: string,
  ) {
    const { supplier, lesson } = board.supplied as NonNullable<Board['supplied']>;
    this.supplier = supplier;
    this.lesson = lesson;
  }

  get isRunning(): boolean {
    return this.running?.text === this.board.text;
  }

  /** A verdict is about one text. */
  get verdict(): Verdict | undefined {
    return this.latest?.text === this.board.text ? this.latest : undefined;
  }

  /** Whether the check found a wrong answer on the input that is drawn. */
  get isWrongHere(): boolean {
    const failure = this.verdict?.outcome?.failure;
    return Boolean(failure && !(failure.theirs instanceof Fault) && this.isDrawn(failure.input));
  }

  /** The input that is drawn, unless it is the usual one or the check put it there. */
  get chosenInput(): Input | undefined {
    const { input, problem } = this.lesson;
    return [this.drawn, problem.defaults].some((each) => each && this.isDrawn(each))
      ? undefined
      : input;
  }

  /** Undefined if the text changed meanwhile. */
  async start(): Promise<Verdict | undefined> {
    if (this.isRunning) return undefined;
    this.stop();
    const { text } = this.board;
    const { abort } = (this.running = { text, abort: new AbortController() });
    [this.latest, this.failed] = [undefined, false];
    try {
      this.latest = await this.judged(text, abort.signal);
    } catch {
      this.failed = !abort.signal.aborted;
    }
    if (abort.signal.aborted) return undefined;
    this.running = undefined;
    if (this.verdict?.outcome) this.draw(this.verdict.outcome.failure?.input);
    return this.verdict;
  }

  stop(): void {
    this.running?.abort.abort();
    this.running = undefined;
  }

  isDrawn(input: Input): boolean {
    const spelled = (each: Input): string =>
      JSON.stringify(writeInput(this.lesson.problem, each, 'link'));
    return spelled(input) === spelled(this.lesson.input);
  }

  private async judged(text: string, signal: AbortSignal): Promise<Verdict> {
    const { problem } = this.lesson;
    const formula = orFault(() => formulaOf(text, Object.keys(problem.fields)));
    if (formula instanceof Fault) return { text, value: 'error' };

    const judge = await judgeFor(this.supplier);
    const outcome = await check(formula, judge, problem, signal);
    const { failure, stopped, passed } = outcome;
    if (!failure) return { text, outcome, value: stopped ? 'stopped' : 'pass' };
    const words = await loadProblemWords(this.locale, this.supplier.id);
    const solution = solutionInWords(judge, problem, failure.input, words);
    const value = failure.theirs instanceof Fault && passed === 0 ? 'error' : 'fail';
    const inputs = inputsFrom(problem, failure.input);
    const clues = await inSlicesUntil(cluesTo(formula, inputs, failure.theirs), signal);
    return { text, outcome, solution, clues, value };
  }

  /** Draws the input that fails or, once none does, the usual one again. One that the reader gave stays. */
  private draw(failing: Input | undefined): void {
    const { defaults, presets } = this.lesson.problem;
    const replaceable = failing ? [this.drawn, defaults, ...Object.values(presets)] : [this.drawn];
    if (!replaceable.some((input) => input && this.isDrawn(input))) return;
    this.drawn = failing;
    this.lesson.enter(failing ?? defaults);
  }
}
