import type { Tone } from '../figure/tone';
import type { Lesson } from '../lesson/lesson.svelte';
import type { Notes } from '../links/fragment';
import { ROLES } from '../notation/run/recurrence';
import { progress } from '../progress/progress.svelte';
import { TONES } from '../whiteboard/views/explain';
import { assemble, termsIn } from './assemble';
import type { RuleParts } from './parts';
import { mergesLike, type Picks, type Topic, TOPICS } from './picks';
import type { Tester } from './tester';

const PREFIX = 'rule.';
/** The released key for the topic that is open. */
const OPEN = 'stage';
export const MOST_HINTS = 2;

/** A learner's rule so far. It lives in the page's address and in storage, so all that is read is checked. */
export class Builder {
  readonly parts: RuleParts;
  /** The rule that was left here on an earlier visit. An address that holds one comes first. */
  private readonly left: Notes;

  constructor(
    private readonly lesson: Lesson,
    readonly tester: Tester,
  ) {
    this.parts = tester.parts;
    this.left = progress.ruleIn(lesson.id);
  }

  get picks(): Picks {
    const [[state], [base], [order], [answer]] = (
      ['state', 'base', 'order', 'answer'] as const
    ).map((topic) => this.picked(topic));
    const merge = mergesLike(this.parts.solution.merge).find(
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
    const { picks } = this;
    // With an answer, the text would be run and drawn before it has a base case.
    const isEarly = this.isSupplied('answer') && !picks.base;
    return assemble(this.parts, isEarly ? { ...picks, answer: undefined } : picks);
  }

  /** Whether every question has been answered and has passed. */
  get isFinished(): boolean {
    return this.next === undefined;
  }

  /** The later questions are all about the right state, so they wait for it. */
  get hasState(): boolean {
    return this.picks.state === this.parts.solution.state && this.hasPassed('state');
  }

  get topic(): Topic {
    if (!this.hasState) return 'state';
    return TOPICS.find((each) => each === this.read(OPEN)[0]) ?? this.next ?? 'answer';
  }

  /** The first topic that is still to be got right. */
  get next(): Topic | undefined {
    return TOPICS.find((topic) => !this.hasPassed(topic));
  }

  /** Whether there is a verdict on the rule as it stands. */
  get isTried(): boolean {
    return this.read('tried').length > 0 && this.isAnswered(this.topic);
  }

  get hints(): number {
    return Math.min(MOST_HINTS, this.read('hints').filter((each) => each === this.topic).length);
  }

  /** Whether the learner answered at least one question without Show me. */
  get isOwn(): boolean {
    return TOPICS.some((each) => !this.isSupplied(each) && !this.read('shown').includes(each));
  }

  /** The answers that Show me took back, because they do not work with the one that it gave. */
  get reopened(): Topic[] {
    return TOPICS.filter((each) => this.read('reopened').includes(each));
  }

  /** The colour that a ticked choice has in the table: that of its first term. */
  toneOf(choice: string): Tone | undefined {
    const { choices } = this.picks;
    if (!choices.includes(choice)) return undefined;
    const before = choices.slice(0, choices.indexOf(choice));
    const place = before.flatMap((id) => termsIn(this.parts.choices[id])).length;
    return TONES[ROLES[place % ROLES.length]];
  }

  isSupplied(topic: Topic): boolean {
    return Object.keys(this.parts[topic]).length === 1;
  }

  picked(topic: Topic): string[] {
    const ids = Object.keys(this.parts[topic]);
    const picked = this.isSupplied(topic) ? ids : ids.filter((id) => this.read(topic).includes(id));
    return topic === 'choices' ? picked : picked.slice(0, 1);
  }

  isAnswered(topic: Topic): boolean {
    return this.picked(topic).length > 0 && (topic !== 'choices' || this.picks.merge !== undefined);
  }

  hasPassed(topic: Topic): boolean {
    return (
      this.isSupplied(topic) || (this.isAnswered(topic) && this.read('passed').includes(topic))
    );
  }

  open(topic: Topic): void {
    this.write({ [OPEN]: [topic], tried: [], reopened: [] });
  }

  /** Changes this topic's answer, or the way in which the choices are combined. */
  pick(key: Topic | 'merge', ids: string[]): void {
    const { topic } = this;
    const passed = this.read('passed').filter((each) => each !== topic);
    this.write({ [key]: ids, [OPEN]: [topic], passed, tried: [], reopened: [] });
  }

  hint(): void {
    if (this.hints < MOST_HINTS) this.write({ hints: [...this.read('hints'), this.topic] });
  }

  show(): void {
    const { topic, parts } = this;
    this.pick(topic, [parts.solution[topic]].flat());
    if (topic === 'choices') this.pick('merge', [parts.solution.merge]);
    this.write({ shown: this.with('shown', [topic]) });
    if (topic !== 'state') this.reopen(this.tester.clashesWith(topic, this.picks));
    this.try();
  }

  try(): void {
    const { topic, picks, parts } = this;
    if (!this.isAnswered(topic)) return;
    const isState = topic === 'state';
    const passes = isState ? picks.state === parts.solution.state : this.tester.passes(picks);
    const tried = isState ? [topic] : TOPICS.filter((each) => this.isAnswered(each));
    const passed = this.with('passed', passes ? tried : []);
    this.write({ [OPEN]: [topic], tried: ['1'], step: [], passed });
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

  private reopen(topics: Topic[]): void {
    const keys = topics.includes('choices') ? [...topics, 'merge'] : topics;
    const passed = this.read('passed').filter((each) => !keys.includes(each));
    this.write({ ...Object.fromEntries(keys.map((key) => [key, []])), passed, reopened: topics });
  }

  /** The topics that a note lists, and these too. */
  private with(key: string, more: string[]): string[] {
    return TOPICS.filter((topic) => this.read(key).includes(topic) || more.includes(topic));
  }

  write(changes: Record<string, string[]>): void {
    const changed = Object.entries(changes).map(([key, ids]) => [PREFIX + key, ids.join(',')]);
    this.lesson.note({ ...this.notes, ...Object.fromEntries(changed) });
    progress.keepRule(this.lesson.id, this.notes);
  }
}
