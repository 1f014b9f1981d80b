// A text, its run and the picture of that run. The picture follows the text, a slice of work at a time.
import { Player } from '../figure/player.svelte';
import { loadMessages } from '../i18n/catalog';
import type { Text, Translate } from '../i18n/translate';
import type { Input } from '../input/read-input';
import { quote, Refusal } from '../input/refusal';
import { Lesson } from '../lesson/lesson.svelte';
import type { Posed } from '../lesson/problem';
import type { Link } from '../links/fragment';
import { type Findings, findingsOf } from '../notation/analyse/findings';
import { formulaOf } from '../notation/check/check';
import { type Expr, nodesIn } from '../notation/expression';
import { Fault, orFaultIn } from '../notation/fault';
import { expressionsOf } from '../notation/formula';
import { LIMITS } from '../notation/limits';
import { solveWithBorders } from '../notation/run/borders';
import type { Inputs, Run } from '../notation/run/solve';
import { inSlices } from '../trace/slices';
import { boardFragment, linkOf } from './link';
import { withMessages } from './messages';
import { inputsFrom } from '../lesson/inputs';
import { type Listed, loadSupplier, type Supplier } from './supplier';
import type { Meant } from './views/compare';
import { type BoardFigure, type Drawing, type Method, ONE_ROW_SLIP } from './views/figure';
import { tableFigure } from './views/table';

/** A browser waits and paints between slices, so shorter ones would slow a large run. */
const SLICE_MS = 50;

/** What a run's cells are compared with, if the reader's meaning fits them. */
export type Comparer = (run: Run, input: Input) => Meant | undefined;

/** A view of a run, or why there is none. */
export interface Picture {
  run: Run;
  method: Method;
  slip: string | undefined;
  comparer: Comparer | undefined;
  figure?: BoardFigure;
  reason?: Text;
}

/** A table over nodes, or a loop that unpacks rows, in a view of one whole table. */
function mayHaveDiagram({ run, method, figure }: Picture): boolean {
  const unpacks = (expr: Expr): boolean => expr.kind === 'for' && expr.names.length > 1;
  return (
    ['table', 'walk'].includes(method) &&
    !figure?.spec.comparison &&
    run.formula.tables.some(
      (table) =>
        table.sorts.includes('node') || expressionsOf(table).flatMap(nodesIn).some(unpacks),
    )
  );
}

export class Board {
  text: string = $state('');
  method: Method = $state('table');
  /** Runs one row where it goes wrong. */
  slip: string | undefined = $state();
  /** The problem that supplies the inputs, with its input as it stands. */
  supplied: { supplier: Supplier; lesson: Lesson<Input, Posed> } | undefined = $state.raw();
  /** Why a link could not be read. */
  broken: Refusal | undefined = $state.raw();
  /** A problem or a view could not be fetched. */
  failed: boolean = $state(false);

  /** What is wrong with a text. The picture is then that of the last one that ran on this input, if any. */
  fault: { fault: Fault; text: string } | undefined = $state.raw();
  picture: Picture | undefined = $state.raw();
  report: { run: Run; findings: Findings } | undefined = $state.raw();
  /** The picture is not ready after one slice of work. */
  isBusy: boolean = $state(false);
  readonly isStale: boolean = $derived(Boolean(this.fault) || this.isBusy);

  private run: Run | undefined;
  /** The problem's input for that run. */
  private input: Input = {};
  private comparer: Comparer | undefined;
  private isSolved = false;
  /** The step at which the next picture opens, if not the player's own. */
  private nextStep: number | undefined;
  private cancel = (): void => {};
  private opening = 0;
  private views: typeof import('./views/others') | undefined;

  constructor(
    private readonly t: Translate,
    private readonly locale: string,
    /** Asked for only when a problem is to supply the inputs. */
    private readonly problems: () => Promise<Listed[]>,
    /** Told whenever something changes that an address holds. */
    private readonly onchange: () => void,
    readonly player: Player = new Player(() => onchange()),
  ) {}

