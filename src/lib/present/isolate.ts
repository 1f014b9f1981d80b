/** Puts all the page but this element out of reach of the keyboard. Call the result to undo that. */
export function isolate(element: HTMLElement): () => void {
  const others: Element[] = [];
  for (let inner = element; inner !== document.body; inner = inner.parentElement as HTMLElement) {
    others.push(...[...(inner.parentElement?.children ?? [])].filter((each) => each !== inner));
  }
  const set = (inert: boolean): void =>
    others.forEach((each) => each.toggleAttribute('inert', inert));
  set(true);
  return () => set(false);
}
