import { quote, Refusal } from './refusal';

const OPEN = /[[{(]/g;
const CLOSE = /[\]})]/g;
/** A list in brackets, perhaps inside a call such as `np.array(…)` or after `new int[]`. */
const BRACKETED = /^(?:[a-z.]+\((?=\[)|new \w+\[\]\s*)?[[{(]([^[\]{}()]*)[\]})]\)?$/i;
const SEPARATOR = /[\s,;、|]+/;

/** Cuts a list into the words that should be numbers. In a link, a comma always separates. */
export function splitList(text: string, from: 'typed' | 'link'): string[] {
  const list = unwrap(text)
    .replace(/(?<=^|[\s,;、|])["'“‘]|["'”’](?=$|[\s,;、|])/g, ' ')
    .replace(/^[\s,;、|]+/, '');
  const words = list.split(SEPARATOR).filter(Boolean);
  if (words.length === 0) throw new Refusal('input.empty');
  if (/[,;、][^\S\n]*[,;、][^\S\n]*[+-]?\d/.test(list)) throw new Refusal('input.gap');
  if (from === 'typed') {
    refuseThousands(list);
    refuseDecimals(list);
  }
  return words;
}

function unwrap(text: string): string {
  const inside = BRACKETED.exec(text)?.[1];
  if (inside !== undefined) return inside;
  const opened = text.match(OPEN)?.length ?? 0;
  const closed = text.match(CLOSE)?.length ?? 0;
  if (opened > 1 && text.search(OPEN) === 0) throw new Refusal('input.manyLists');
  if (opened !== closed) throw new Refusal('input.bracket');
  const after = /^[[{(][^\]})]*[\]})][\s,;]*(.+)$/s.exec(text)?.[1];
  if (after) throw new Refusal('input.afterList', { text: quote(after) });
  return text;
}

function refuseThousands(list: string): void {
  // Nobody writes 0 as 000, and a narrow space has no other use between digits.
  const grouped = /(?<!\d)\d+([, \u00a0]0|\u202f\d)\d\d(?!\d)/.exec(list)?.[0];
  if (grouped) throw new Refusal('input.thousands', { text: quote(grouped) });

  // A page that is set with care keeps 1 500 together with a no-break or thin space.
  const bound = list.match(/\d+[\u00a0\u2007\u2009]\d+/g) ?? [];
  if (bound.length > 0 && !/\d[\u00a0\u2007\u2009](?!\d{3}(?!\d))\d/.test(list))
    throw new Refusal('input.thousands', { text: quote(String(bound[0])) });

  // In "1,500 2,300" the space separates, so the commas probably do not; so too in "5; 2 330".
  refuseGroups(list.split(/,?[\s;、|]+/), ',');
  if (!list.includes(',')) refuseGroups(list.split(/ *[;\t\n]+ */), '\\s');
}

/** In "7,50; 8,25" something else separates, so the commas are probably decimal marks. */
function refuseDecimals(list: string): void {
  const items = list.split(/ *[;\t|] */).filter(Boolean);
  const isPrices = /^(\d+,\d\d +)+\d+,\d\d$/.test(list);
  const decimal = /\d+,\d+/.exec(list)?.[0];
  if (
    decimal &&
    (isPrices || (items.length > 1 && items.every((item) => /^\d+(,\d+)?$/.test(item))))
  )
    throw new Refusal('input.decimal', { text: quote(decimal) });
}

/** Refuses items among which `mark` only ever groups three digits. */
function refuseGroups(pieces: string[], mark: string): void {
  const items = pieces.filter(Boolean);
  const marked = items.filter((item) => new RegExp(mark).test(item));
  const grouping = new RegExp(`^[+-]?\\d{1,3}(${mark}\\d{3})+(\\.0+)?$`);
  if (items.length > 1 && marked.length > 0 && marked.every((item) => grouping.test(item))) {
    throw new Refusal('input.thousands', { text: quote(marked[0]) });
  }
}
