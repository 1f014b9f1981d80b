// The colours of a text: those of its syntax, and one for each option, as on the cards.
import type { Span } from '../notation/fault';
import type { Formula } from '../notation/formula';
import { joinsOf } from '../notation/joins';
import { roleOf } from '../notation/run/recurrence';
import { TONES } from './views/explain';

export interface Mark extends Span {
  style: string;
}

/** A case with one option is coloured only while it is in use. */
export function optionMarks({ tables }: Formula, current: Span | undefined): Mark[] {
  return tables.flatMap(({ cases, number }) =>
    cases.flatMap((each) =>
      joinsOf(each.value, number).flatMap((join) => {
        const isCurrent = each.from === current?.from;
        if (join.kind === 'only' && !isCurrent) return [];
        const marks = join.terms.map((expr) => ({
          from: expr.from,
          to: expr.to,
          style: `term ${TONES[roleOf(join, { expr })]}${isCurrent ? ' now' : ''}`,
        }));
        return marks.filter(({ from, to }) => to > from);
      }),
    ),
  );
}
