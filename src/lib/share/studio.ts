/**
 * A place out of sight to draw a file in, because styles exist only for what is in the page.
 * Notes and slides are mostly white, so it is always light.
 */
export function inStudio(): HTMLElement {
  const studio = document.body.appendChild(document.createElement('div'));
  studio.inert = true;
  studio.style.cssText =
    'position: fixed; top: 0; left: -9999px; color-scheme: light; forced-color-adjust: none';
  return studio;
}
