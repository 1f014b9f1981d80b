/**
 * A step changes few of the things in a picture, but describes them all afresh. The function
 * that this gives puts back the last list's object wherever the new one says the same, so that an
 * `{#each}` has only the others to redraw. Items are objects with the same fields, or lists of them.
 */
export function keepUnchanged<T>(): (items: T[]) => T[] {
  let last: T[] = [];
  return (items) => (last = merged(last, items));
}

function merged<T>(old: T, now: T): T {
  if (!old) return now;
  if (Array.isArray(now)) {
    const before = old as unknown[];
    const items = now.map((item, index) => merged(before[index], item));
    const same = items.length === before.length && items.every((item, at) => item === before[at]);
    return same ? old : (items as T);
  }
  for (const name in now) if (now[name] !== old[name]) return now;
  return old;
}
