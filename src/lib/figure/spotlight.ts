import type { Moment } from '../trace/moment';
import type { Key, Value } from '../trace/step';
import type { Choice, Tone } from './spec';

export interface Arrow {
  from: Key;
  to: Key;
  /** What was read. */
  value: Value | undefined;
  /** The cell has changed since, so the arrow must say what it carried. */
  isStale?: boolean;
  tone?: Tone;
  /** Its choice lost. */
  dashed?: boolean;
  label?: string;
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
  tones: Record<string, Tone>,
  choices: Choice[] = [],
): Spotlight {
  const { current, table } = moment;
  if (current?.table !== table) return { arrows: [] };
  const reads = current.reads.filter((read) => read.table === table);
  const arrows = reads.map(({ key, value, role }): Arrow => {
    const choice = choices.find((candidate) => candidate.role === role);
    const dashed = choice?.taken === false;
    return {
      from: key,
      to: current.key,
      value,
      isStale: moment.value(key) !== value,
      tone: tones[role],
      dashed,
      label: choice?.arrow,
    };
  });
  return { key: current.key, arrows };
}
