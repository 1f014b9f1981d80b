import { flushSync, mount, unmount } from 'svelte';
import Drawing from '../figure/sheet/Drawing.svelte';
import { fit, needsOf } from '../figure/sheet/geometry';
import type { Part, Plane } from '../figure/sheet/plane';
import type { Sheet } from '../figure/sheet/sheet';
import { describePart } from '../figure/sheet/window';
import type { Spotlight } from '../figure/spotlight';
import type { Translate } from '../i18n/translate';
import type { Moment } from '../trace/moment';
import { inStudio } from './studio';
import { compose } from './svg';
import { MOST } from './tabulate';

export interface SheetShot {
  moment: Moment;
  sheet: Sheet;
  spotlight: Spotlight;
  plane: Plane;
  part: Part;
}

/** A step as an SVG file: the tree as it is shown, the sheet drawn afresh with room to spare. */
export function picture(
  tree: SVGSVGElement | null,
  shot: SheetShot | undefined,
  words: { title: string; caption: string },
  context: Map<unknown, unknown>,
  t: Translate,
): string {
  const studio = inStudio();
  if (tree) studio.append(tree.cloneNode(true));
  const props = shot && propsFor(shot);
  const drawing = props && mount(Drawing, { target: studio, props, context });
  flushSync();

  const isCut =
    shot && shot.part.rows * shot.part.columns < shot.plane.rows.length * shot.plane.columns.length;
  const paragraphs = [words.caption, ...(props && isCut ? [describePart(props.view, t)] : [])];
  const file = compose([...studio.querySelectorAll('svg')], words.title, paragraphs);
  if (drawing) void unmount(drawing);
  studio.remove();
  return file;
}

function propsFor({ plane, part, ...shown }: SheetShot): Parameters<typeof Drawing>[1] {
  const all = needsOf(shown.moment.table, plane, shown.sheet);
  const needs = {
    ...all,
    rows: part.rows,
    columns: part.columns,
    earlier: Math.min(all.earlier, MOST),
  };
  const width = Math.max(560, 130 + part.columns * Math.max(58, needs.characters * 9 + 28));
  const room = needs.isRow
    ? 310 + needs.earlier * (needs.earlierAreTable ? 44 : 8)
    : 110 + part.rows * 64;
  const geometry = fit(needs, width, room);
  return {
    ...shown,
    view: { plane, geometry, origin: part },
    width,
    height: Math.ceil(geometry.bottom),
  };
}
