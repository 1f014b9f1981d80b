import { createContext } from 'svelte';
import { Player } from '../figure/player.svelte';
import type { Input } from '../input/read-input';
import type { Refusal } from '../input/refusal';
import { holdsState, type Link, readFragment, writeFragment } from '../links/fragment';
import type { Listings } from '../listings/listing';
import type { LessonData } from './load';
import type { Problem } from './problem';

/** What the figures and activities of one page share. */
export class Lesson<I extends Input = Input> {
  readonly id: string;
  readonly title: string;
  readonly problem: Problem<I>;
  readonly listings: Record<string, Listings>;
  input: I;
  /** Why the link could not be read, and the figure that says so. */
  brokenLink: { method: string; refusal: Refusal } | undefined = $state.raw();
  /** The exercise on show, once the reader or a link has settled on one. */
  seed: number | undefined = $state();
  readonly players: Record<string, Player>;

  constructor(
    { id, title, problem, listings }: LessonData,
    /** Told the fragment that describes the figure in use. */
    private readonly onuse: (fragment: string) => void = () => {},
  ) {
    this.id = id;
    this.title = title;
    this.problem = problem as Problem<I>;
    this.listings = listings;
    this.input = $state.raw(this.problem.defaults);
    this.players = Object.fromEntries(
      Object.keys(problem.figures).map((method) => [method, new Player(() => this.use(method))]),
    );
  }

  /** Gives every figure a new input. `method` is the figure that the reader is using. */
  enter(input: I, method: string = this.problem.defaultMethod): void {
    this.brokenLink = undefined;
    this.setInput(input);
    this.use(method);
  }

  /** Sets the page as a fragment says. Returns the link, unless the fragment is a heading. */
  open(hash: string): Link | undefined {
    if (!holdsState(hash)) return undefined;
    const { link, refusal } = readFragment(hash, this.problem);
    this.brokenLink = refusal && { method: link.method, refusal };
    this.setInput(link.input as I);
    this.seed = link.seed ?? this.seed;
    const player = this.players[link.method];
    player.open(link.step);
    player.predicting = link.mode === 'predict' && Boolean(this.problem.figures[link.method].quiz);
    return link;
  }

  fragment(method: string, changes: Partial<Link> = {}): string {
    const { step, predicting } = this.players[method];
    const mode = predicting ? 'predict' : undefined;
    return writeFragment(
      { method, input: this.input, step, mode, seed: this.seed, ...changes },
      this.problem,
    );
  }

  /** Shows an exercise, and makes the address lead to it. */
  keepSeed(seed: number): void {
    this.seed = seed;
    this.onuse(writeFragment({ input: this.input, seed }, this.problem));
  }

  private setInput(input: I): void {
    const method = this.problem.defaultMethod;
    if (this.fragment(method, { input }) === this.fragment(method)) return;
    this.input = input;
    for (const player of Object.values(this.players)) player.reset();
  }

  private use(method: string): void {
    this.onuse(this.fragment(method));
  }
}

const [getContext, setContext] = createContext<Lesson>();

export const setLesson = setContext;

/** The page's lesson. A problem's own component may say what its input is. */
export function getLesson<I extends Input = Input>(): Lesson<I> {
  return getContext() as Lesson<I>;
}
