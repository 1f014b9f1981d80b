/**
 * A key handler that acts on Enter. It stands in for a form, which a sandboxed frame may forbid.
 * An input method confirms its text with Enter too; Safari shows that only by the code 229.
 */
export function onEnter(act: () => void): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.key !== 'Enter' || event.isComposing || event.keyCode === 229) return;
    event.preventDefault();
    act();
  };
}
