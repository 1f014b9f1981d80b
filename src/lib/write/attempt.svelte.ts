// A reader's attempt at one problem's recurrence: their draft, the help that they take, and its check.
import type { Builder } from '../builder/builder.svelte';
import type { Translate } from '../i18n/translate';
import { type Input, writeInput } from '../input/read-input';
import type { Lesson } from '../lesson/lesson.svelte';
import { fragmentOf, readFragment } from '../links/fragment';
import type { Program } from '../playground/stored-draft';
import { progress } from '../progress/progress.svelte';
import type { Board } from '../whiteboard/board.svelte';
import { Drafts } from '../whiteboard/drafts.svelte';
import { Checker } from '../whiteboard/verdict/checker.svelte';
import { withBuilt } from './built';
import type { Occasion } from './occasion';

export const HINTS = [1, 2, 3];
/** The note which says that a verdict is on show, so that a reload brings it back. */
const CHECKED = 'write.checked';
/** The note with the input that the reader chose, as a link would have it. */
const INPUT = 'write.input';

export interface Task {
  /** The page's. The board has one of its own, with the input that it draws. */
  lesson: Lesson;
  locale: string;
  t: Translate;
  board: Board;
  occasion: Occasion;
  /** Undefined for a problem that has no parts. */
  builder: Builder | undefined;
  /** The problem's own recurrence, and as much of it as the reader is given. */
  ours: string;
  starter: string;
}

export class Attempt {
  readonly drafts: Drafts = new Drafts();
  readonly checker: Checker;
  /** What the builder had built when it was last looked at. */
  private built = '';

  constructor(readonly task: Task) {
    this.checker = new Checker(task.board, task.locale);
  }

  /** What a cell means, in the reader's words. It is never judged. */
  get meaning(): string {
    return this.drafts.current?.draft.work.meaning ?? '';
  }

  /** The hints that have been asked for. */
  get hints(): number[] {
    return HINTS.filter((number) => this.task.occasion.hasHad(`hint-${number}`));
  }

  /** Whether a text is the starter, or just what the builder has made of a rule so far. */
  isUnfinished(text: string): boolean {
    const { builder, starter, t } = this.task;
    if (text === starter) return true;
    if (!builder || builder.isFinished) return false;
    return text === withBuilt(text, builder.text, [], t('write.typed'));
  }

  /** Opens on the reader's draft, or else on what they have built, or else on the starter. */
  open(): void {
    const { lesson, board, builder } = this.task;
    const input = lesson.notes[INPUT];
    if (input) this.checker.lesson.enter(readFragment(input, lesson.problem).link.input);
    this.built = builder?.text ?? '';
    if (this.built) board.write(this.built);
    this.recall();
    if (lesson.notes[CHECKED] && this.drafts.current) void this.check();
  }

  /** Takes in what other tabs have stored. */
  recall(): void {
    const { drafts, task } = this;
    progress.refresh();
    drafts.refresh();
    drafts.current?.draft.recall();
    if (!drafts.current) drafts.take(task.occasion.findDraft(drafts));
    this.follow();
  }

  /** Puts the draft's text on the board, if it has changed elsewhere. */
  follow(): void {
    const code = this.drafts.current?.draft.work.code;
    if (code !== undefined && code !== this.task.board.text) this.task.board.write(code);
  }

  edit(code: string): void {
    const { lesson, board } = this.task;
    this.keep({ code });
    board.write(code);
    if (lesson.notes[CHECKED]) lesson.note({ [CHECKED]: '' });
  }

  keep(changes: Partial<Program>): void {
    if (this.drafts.current) return this.drafts.current.draft.change(changes);
    const { board, occasion } = this.task;
    const { name, ...label } = occasion.draftLabel();
    this.drafts.begin(name, { code: board.text, call: '', meaning: '', ...label, ...changes });
  }

  keepInput(input: Input | undefined): void {
    const { lesson } = this.task;
    const note = input ? fragmentOf(writeInput(lesson.problem, input, 'link')).slice(1) : '';
    if (note !== (lesson.notes[INPUT] ?? '')) lesson.note({ [INPUT]: note });
  }

  hint(): void {
    const next = HINTS.find((number) => !this.hints.includes(number));
    if (next) this.task.occasion.recordHelp(`hint-${next}`);
  }

  takeBuilt(built: string): void {
    const { board, starter, t } = this.task;
    if (built === this.built) return;
    this.edit(withBuilt(board.text, built, [this.built, starter], t('write.typed')) || starter);
    this.built = built;
  }

  async check(): Promise<void> {
    const { lesson, board, builder, occasion } = this.task;
    if (!lesson.notes[CHECKED]) lesson.note({ [CHECKED]: '1' });
    if ((await this.checker.start())?.value !== 'pass') return;

    if (lesson.notes['solution.open']) occasion.recordHelp('solution');
    const isOnlyShown = builder?.isFinished && !builder.isOwn && board.text.includes(builder.text);
    if (!isOnlyShown) occasion.recordPass();
    lesson.note({ 'solution.open': '1' });
  }
}
