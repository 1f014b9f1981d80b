/** Which cell of a table: its indexes, or the parts of a dictionary's key. */
export type Key = readonly (number | string)[];

/** A step asks this several times of every cell in sight, and a plain loop is the quickest. */
export function sameKey(a: Key | undefined, b: Key): boolean {
  if (a?.length !== b.length) return false;
  for (let index = 0; index < b.length; index++) if (a[index] !== b[index]) return false;
  return true;
}
