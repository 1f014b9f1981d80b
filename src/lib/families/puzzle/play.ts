import type { Input } from '../../input/read-input';
import { getLesson } from '../../lesson/lesson.svelte';
import { progress } from '../../progress/progress.svelte';

/** The reader's moves in a puzzle. They are notes in the page's address, so they may be any text. */
export class Play<I extends Input = Input> {
  readonly lesson = getLesson<I>();

  /** `name` begins the puzzle's notes and messages, and is its id in progress. */
  constructor(readonly name: string) {}

  get input(): I {
    return this.lesson.input;
  }

  noted(key: string): string {
    return this.lesson.notes[`${this.name}.${key}`] ?? '';
  }

  listed(key: string): string[] {
    return this.noted(key).split(',');
  }

  /** A list is written with commas, for `listed` to read. */
  note(changes: Record<string, string | number | (string | number)[]>): void {
    const notes = Object.entries(changes).map(([key, value]) => [
      `${this.name}.${key}`,
      String(value),
    ]);
    this.lesson.note(Object.fromEntries(notes));
  }

  restart(): void {
    const own = Object.keys(this.lesson.notes).filter((key) => key.startsWith(`${this.name}.`));
    this.lesson.note(Object.fromEntries(own.map((key) => [key, ''])));
  }

  /** The reader asks for the answer, which `key` notes. That ends the puzzle too. */
  reveal(key: string, value: number = 1): void {
    this.note({ [key]: value });
    this.finish();
  }

  /** Earns the puzzle's tick. */
  finish(): void {
    progress.add(this.lesson.id, 'activity', this.name);
  }
}

/** All that a puzzle's frame needs, whatever the input is. */
export type AnyPlay = Omit<Play, 'lesson' | 'input'>;
