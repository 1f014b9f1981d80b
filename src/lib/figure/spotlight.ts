import type { Moment } from '../trace/moment';
import type { Key } from '../trace/key';
import type { Value } from '../values/value';
import type { Explanation } from './explanation';
import type { Tone, Tones } from './tone';

/** More arrows than this would hide the table, even in a step that has no cards. */
const MOST_ARROWS = 24;

export interface Arrow {
  from: Key;
  to: Key;
  /** What was read. */
  value: Value | undefined;
  /** The cell has changed since, so the arrow must say what it carried. */
  isStale?: boolean;
  tone?: Tone;
  /** Its option lost. */
  dashed?: boolean;
  label?: string;
  /** Its option has no card, so only its cell is marked. */
  isMinor?: boolean;
}

/** What a picture draws attention to. */
export interface Spotlight {
  key?: Key;
  /** In predict mode: the cell whose next value the reader is to give. */
  asked?: Key;
  arrows: Arrow[];
}

/** The cell of the current step, with an arrow for each read that it really made. */
export function spotlightOf(
  moment: Moment,
  tones: Tones,
  { cards = [], more = 0 }: Partial<Explanation> = {},
): Spotlight {
  const { current, table } = moment;
  if (current?.table !== table) return { arrows: [] };
  const arrows = current.reads.flatMap(
    ({ key, value, role, table: source }, index): Arrow[] | Arrow => {
      const card = cards.find(({ reads }) => reads.includes(index));
      if (source !== table) return [];
      return {
        from: key,
        to: current.key,
        value,
        isStale: moment.value(key) !== value,
        tone: tones[role],
        dashed: card?.taken === false,
        label: card?.arrow,
        isMinor: !card && (more > 0 || current.reads.length > MOST_ARROWS),
      };
    },
  );
  return { key: current.key, arrows };
}
