/** Which cell of a table: its indexes, or the parts of a dictionary's key. */
export type Key = readonly (number | string)[];

export function sameKey(a: Key | undefined, b: Key): boolean {
  return a?.length === b.length && a.every((part, index) => part === b[index]);
}
