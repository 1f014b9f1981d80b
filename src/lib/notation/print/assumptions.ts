import type { Translate } from '../../i18n/translate';
import type { Assumption, Measure } from '../analyse/assumptions';

function spelled({ kind, name, column }: Measure, index: string): string {
  const forms = { length: `len(${name})`, width: `len(${name}[${index}])`, sum: `sum(${name})` };
  const items = { items: `${name}[${index}]`, column: `${name}[${index}][${column}]` };
  return { ...forms, ...items, value: name, indexes: name }[kind];
}

/** As a clause, such as "no number in w is negative". */
export function assumptionInWords({ larger, smaller, by }: Assumption, t: Translate): string {
  const { kind, name } = larger;
  if (larger === smaller) return t('assume.rectangle', { name });
  if (!smaller && kind === 'indexes') return t('assume.indexes');
  if (!smaller && kind === 'items')
    return t(by ? 'assume.positive' : 'assume.notNegative', { name });
  const right = smaller ? spelled(smaller, 'y') + (by < 0 ? ` - ${-by}` : '') : String(by);
  const claim = `${spelled(larger, 'x')} ${smaller && by > 0 ? '>' : '>='} ${right}`;
  const indexes = ['x', 'y'].filter((index) => claim.includes(`[${index}]`));
  return indexes.length > 0 ? t('assume.every', { claim, indexes: indexes.join(', ') }) : claim;
}
