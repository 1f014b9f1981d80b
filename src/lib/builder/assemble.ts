// Puts picked parts together, as a text in the notation.
import { type Expr, isClause } from '../notation/expression';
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
  const texts = choices.map((id) => parts.choices[id]);
  const listed = texts.join(', ');
  if (texts.length === 0) return `${cell} = `;
  // One plain term needs no combining, and `max(x)` would take it for a list.
  const [first, second] = termsIn(listed);
  if (!second && !isClause(first)) return `${cell} = ${listed}`;
  if (!merge) return `${cell} = # ${listed}`;
  const inside =
    texts.length > 1 && listed.length > ONE_LINE ? `\n  ${texts.join(',\n  ')}\n` : listed;
  return `${cell} = ${merge}(${inside})`;
}

/** A choice is one or more terms of a `min`, `max`, `sum`, `any` or `all`. */
export function termsIn(choices: string): Expr[] {
  return linesOf(new Source(`terms = [${choices}]`)).equations[0].value.parts;
}
