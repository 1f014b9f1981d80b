import { operand } from '../../i18n/numbers';
import { eventAt, type Recording } from './recording';
import type { Origin } from './replay';

/** The right-hand side of a step's statement, with the values that it had. */
export function withValues(recording: Recording, { site: statement, event: end }: Origin): string {
  const values = new Map<number, string>();
  // Back to where the statement began, stepping over what happened inside its calls.
  for (let index = end - 1, depth = 0; index >= 0; index--) {
    const { site, siteId, key, value } = eventAt(recording, index);
    if (site.kind === 'call' && key) {
      if (--depth < 0) break;
    } else if (depth === 0) {
      if (site.kind === 'write' || site.kind === 'lap') break;
      if (value !== undefined && !values.has(siteId)) {
        values.set(siteId, typeof value === 'string' ? value : operand(value));
      }
    }
    if (site.kind === 'call' && !key) depth++;
  }

  const filled = statement.template.replace(/«(\d+)»/g, (blank, id: string) => {
    const site = recording.sites[Number(id)];
    // Inside a comprehension a site has many values, so its code says more.
    return (
      (site?.loops <= statement.loops ? values.get(Number(id)) : undefined) ?? site?.text ?? blank
    );
  });
  // A negative number needs its brackets only after an operator, or before a power.
  return filled.replace(/(?<=^|\(|, )\((−[\d.]+)\)(?! \*\*)/g, '$1');
}
