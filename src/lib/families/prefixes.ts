// Problems on two sequences, whose state is a prefix of each: the first i items and the first j.
import { range } from 'd3';
import type { Sheet } from '../figure/sheet/sheet';
import type { Scene, TreeLabels } from '../figure/spec';
import { exact } from '../i18n/numbers';
import type { Params } from '../i18n/translate';
import type { Filling } from '../recurrence/fill';
import { rising } from '../recurrence/order';
import type { State } from '../recurrence/recurrence';
import { pairTree } from './pictures';

/** A letter or a number. */
export type Item = string | number;
/** An input whose fields `N` are the two sequences. */
export type Sequences<N extends string> = Record<N, Item[]>;

export const EMPTY = '∅';
/** A longer prefix shows only its end, because that is what a step is about. */
const LONGEST_PREFIX = 9;
const SHOWN_END = 6;

/** A letter that would leave no ink is given a sign, or else its number. */
export function visible(item: Item = EMPTY): string {
  if (typeof item === 'number') return exact(item);
  if (item === ' ') return '␣';
  if (!/^[\s\p{Cc}\p{Cf}]+$/u.test(item)) return item;
  return `U+${item.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
}

export function prefix(items: Item[], length: number): string {
  const start = length > LONGEST_PREFIX ? length - SHOWN_END : 0;
  const between = typeof items[0] === 'number' ? ', ' : '';
  const shown = items.slice(start, length).map(visible).join(between);
  return start > 0 ? `…${shown}` : shown || EMPTY;
}

/** What such problems share. The field `down` runs down the side, and `across` along the top. */
export class Prefixes<N extends string> {
  constructor(
    readonly down: N,
    readonly across: N,
  ) {}

  /** One more row and one more column than there are items, for the empty prefixes. */
  readonly size = (input: Sequences<N>): number[] => [
    input[this.down].length + 1,
    input[this.across].length + 1,
  ];

  /** The whole table: the rows from the top, each from left to right. */
  readonly byRows = (input: Sequences<N>): Pick<Filling<never>, 'size' | 'order'> => {
    const [rows, columns] = this.size(input);
    return { size: [rows, columns], order: range(rows).map((i) => rising([i, 0], columns - 1)) };
  };

  /** For messages: a state's two prefixes, and their last items `a` and `b`. */
  readonly at = (input: Sequences<N>, [i, j]: State): Params => ({
    first: prefix(input[this.down], i),
    second: prefix(input[this.across], j),
    a: visible(input[this.down][i - 1]),
    b: visible(input[this.across][j - 1]),
  });

  readonly sheet = ({ input, t }: Scene<Sequences<N>>, state: State | undefined): Sheet => {
    const [down, across] = [input[this.down], input[this.across]];
    const j = state?.[1] ?? Infinity;
    return {
      columnName: 'j',
      // Beside its item, a row has no room for both a name and three digits.
      rowLabel: ([i]) => (down.length < 100 ? `i = ${i}` : String(i)),
      rowItem: ([i]) => visible(down[Number(i) - 1]),
      mark: { key: [down.length, across.length], label: t('cell.answer') },
      strip: {
        label: this.across,
        items: [EMPTY, ...across.map(visible)],
        aligned: true,
        look: (column) => (column === j ? 'active' : column < j ? 'plain' : 'spent'),
      },
    };
  };

  /** A call is described by the message `tree.prefixes`. */
  readonly tree = ({ input, t }: Scene<Sequences<N>>): TreeLabels =>
    pairTree([input[this.down].length, input[this.across].length], (key) =>
      t('tree.prefixes', this.at(input, key as State)),
    );
}
