// What the editor shows of a board while its text is being typed.
import type { Fault, Span } from '../notation/fault';
import type { Board } from './board.svelte';
import { type Mark, optionMarks } from './marks';

/** A line is often wrong while it is being typed, so its fault is told only after a pause. */
const PATIENCE_MS = 500;

export class Typing {
  private isTyping: boolean = $state(false);
  private askedAbout: string | undefined = $state();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly board: Board,
    private readonly onedit: (text: string) => void,
    /** Whether a text is one that the page gave, with blanks. Its faults are told only when asked for. */
    private readonly isUnfinished: (text: string) => boolean = () => false,
  ) {}

  /** The fault to tell the reader of. */
  get told(): Fault | undefined {
    const { fault, text } = this.board;
    const isTime = !this.isTyping && (!this.isUnfinished(text) || this.askedAbout === text);
    return isTime && fault?.text === text ? fault.fault : undefined;
  }

  /** Whether the picture is that of the text as it stands. */
  get isFresh(): boolean {
    const { picture, text, fault } = this.board;
    return picture?.run.formula.text === text && !fault;
  }

  /** The case that the step uses. */
  get current(): Span | undefined {
    const { picture, player } = this.board;
    return this.isFresh && !player.predicting ? picture?.figure?.caseAt(player.step) : undefined;
  }

  get marks(): Mark[] | undefined {
    const { told, board } = this;
    if (this.isFresh && board.picture) return optionMarks(board.picture.run.formula, this.current);
    return told && (told.span ? [{ from: told.span.from, to: told.span.to, style: 'fault' }] : []);
  }

  /** The reader wants to know now what is wrong. */
  insist(): void {
    [this.isTyping, this.askedAbout] = [false, this.board.text];
  }

  edit(text: string): void {
    this.isTyping = true;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => (this.isTyping = false), PATIENCE_MS);
    this.onedit(text);
  }
}
