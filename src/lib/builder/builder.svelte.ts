import type { Tone, Tones } from '../figure/tone';
import type { Lesson } from '../lesson/lesson.svelte';
import type { Notes } from '../links/fragment';
import { progress } from '../progress/progress.svelte';
import { type Derivation, type Picks, type Stage, STAGES } from './derivation';
import { mergesLike } from './merges';
import type { Breakdown, Trial } from './trial';

const TONES: Tone[] = ['blue', 'orange', 'violet'];
const PREFIX = 'rule.';
export const MOST_HINTS = 2;

/** A learner's rule so far. It lives in the page's address and in storage, so all that is read is checked. */
export class Builder {
  readonly derivation: Derivation;
  /** The rule that was left here on an earlier visit. An address that holds one comes first. */
  private readonly left: Notes;

  constructor(
    private readonly lesson: Lesson,
    readonly trial: Trial,
  ) {
    this.derivation = trial.derivation;
    this.left = progress.ruleIn(lesson.id);
  }

  get picks(): Picks {
    const [[state], [base], [order], [answer]] = (
      ['state', 'base', 'order', 'answer'] as const
    ).map((stage) => this.picked(stage));
    const merge = mergesLike(this.derivation.solution.merge).find(
      (each) => each === this.read('merge')[0],
    );
    return { state, choices: this.picked('choices'), merge, base, order, answer };
  }

  /** Whether the address or storage holds a rule. */
  get isStarted(): boolean {
    return Object.values(this.notes).some(Boolean);
  }

  /** The rule so far: only what the learner has picked or was supplied. Empty until the state is right. */
  get text(): string {
    if (!this.hasState) return '';
    return STAGES.flatMap((stage) =>
      this.picked(stage).map((id) => this.derivation[stage][id].formula),
    ).join('\n');
  }

  /** Whether every question has been answered and has passed. */
  get isFinished(): boolean {
    return this.next === undefined;
  }

  /** The later questions are all about the right state, so they wait for it. */
  get hasState(): boolean {
    return this.picks.state === this.derivation.solution.state && this.hasPassed('state');
  }

  get stage(): Stage {
    if (!this.hasState) return 'state';
    return STAGES.find((each) => each === this.read('stage')[0]) ?? this.next ?? 'answer';
  }

  /** The first stage that is still to be got right. */
  get next(): Stage | undefined {
    return STAGES.find((stage) => !this.hasPassed(stage));
  }

  /** Whether there is a verdict on the rule as it stands. */
  get isTried(): boolean {
    return this.read('tried').length > 0 && this.isAnswered(this.stage);
  }

  get hints(): number {
    return Math.min(MOST_HINTS, this.read('hints').filter((each) => each === this.stage).length);
  }

  /** Whether the learner answered at least one question without Show me. */
  get isOwn(): boolean {
    return STAGES.some((each) => !this.isSupplied(each) && !this.read('shown').includes(each));
  }

  /** The answers that Show me took back, because they do not work with the one that it gave. */
  get reopened(): Stage[] {
    return STAGES.filter((each) => this.read('reopened').includes(each));
  }

  get tones(): Tones {
    return Object.fromEntries(
      this.picks.choices.slice(0, TONES.length).map((id, at) => [id, TONES[at]]),
    );
  }

  /** For any stage but the state, which is not run. */
  breakdown(): Breakdown | undefined {
    return this.trial.breakdownOf(this.picks);
  }

  isSupplied(stage: Stage): boolean {
    return Object.keys(this.derivation[stage]).length === 1;
  }

  picked(stage: Stage): string[] {
    const ids = Object.keys(this.derivation[stage]);
    const picked = this.isSupplied(stage) ? ids : ids.filter((id) => this.read(stage).includes(id));
    return stage === 'choices' ? picked : picked.slice(0, 1);
  }

  isAnswered(stage: Stage): boolean {
    return this.picked(stage).length > 0 && (stage !== 'choices' || this.picks.merge !== undefined);
  }

  hasPassed(stage: Stage): boolean {
    return (
      this.isSupplied(stage) || (this.isAnswered(stage) && this.read('passed').includes(stage))
    );
  }

  open(stage: Stage): void {
    this.write({ stage: [stage], tried: [], reopened: [] });
  }

  /** Changes this stage's answer, or the way in which the choices are combined. */
  pick(key: Stage | 'merge', ids: string[]): void {
    const { stage } = this;
    const passed = this.read('passed').filter((each) => each !== stage);
    this.write({ [key]: ids, stage: [stage], passed, tried: [], reopened: [] });
  }

  hint(): void {
    if (this.hints < MOST_HINTS) this.write({ hints: [...this.read('hints'), this.stage] });
  }

  show(): void {
    const { stage, derivation } = this;
    this.pick(stage, [derivation.solution[stage]].flat());
    if (stage === 'choices') this.pick('merge', [derivation.solution.merge]);
    this.write({ shown: this.with('shown', [stage]) });
    if (stage !== 'state') this.reopen(this.trial.clashesWith(stage, this.picks));
    this.try();
  }

  try(): void {
    const { stage, picks, derivation } = this;
    if (!this.isAnswered(stage)) return;
    const isState = stage === 'state';
    const passes = isState ? picks.state === derivation.solution.state : !this.breakdown();
    const tried = isState ? [stage] : STAGES.filter((each) => this.isAnswered(each));
    const passed = this.with('passed', passes ? tried : []);
    this.write({ stage: [stage], tried: ['1'], step: [], passed });

    if (!passes || this.next) return;
    this.lesson.note({ 'solution.open': '1' });
  }

  restart(): void {
    const keys = Object.keys(this.notes).map((key) => key.slice(PREFIX.length));
    this.write(Object.fromEntries(keys.map((key) => [key, []])));
  }

  read(key: string): string[] {
    return this.notes[PREFIX + key]?.split(',').filter(Boolean) ?? [];
  }

  private get notes(): Notes {
    const own = Object.entries(this.lesson.notes).filter(([key]) => key.startsWith(PREFIX));
    return own.length > 0 ? Object.fromEntries(own) : this.left;
  }

  private reopen(stages: Stage[]): void {
    const keys = stages.includes('choices') ? [...stages, 'merge'] : stages;
    const passed = this.read('passed').filter((each) => !keys.includes(each));
    this.write({ ...Object.fromEntries(keys.map((key) => [key, []])), passed, reopened: stages });
  }

  /** The stages that a note lists, and these too. */
  private with(key: string, more: string[]): string[] {
    return STAGES.filter((stage) => this.read(key).includes(stage) || more.includes(stage));
  }

  write(changes: Record<string, string[]>): void {
    const changed = Object.entries(changes).map(([key, ids]) => [PREFIX + key, ids.join(',')]);
    this.lesson.note({ ...this.notes, ...Object.fromEntries(changed) });
    progress.keepRule(this.lesson.id, this.notes);
  }
}
