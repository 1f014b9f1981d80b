import type { Component, Snippet } from 'svelte';
import type { Text, Translate } from '../i18n/translate';
import type { Input } from '../input/read-input';
import type { Difference } from '../recurrence/difference';
import type { Moment } from '../trace/moment';
import type { Method } from '../trace/method';
import type { Key } from '../trace/key';
import type { Trace } from '../trace/trace';
import type { Explanation } from './explanation';
import type { Sheet } from './sheet/sheet';
import type { Spotlight } from './spotlight';
import type { Tones } from './tone';

/** All that a figure may know when it describes one step. */
export interface Scene<I = Input> {
  input: I;
  moment: Moment;
  /** The method shown for comparison, at the same step. */
  compared?: Moment;
  /** Where the run first differs from that one. It may be at a later step. */
  difference?: Difference;
  t: Translate;
}

export interface TreeLabels {
  /** The most characters in a label. */
  width: number;
  label(key: Key): string;
  /** What the state is, in words. */
  describe(key: Key): string;
  /** Whether a finished call is one that the problem is looking for. */
  found?(key: Key): boolean;
  /** What is decided on the way down to this depth. */
  level?(depth: number): string;
}

export interface InspectorProps<I> {
  scene: Scene<I>;
  chosen: Key | undefined;
  /** The step that last wrote the chosen cell or, if none did, the step on show. */
  subject: Moment;
}

/** For two tables: `children` draws the figure's own, and the rest is about the other. */
export interface ComparisonProps {
  moment: Moment;
  sheet: Sheet;
  labels: [own: string, compared: string];
  tones: Tones;
  large: boolean;
  children: Snippet;
}

/** In predict mode: how the picture shows the step asked about, and who hears of a pick. */
export interface Asking {
  sheet: Sheet | undefined;
  spotlight: Spotlight;
  caption: Text | undefined;
  sentence: Text;
  onpick(key: Key): void;
}

/** What a figure is showing, for a picture of it. */
export interface Shown {
  scene: Scene;
  sheet: Sheet | undefined;
  spotlight: Spotlight;
  sentence: Text;
}

/** How a trace is shown. It has a sheet, a tree or both. */
export interface View<I = Input> {
  /** Where the picture stands in relation to the explanation. `stacked` has no code. */
  layout: 'beside' | 'above' | 'stacked';
  /** The tree and the sheet each need the whole width, so the reader sees one at a time. */
  takeTurns?: boolean;
  /** The most cards that a step has, so that the layout can hold still. Two, unless given. */
  cards?: 2 | 3;
  explain(scene: Scene<I>): Explanation;
  /** A line under the picture. */
  caption?(scene: Scene<I>): Text;
  /** The answer in words, for the last step. */
  verdict(scene: Scene<I>): Text;
  sheet?(scene: Scene<I>): Sheet;
  /** Shows the compared run as a second table. */
  comparison?: {
    /** Given here, so that a page which compares nothing does not load it. */
    Tables: Component<ComparisonProps>;
    /** The two labels say which table is which. */
    at(scene: Scene<I>): Pick<ComparisonProps, 'sheet' | 'labels'>;
  };
  tree?(scene: Scene<I>): TreeLabels;
  /** A tab beside the code that looks into the chosen cell, loaded when it is opened. */
  inspector?: { label: string; load(): Promise<{ default: Component<InspectorProps<never>> }> };
}

/** One method of a lesson, and how it is shown. */
export interface FigureSpec<I = Input> extends View<I> {
  run(...args: Parameters<Method<I>>): ReturnType<Method<I>>;
  /** A method to step alongside. */
  compared?(...args: Parameters<Method<I>>): ReturnType<Method<I>>;
  /** Which of its steps goes with one of the figure's own, if not the same. */
  alongside?(step: number): number;
  /** Looks through a finished run for the first cell that it gets wrong. */
  differenceIn?(trace: Trace, input: I): Generator<number, Difference | undefined, void>;
  /** Why this input is not run, if it is not. */
  tooLarge?(input: I, t: Translate): Text | undefined;
}
