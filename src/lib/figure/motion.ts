import { easeCubicInOut, easeLinear, select, type Selection } from 'd3';
// Gives selections their .transition(), which tree-shaking would otherwise drop.
import 'd3-transition';
import { shorten } from '../i18n/numbers';
import type { RoutedArrow } from './Arrows.svelte';
import { type Box, HEAD_SHAPE } from './route';

type Shape = Selection<SVGElement, unknown, null, undefined>;
/** Draws one thing as it is at a share of the step's time. */
type Change = (now: number) => void;

/** Shares of a step's time: by when the arrows are drawn, and the values have arrived. */
const DRAWN = 0.3;
const ARRIVED = 0.75;

/**
 * Shows cause and effect over a picture that is already final: arrows draw from the cells read,
 * their values travel, the result lands. Call the result to stop at once. The shapes stay in the
 * layer then, and the next motion takes them over.
 */
export function play(
  node: SVGGElement,
  { arrows, landing }: { arrows: RoutedArrow[]; landing?: Box },
  time: number,
  onend: () => void,
): () => void {
  const layer = select<SVGElement, unknown>(node);
  const changes = [land(child(layer, 'g', 'landing'), landing, arrows.length > 0 ? ARRIVED : 0)];
  child(layer, 'g', 'carried')
    .selectChildren<SVGElement, unknown>()
    .data(arrows)
    .join('g')
    .each((arrow, index, groups) => changes.push(...carry(select(groups[index]!), arrow)));

  const draw: Change = (now) => changes.forEach((change) => change(now));
  draw(0);
  layer
    .transition()
    .duration(time)
    .ease(easeLinear)
    .tween('motion', () => draw)
    .on('end', onend);
  return () => layer.interrupt();
}

/** The shape of this class in `parent`, which is made if it is not there yet. */
function child(parent: Shape, tag: string, name: string): Shape {
  const found = parent.selectChild<SVGElement>(`.${name}`);
  return found.empty() ? parent.append<SVGElement>(tag).attr('class', name) : found;
}

/** A change that runs between two shares of the time. `draw` is told how far it has got. */
function during(start: number, end: number, draw: (share: number) => void): Change {
  let drawn: number | undefined;
  return (now) => {
    const share = Math.max(0, Math.min((now - start) / (end - start), 1));
    if (share !== drawn) draw(easeCubicInOut(share));
    drawn = share;
  };
}

function carry(group: Shape, { route, tone, dashed, value }: RoutedArrow): Change[] {
  group.attr('class', [tone, dashed && 'dashed'].filter(Boolean).join(' '));
  const shaft = child(group, 'path', 'shaft').attr('d', route.d);
  const head = child(group, 'path', 'head').attr('d', HEAD_SHAPE).attr('transform', route.head);

  const text = value === undefined ? '' : shorten(value, 7);
  const width = text.length * 7.5 + 12;
  const token = child(group, 'g', 'token');
  child(token, 'rect', 'token-box')
    .attr('x', -width / 2)
    .attr('y', -10)
    .attr('width', width)
    .attr('height', 20)
    .attr('rx', 10);
  child(token, 'text', 'token-value').text(text);

  // Dashes are given as shares of the path, because asking for its length would force a layout.
  const grow = during(0, DRAWN, (share) => {
    if (share < 1) shaft.attr('pathLength', 1).style('stroke-dasharray', `${share} 1`);
    else shaft.attr('pathLength', null).style('stroke-dasharray', null);
    head.attr('opacity', share < 1 ? 0 : 1);
  });
  const travel = during(DRAWN * 0.6, ARRIVED, (share) => {
    const isOnItsWay = value !== undefined && share < 1;
    token
      .attr('opacity', isOnItsWay ? Math.min(1, share * 12) : 0)
      .attr('transform', `translate(${route.at(share)})`);
  });
  return [grow, travel];
}

function land(group: Shape, box: Box | undefined, start: number): Change {
  group.attr('display', box ? null : 'none');
  if (!box) return () => {};
  const [cover, ripple] = ['cover', 'ripple'].map((name) =>
    child(group, 'rect', name)
      .attr('x', box.x)
      .attr('y', box.y)
      .attr('width', box.width)
      .attr('height', box.height)
      .attr('rx', 8),
  );
  return during(start, start + 1 - ARRIVED, (share) => {
    cover.attr('opacity', 1 - share);
    ripple.attr('stroke-width', 14 * share).attr('opacity', 0.5 * (1 - share));
  });
}
