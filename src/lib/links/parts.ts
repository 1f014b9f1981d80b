// The parts of a page that a reader can be at: its top, headings, figures and activities.
// Each has the same id in every language.
const PARTS = 'main, main :is(h2, .figure, .activity)[id]:not(.activity *)';

export const figureId = (method: string): string => `figure-${method}`;
export const activityId = (name: string): string => `activity-${name}`;

/** The folded solution that hides an element, if one does. */
const foldOf = (element: Element): Element | null => element.closest('details:not([open])');

/** The part that the reader is looking at. The one `inUse` counts while enough of it shows. */
export function partInSight(inUse: string | undefined): { part: string; top: number } {
  const parts = [...document.querySelectorAll(PARTS)]
    .filter((each) => !foldOf(each))
    .map((element) => {
      const { top, bottom, height } = element.getBoundingClientRect();
      const shown = Math.min(bottom, innerHeight) - Math.max(top, 0);
      return { part: element.id, top, share: shown / Math.min(height, innerHeight) };
    });
  const { part, top } =
    parts.find(({ part, share }) => part === inUse && share > 0.5) ??
    parts.find(({ top }) => top >= 0 && top < innerHeight / 2) ??
    parts.findLast(({ top }) => top < 0) ??
    parts[0];
  return { part, top: Math.round(top) };
}

/** The id of the part that an element is in, or comes after. */
export function partOf(element: Element): string {
  const isPast = (part: Element): boolean =>
    !(element.compareDocumentPosition(part) & Node.DOCUMENT_POSITION_FOLLOWING);
  return [...document.querySelectorAll(PARTS)].findLast(isPast)?.id ?? 'main';
}

/** Shows a part where it stood before or, without `top`, as a link to it would. */
export function showPart(part: string, top?: number): void {
  const element = document.getElementById(part);
  if (!element) return;
  foldOf(element)?.setAttribute('open', '');
  if (top === undefined) element.scrollIntoView();
  else scrollBy(0, element.getBoundingClientRect().top - top);
  element.focus({ preventScroll: true });
  holdStill(part);
}

/** Activities near by change height as they load. Until the page is scrolled, this stays put. */
function holdStill(part: string): void {
  // The element may be replaced meanwhile, when it only kept the place of a figure.
  const topNow = (): number => document.getElementById(part)?.getBoundingClientRect().top ?? 0;
  const top = topNow();
  let scrolled = scrollY;
  const observer = new ResizeObserver(() => {
    if (scrollY !== scrolled) return observer.disconnect();
    scrollBy(0, topNow() - top);
    scrolled = scrollY;
  });
  observer.observe(document.body);
}
