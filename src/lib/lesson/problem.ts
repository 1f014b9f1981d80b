import type { FigureSpec } from '../figure/spec';
import type { Tones } from '../figure/tone';
import type { Input, InputRules } from '../input/read-input';

/** What `src/lib/problems/<lesson>/problem.ts` exports. */
export interface Problem<I extends Input = Input> extends InputRules<I> {
  /** Each is named by the message `preset.<id>`. */
  presets: Record<string, I>;
  /** A small input, made with a source of numbers from 0 up to 1. */
  random(draw: () => number): I;
  /** By method. Each is named by the message `<method>.title`. */
  figures: Record<string, FigureSpec<I>>;
  defaultMethod: string;
  /** The colour that follows each role through picture, explanation and code. */
  tones: Tones;
}
