import { easeCubicInOut, select, type Selection } from 'd3';
// Gives selections their .transition(), which tree-shaking would otherwise drop.
import 'd3-transition';
import { shorten } from '../i18n/numbers';
import type { RoutedArrow } from './Arrows.svelte';
import { type Box, HEAD_SHAPE } from './route';

type Layer = Selection<SVGGElement, unknown, null, undefined>;

/** Shares of a step's time: by when the arrows are drawn, and the values have arrived. */
const DRAWN = 0.3;
const ARRIVED = 0.75;

/**
 * Shows cause and effect over a picture that is already final: arrows draw from the cells read,
 * their values travel, the result lands. Call the result to stop at once.
 */
export function play(
  node: SVGGElement,
  { arrows, landing }: { arrows: RoutedArrow[]; landing?: Box },
  time: number,
  onend: () => void,
): () => void {
  const layer = select(node);
  const stop = (): void => {
    layer.interrupt().selectAll('*').interrupt();
    node.replaceChildren();
  };

  if (landing) land(layer, landing, arrows.length > 0 ? time * ARRIVED : 0, time * (1 - ARRIVED));
  for (const arrow of arrows) carry(layer, arrow, time);
  layer
    .transition()
    .duration(time)
    .on('end', () => {
      stop();
      onend();
    });
  return stop;
}

function carry(layer: Layer, { route, tone, dashed, value }: RoutedArrow, time: number): void {
  const group = layer
    .append('g')
    .attr('class', [tone, dashed && 'dashed'].filter(Boolean).join(' '));
  const shaft = group.append('path').attr('class', 'shaft').attr('d', route.d);

  // Dashes are given as shares of the path, because asking for its length would force a layout.
  shaft
    .attr('pathLength', 1)
    .style('stroke-dasharray', '0 1')
    .transition()
    .duration(time * DRAWN)
    .styleTween('stroke-dasharray', () => (share) => `${share} 1`)
    .on('end', () => {
      shaft.attr('pathLength', null).style('stroke-dasharray', null);
      group
        .insert('path', '.token')
        .attr('class', 'head')
        .attr('d', HEAD_SHAPE)
        .attr('transform', route.head);
    });
  if (value === undefined) return;

  const text = shorten(value, 7);
  const width = text.length * 7.5 + 12;
  const token = group.append('g').attr('class', 'token').attr('opacity', 0);
  token
    .append('rect')
    .attr('x', -width / 2)
    .attr('y', -10)
    .attr('width', width)
    .attr('height', 20)
    .attr('rx', 10);
  token.append('text').text(text);
  token
    .transition()
    .delay(time * DRAWN * 0.6)
    .duration(time * (ARRIVED - DRAWN * 0.6))
    .ease(easeCubicInOut)
    .attrTween('opacity', () => (share) => String(Math.min(1, share * 12)))
    .attrTween('transform', () => (share) => `translate(${route.at(share)})`)
    .remove();
}

function land(layer: Layer, { x, y, width, height }: Box, delay: number, time: number): void {
  const box = (name: string): Selection<SVGRectElement, unknown, null, undefined> =>
    layer
      .append('rect')
      .attr('class', name)
      .attr('x', x)
      .attr('y', y)
      .attr('width', width)
      .attr('height', height)
      .attr('rx', 8);
  box('cover').transition().delay(delay).duration(time).attr('opacity', 0);
  box('ripple')
    .attr('stroke-width', 0)
    .attr('opacity', 0.5)
    .transition()
    .delay(delay)
    .duration(time)
    .attr('stroke-width', 14)
    .attr('opacity', 0);
}
