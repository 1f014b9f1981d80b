import { isNumeric, type Value } from '../values/value';

/** A value in full, with a true minus sign. No commas: on this site a comma separates numbers. */
export function exact(value: Value): string {
  return typeof value === 'string'
    ? value
    : String(value).replace('-', '−').replace('Infinity', '∞');
}

/** To three digits, two and one, for numbers of any size. They are slow to make, and seldom needed. */
let scientific: Intl.NumberFormat[] | undefined;

/** A value in at most `width` characters where that is possible: 1.15e18. */
export function shorten(value: Value, width: number): string {
  const full = exact(value);
  // Both are shortened or neither is, so that a table never mixes true with F.
  if (typeof value === 'boolean' && width < 'false'.length) return full[0].toUpperCase();
  if (full.length <= width) return full;
  if (!isNumeric(value)) return shortenText(full, width);
  scientific ??= [3, 2, 1].map(
    (digits) =>
      new Intl.NumberFormat('en', { notation: 'scientific', maximumSignificantDigits: digits }),
  );
  const forms = scientific.map((form) => form.format(value).toLowerCase().replaceAll('-', '−'));
  return forms.find((form) => form.length <= width) ?? forms[forms.length - 1];
}

/** Counts characters as a reader does, so that an emoji is never cut in half. */
function shortenText(text: string, width: number): string {
  const characters = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  return characters.length <= width ? text : `${characters.slice(0, width - 1).join('')}…`;
}

/** A value as it stands after an operator: 5 − (−3). */
export function operand(value: number | bigint): string {
  return value < 0 ? `(${exact(value)})` : exact(value);
}

/** A limit or a count of steps, where commas help: 1,000,000. */
export function grouped(count: number | bigint): string {
  const text = Math.abs(Number(count)) < 1000 ? String(count) : count.toLocaleString('en');
  return text.replace('-', '−');
}

/** A list, with its middle left out if it has more than `most` items. */
export function listed(values: readonly Value[], most: number = 6): string {
  if (values.length <= most) return values.map(exact).join(', ');
  const side = Math.floor((most - 1) / 2);
  return [...values.slice(0, side), '…', ...values.slice(-side)].map(exact).join(', ');
}