  /** The page that `fragment` is for: the whiteboard, or a practice problem. */
  get page(): string {
    return 'whiteboard';
  }

  get inputs(): Inputs {
    const lesson = this.supplied?.lesson;
    return lesson ? inputsFrom(lesson.problem, lesson.input) : {};
  }

  /** Sets all as a fragment says. Undefined if another was opened meanwhile. */
  async open(
    hash: string,
    problem: string | undefined,
    textFor: (supplier?: Supplier) => string,
  ): Promise<Link | undefined> {
    const own = ++this.opening;
    const problems = problem === undefined ? undefined : await this.fetched(this.problems());
    const listed = problems?.find(({ id }) => id === problem);
    const supplier = listed && (await this.fetched(loadSupplier(listed, this.locale)));
    if (own !== this.opening) return undefined;

    if (supplier) this.t.add(supplier.messages);
    const { link, refusal } = linkOf(hash, supplier?.lesson.problem);
    const choices = problems?.map(({ id }) => id).join(', ');
    this.broken =
      problem !== undefined && choices && !listed
        ? new Refusal('link.choice', { key: 'problem', text: quote(problem), choices })
        : refusal;
    this.supplied = supplier && {
      supplier,
      lesson: new Lesson(supplier.lesson, () => this.write(this.text)),
    };
    if (this.supplied) this.supplied.lesson.input = link.input;

    [this.text, this.method] = [textFor(supplier), link.method as Method];
    this.slip = link.slip === ONE_ROW_SLIP && link.method === 'rolling' ? link.slip : undefined;
    this.picture = this.report = this.run = this.fault = this.nextStep = this.comparer = undefined;
    this.player.reset();
    this.player.open(link.step);
    this.player.presenting = link.view === 'present';
    this.player.predicting = link.mode === 'predict';
    this.isSolved = false;
    void this.refresh();
    return link;
  }

  /** The new picture opens at its last step, which shows the most, or else at its first difference. */
  write(text: string): void {
    [this.text, this.isSolved, this.broken] = [text, false, undefined];
    this.nextStep = this.player.predicting ? 0 : Infinity;
    void this.refresh();
    this.onchange();
  }

  /** Runs the text again, and leaves the step as it is. */
  redraw(): void {
    this.isSolved = false;
    void this.refresh();
  }

  show(method: Method, slip?: string): void {
    [this.method, this.slip] = [method, slip];
    this.nextStep = this.player.predicting || slip ? 0 : Infinity;
    void this.refresh();
    this.onchange();
  }

  compare(comparer: Comparer | undefined): void {
    this.comparer = comparer;
    this.show('table');
  }

  /** A link to the board as it stands. */
  fragment(changes: Partial<Link> = {}): string {
    const { player, supplied, method, slip } = this;
    const link: Partial<Link> = {
      method,
      step: this.nextStep ?? player.step,
      mode: player.predicting ? 'predict' : undefined,
      slip,
      view: player.presenting ? 'present' : undefined,
    };
    // A text that is refused for its length could be too long for an address as well.
    const text = this.text.slice(0, 2 * LIMITS.characters);
    return boardFragment(
      { text, problem: supplied?.supplier.id },
      { ...link, input: supplied?.lesson.input ?? {}, ...changes },
      supplied?.lesson.problem,
    );
  }

  stop(): void {
    this.cancel();
    this.player.pause();
  }

  /** A board that knows more about its text may add to a figure. */
  protected dressed(figure: BoardFigure): BoardFigure {
    return figure;
  }

