const DEEPEST = 8;
const MOST_ITEMS = 2000;

/**
 * A value as code would write it. JSON would turn Infinity into null, and cannot show a Map.
 * @param {unknown} value
 * @param {unknown[]} holders The objects that it lies in.
 * @returns {string}
 */
export function spelled(value, holders = []) {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value !== 'object' || value === null || value instanceof Error) return String(value);
  if (holders.includes(value) || holders.length === DEEPEST) return '…';

  /** @param {unknown} part */
  const inner = (part) => spelled(part, [...holders, value]);
  /** @type {<T>(items: Iterable<T>, spell: (item: T) => string) => string} */
  const listed = (items, spell) => {
    const texts = [];
    for (const item of items)
      if (texts.push(spell(item)) === MOST_ITEMS) return `${texts.join(', ')}, …`;
    return texts.join(', ');
  };
  if (value instanceof Map)
    return `Map {${listed(value, ([key, item]) => `${inner(key)} => ${inner(item)}`)}}`;
  if (value instanceof Set) return `Set {${listed(value, inner)}}`;
  if (Array.isArray(value) || ArrayBuffer.isView(value))
    return `[${listed(/** @type {unknown[]} */ (value), inner)}]`;
  return `{${listed(Object.entries(value), ([key, item]) => `${key}: ${inner(item)}`)}}`;
}
