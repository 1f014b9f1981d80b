import { create, max, sum } from 'd3';
import { wrap } from './wrap';

const SHAPE_STYLES = ['fill', 'stroke', 'stroke-width', 'stroke-dasharray'];
const TEXT_STYLES = [
  ...SHAPE_STYLES,
  'font-family',
  'font-size',
  'font-weight',
  'text-anchor',
  'dominant-baseline',
  'paint-order',
];
const PAGE_ATTRIBUTES = /^(class|style|role|tabindex|visibility|aria-|data-)/;
const MARGIN = 16;
const FONT_SIZE = 15;
const LINE = 23;

interface Panel {
  svg: SVGSVGElement;
  label: string | undefined;
}

/** Stacks drawings that are in the page into one file that needs no stylesheet, with a caption. */
export function compose(panels: Panel[], title: string, caption: string[]): string {
  const { fontFamily } = getComputedStyle(document.body);
  const inner = max(panels, ({ svg }) => svg.width.baseVal.value) ?? 0;
  const ruler = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
  ruler.font = `${FONT_SIZE}px ${fontFamily}`;
  // Another machine's font may be wider, so a line stops short.
  const fits = (line: string): boolean => ruler.measureText(line).width <= inner * 0.9;
  const captionLines = caption.flatMap((paragraph) => wrap(paragraph, fits));
  const width = inner + 2 * MARGIN;
  const height =
    sum(panels, ({ svg, label }) => svg.height.baseVal.value + MARGIN + (label ? LINE : 0)) +
    captionLines.length * LINE +
    2 * MARGIN;

  const file = create('svg')
    .attr('width', width)
    .attr('height', height)
    .attr('viewBox', `0 0 ${width} ${height}`);
  file.attr('role', 'img').attr('xml:lang', document.documentElement.lang);
  file.append('title').text(title);
  file.append('rect').attr('width', width).attr('height', height).attr('fill', '#fff');

  let y = MARGIN;
  function addLine(text: string, weight: string): void {
    file
      .append('text')
      .attr('x', width / 2)
      .attr('y', y + FONT_SIZE)
      .attr('font-family', fontFamily)
      .attr('font-size', FONT_SIZE)
      .attr('font-weight', weight)
      .attr('text-anchor', 'middle')
      .text(text);
    y += LINE;
  }
  for (const { svg, label } of panels) {
    if (label) addLine(label, 'bold');
    file
      .append(() => standalone(svg))
      .attr('x', (width - svg.width.baseVal.value) / 2)
      .attr('y', y);
    y += svg.height.baseVal.value + MARGIN;
  }
  for (const line of captionLines) addLine(line, 'normal');
  return new XMLSerializer().serializeToString(file.node() as SVGSVGElement);
}

/** A copy at rest, with the page's styles written into it. */
export function standalone(svg: SVGSVGElement): SVGSVGElement {
  svg.querySelector('.motion')?.replaceChildren();
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const originals = [svg, ...svg.querySelectorAll('*')];
  for (const [index, node] of [copy, ...copy.querySelectorAll('*')].entries()) {
    for (const name of node.getAttributeNames())
      if (PAGE_ATTRIBUTES.test(name)) node.removeAttribute(name);
    if (node.childElementCount > 0 || node.tagName === 'g') continue;
    const style = getComputedStyle(originals[index]);
    for (const name of node.tagName === 'text' ? TEXT_STYLES : SHAPE_STYLES) {
      // Not every program that opens SVG knows a transparent colour.
      node.setAttribute(name, style.getPropertyValue(name).replace('rgba(0, 0, 0, 0)', 'none'));
    }
  }
  return copy;
}