  /** Once `stop` is called, nothing that it waits for comes any more. */
  private async refresh(): Promise<void> {
    this.stop();
    // The key that was pressed is dealt with first.
    await this.nextTask();
    const { cancel, t, locale } = this;
    if (this.method !== 'table' || this.comparer)
      this.views ??= await this.fetched(
        withMessages(import('./views/others'), t, loadMessages(locale, 'activities')),
      );
    if (this.cancel !== cancel) return;

    let picture = await this.sliced(this.picturing());
    if (picture?.figure && picture !== this.picture && mayHaveDiagram(picture)) {
      const { cancel: own } = this;
      const diagrams = await this.fetched(import('./views/diagrams'));
      if (this.cancel !== own) return;
      const { run, figure, method } = picture;
      picture = {
        ...picture,
        figure: diagrams?.withDiagram(run, figure, method === 'walk') ?? figure,
      };
    }
    // A large table takes a while to draw, so that is not added to a slice of work.
    if (this.isBusy) await this.nextTask();
    this.isBusy = false;
    if (!picture) return;
    this.display(picture);
    await this.nextTask();
    await this.sliced(this.findings(picture.run));
  }

  private nextTask(): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve);
      this.cancel = () => clearTimeout(timer);
    });
  }

  private sliced<T>(work: Generator<number, T, void>): Promise<T> {
    const onprogress = (): void => void (this.isBusy = !this.isDrawn);
    return new Promise((resolve) => (this.cancel = inSlices(work, resolve, onprogress, SLICE_MS)));
  }

  private fetched<T>(part: Promise<T>): Promise<T | undefined> {
    return part.catch(() => void (this.failed = true));
  }

  private get isDrawn(): boolean {
    const { picture, run, method, slip, comparer } = this;
    if (!picture || !this.isSolved || picture.run !== run) return false;
    return picture.method === method && picture.slip === slip && picture.comparer === comparer;
  }

  /** Undefined if no text has run on this input yet. */
  private *picturing(): Generator<number, Picture | undefined, void> {
    const { text, method, slip, comparer } = this;
    if (!this.isSolved) {
      const run = yield* orFaultIn(this.solving());
      [this.run, this.fault] =
        run instanceof Fault ? [this.run, { fault: run, text }] : [run, undefined];
      const input = this.supplied?.lesson.input;
      if (!this.fault) this.input = input ?? {};
      // The table of another input would be taken for that of this one.
      else if (input && input !== this.input)
        this.picture = this.report = this.run = this.player.recorded = undefined;
      this.isSolved = true;
    }
    const { run } = this;
    if (!run || this.isDrawn) return this.picture;
    const drawn = yield* this.drawing(run);
    return {
      run,
      method,
      slip,
      comparer,
      ...('reason' in drawn ? drawn : { figure: this.dressed(drawn) }),
    };
  }

  private display(picture: Picture): void {
    const { player, nextStep } = this;
    const { figure, slip } = picture;
    if (picture !== this.picture) {
      this.picture = picture;
      player.watch(slip);
      player.recorded = figure?.recorded;
      player.predicting &&= Boolean(figure?.subjectAt && figure.recorded.trace.length > 0);
      if (nextStep !== undefined)
        player.open(Math.min(nextStep, figure?.recorded.difference?.step ?? Infinity));
    }
    this.nextStep = undefined;
    if (nextStep !== undefined) this.onchange();
  }

  private *solving(): Generator<number, Run, void> {
    const { inputs } = this;
    return yield* solveWithBorders(formulaOf(this.text, Object.keys(inputs), inputs), inputs);
  }

  private *findings(run: Run): Generator<number, Findings, void> {
    if (this.report?.run !== run) this.report = { run, findings: yield* findingsOf(run) };
    return this.report.findings;
  }

  private *drawing(run: Run): Drawing {
    const { t, method, views } = this;
    if (!views) return yield* tableFigure(run);
    const { comparedFigure, recursionFigure, rollingFigure, slipFigure, walkFigure } = views;
    if (method === 'table') {
      const meant = this.comparer?.(run, this.input);
      return yield* meant ? comparedFigure(run, meant) : tableFigure(run);
    }
    if (method === 'walk') return yield* walkFigure(run, t);
    if (method !== 'rolling') return yield* recursionFigure(run, method === 'memo', t);
    const { folding } = yield* this.findings(run);
    return yield* (this.slip ? slipFigure : rollingFigure)(run, folding, t);
  }
}
