/**
 * For a `$derived` that the reader's actions overwrite: it goes back to `start` whenever one of
 * the other arguments changes.
 */
export function resetOn<T>(start: T, ...causes: unknown[]): T {
  void causes;
  return start;
}
