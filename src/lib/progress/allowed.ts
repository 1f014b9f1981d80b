/** The result, or undefined if the browser's storage is blocked or full. */
export function allowed<T>(act: () => T): T | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}

export function succeeds(act: () => void): boolean {
  return allowed(() => [act()]) !== undefined;
}
