import { createContext } from 'svelte';
import { Player } from '../figure/player.svelte';
import { type Input, writeInput } from '../input/read-input';
import type { Refusal } from '../input/refusal';
import {
  type FigurePlace,
  holdsState,
  leadsToExercise,
  type Link,
  type Notes,
  readFragment,
  writeFragment,
} from '../links/fragment';
import { activityId, figureId } from '../links/parts';
import type { Listings } from '../listings/listing';
import { canPredict } from './figures';
import type { LessonData } from './load';
import type { Posed, Problem } from './problem';

/** The note that holds the reader's work from before they followed a link to a slip. */
const BEFORE_SLIP = 'slip.before';

/** What the figures and activities of one page share. */
export class Lesson<I extends Input = Input, P extends Posed<I> = Problem<I>> {
  readonly id: string;
  readonly title: string;
  readonly activities: LessonData['activities'];
  readonly problem: P;
  readonly listings: Listings;
  readonly players: Record<string, Player>;
  input: I;
  /** Why the link could not be read, and the figure that says so. */
  brokenLink: { method: string; refusal: Refusal } | undefined = $state.raw();
  /** The exercise, once it has been on show. */
  seed: number | undefined = $state();
  /** How far the activities have got on this input. */
  notes: Notes = $state.raw({});
  /** The id of the part of the page that the reader last used or went to. */
  at: string | undefined;
  /** The figure that the reader last used. */
  private method: string | undefined;
  private isOpen = false;

  constructor(
    { id, title, activities, problem, listings }: LessonData<P>,
    /** Told whenever the reader changes something that an address holds. */
    private readonly onuse: () => void = () => {},
  ) {
    this.id = id;
    this.title = title;
    this.activities = activities;
    this.problem = problem;
    this.listings = listings;
    this.input = $state.raw(this.problem.defaults);
    this.players = Object.fromEntries(
      Object.keys(problem.figures).map((method) => [method, new Player(() => this.use(method))]),
    );
  }

  /** Gives every figure a new input. `method` is the figure that it was typed in, if any. */
  enter(input: I, method?: string): void {
    this.setInput(input);
    this.use(method);
  }

  note(changes: Notes): void {
    this.notes = { ...this.notes, ...changes };
    this.use();
  }

  keepSeed(seed: number): void {
    this.seed = seed;
    if (!this.brokenLink) this.onuse();
  }

  /** Sets the page as a fragment says. What that leaves out stays as it is, unless `whole`. */
  open(hash: string, whole: boolean = false): Link {
    const { link, refusal } = readFragment(hash, this.problem);
    const isHeading = !holdsState(hash);
    const replacesWork = this.isOpen && !whole && link.slip;
    const before = replacesWork ? this.notes[BEFORE_SLIP] || this.work() : '';
    this.isOpen = true;
    const leadsTo = leadsToExercise(hash) ? activityId('Exercise') : figureId(link.method);
    this.at = isHeading
      ? hash.slice(1) || undefined
      : refusal
        ? figureId(link.method)
        : ((link.view ? undefined : link.at) ?? leadsTo);
    if (isHeading && !whole) return link;

    this.brokenLink = refusal && { method: link.method, refusal };
    this.method = isHeading ? undefined : link.method;
    this.setInput(link.input as I);
    this.seed = link.seed ?? this.seed;
    this.notes = { ...(whole ? {} : this.notes), [BEFORE_SLIP]: before, ...link.notes };
    for (const [method, player] of Object.entries(this.players)) {
      const position = method === link.method ? link : link.others?.[method];
      player.presenting = method === link.method && link.view === 'present';
      if (!position && !whole) continue;
      player.open(position?.step ?? 0);
      player.watch(position?.slip);
      player.predicting =
        position?.mode === 'predict' && !player.slip && canPredict(this.problem.figures[method]);
    }
    return link;
  }

  /** Shows the correct run alone. If a link to the slip replaced the reader's work, that returns. */
  leaveSlip(method: string): void {
    const player = this.players[method];
    const { presenting } = player;
    const [before, lasting] = [this.notes[BEFORE_SLIP], this.lastingNotes()];
    if (before) this.open(before, true);
    this.notes = { ...this.notes, ...lasting };
    player.watch(undefined);
    player.presenting = presenting;
    if (!before) player.open(0);
    this.use(method);
  }

  /** A link to one figure, whatever the reader has done in it. */
  linkTo(method: string, place: Partial<Link>): string {
    return this.fragment(method, { step: 0, mode: undefined, slip: undefined, ...place });
  }

  /** A link to one figure as it stands. */
  fragment(method: string, changes: Partial<Link> = {}): string {
    const view: Link['view'] = this.players[method].presenting ? 'present' : undefined;
    const link = { method, input: this.input, ...this.positionOf(method), view, seed: this.seed };
    return writeFragment({ ...link, ...changes }, this.problem);
  }

  /** The fragment that brings back all that the reader has done, and leads to the part `at`. */
  place(at: string | undefined = this.at): string {
    const method = this.method ?? this.problem.defaultMethod;
    const untouched = (): string =>
      writeFragment({ method, input: this.problem.defaults, step: 0 }, this.problem);
    if (!this.method && this.work() === untouched()) return at && at !== 'main' ? `#${at}` : '';
    return this.work(at === figureId(method) ? undefined : at);
  }

  /** Whether the page holds work that the fragment just opened does not. */
  outgrows(hash: string): boolean {
    if (this.brokenLink || !this.method) return false;
    const { link } = readFragment(hash, this.problem);
    const held = readFragment(this.place(), this.problem).link;
    const extra = ({ seed, notes, others }: Link): string => JSON.stringify([seed, notes, others]);
    return extra(held) !== extra(link);
  }

  private work(at?: string): string {
    const method = this.method ?? this.problem.defaultMethod;
    const others = Object.fromEntries(
      Object.keys(this.players)
        .filter((other) => other !== method)
        .map((other) => [other, this.positionOf(other)]),
    );
    return this.fragment(method, { others, notes: this.notes, at });
  }

  /** These alone do not depend on the input. */
  private lastingNotes(): Notes {
    return Object.fromEntries(
      Object.entries(this.notes).filter(([key]) => /^(rule|write|solution|present)\./.test(key)),
    );
  }

  private positionOf(method: string): FigurePlace {
    const { step, predicting, slip } = this.players[method];
    return { step, mode: predicting ? 'predict' : undefined, slip };
  }

  private setInput(input: I): void {
    const spelled = (each: I): string => JSON.stringify(writeInput(this.problem, each, 'link'));
    if (spelled(input) === spelled(this.input)) return;
    this.input = input;
    this.notes = this.lastingNotes();
    for (const player of Object.values(this.players)) player.reset();
  }

  private use(method?: string): void {
    this.brokenLink = undefined;
    if (method) [this.method, this.at] = [method, figureId(method)];
    this.onuse();
  }
}

const [getContext, setContext] = createContext<Lesson<Input, Posed>>();

export function setLesson<L extends Lesson<Input, Posed>>(lesson: L): L {
  setContext(lesson);
  return lesson;
}

/** The page's lesson. A problem's own component may say what its input is. */
export function getLesson<I extends Input = Input>(): Lesson<I> {
  return getContext() as unknown as Lesson<I>;
}
