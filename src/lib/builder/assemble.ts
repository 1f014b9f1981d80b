// Puts picked parts together, as a text in the notation.
import { wholeList } from '../notation/expression';
import { linesOf } from '../notation/parse/lines';
import { Source } from '../notation/parse/source';
import type { RuleParts } from './parts';
import type { Picks } from './picks';

/** Choices that are longer than this together get a line each. */
const ONE_LINE = 44;

/** What has not been picked is left out. */
export function assemble(parts: RuleParts, picks: Picks): string {
  const { base, order, answer } = picks;
  const lines = [
    parts.definitions,
    base && parts.base[base],
    generalCase(parts, picks),
    order && parts.order[order],
    answer && parts.answer[answer],
  ];
  return lines.filter(Boolean).join('\n');
}

function generalCase(parts: RuleParts, { choices, merge }: Picks): string {
  const cell = parts.state[parts.solution.state];
  const terms = choices.map((id) => parts.choices[id]);
  const listed = terms.join(', ');
  if (terms.length === 0) return `${cell} =`;
  if (terms.length === 1 && isOneValue(listed)) return `${cell} = ${listed}`;
  const inside = terms.length > 1 && listed.length > ONE_LINE ? `\n  ${terms.join(',\n  ')}\n` : listed;
  return `${cell} = ${merge ?? ''}(${inside})`;
}

/** There is nothing to combine in such a choice, and `max(x)` would take it for a list. */
function isOneValue(choice: string): boolean {
  const [{ value }] = linesOf(new Source(`terms = [${choice}]`)).equations;
  return wholeList(value) !== undefined;
}
