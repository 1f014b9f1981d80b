// A piece of the page as one SVG file: its drawings, its boxes and its words, each where it stands.
import { create, groups } from 'd3';
import { standalone } from '../svg';

const FONT_STYLES = ['font-family', 'font-size', 'font-weight'];
const CLEAR = 'rgba(0, 0, 0, 0)';

export function copyAsSvg(root: Element, title: string): string {
  const { x, y, width, height } = root.getBoundingClientRect();
  const file = create('svg')
    .attr('width', width)
    .attr('height', height)
    .attr('viewBox', `0 0 ${width} ${height}`)
    .attr('role', 'img')
    .attr('xml:lang', document.documentElement.lang);
  file.append('title').text(title);
  file.append('rect').attr('width', width).attr('height', height).attr('fill', '#fff');
  const page = file.append('g').attr('transform', `translate(${-x},${-y})`);

  function copyText(node: Text, style: CSSStyleDeclaration): void {
    for (const { text, box } of linesOf(node)) {
      // Another machine's font may be wider, so each piece is held to its length.
      const line = page
        .append('text')
        .text(text)
        .attr('x', box.x)
        .attr('y', box.y + box.height / 2)
        .attr('textLength', box.width)
        .attr('lengthAdjust', 'spacingAndGlyphs')
        .attr('dominant-baseline', 'central')
        .attr('fill', style.color);
      for (const name of FONT_STYLES) line.attr(name, style.getPropertyValue(name));
    }
  }

  function copy(element: Element): void {
    if (!element.checkVisibility() && getComputedStyle(element).display !== 'contents') return;
    const [box, style] = [element.getBoundingClientRect(), getComputedStyle(element)];
    const hasBorder = parseFloat(style.borderLeftWidth) > 0;
    const shape =
      element instanceof SVGSVGElement
        ? page.append(() => standalone(element) as SVGElement)
        : (hasBorder || style.backgroundColor !== CLEAR) &&
          page
            .append<SVGElement>('rect')
            .attr('rx', style.borderTopLeftRadius)
            .attr('fill', style.backgroundColor.replace(CLEAR, 'none'))
            .attr('stroke', hasBorder ? style.borderLeftColor : 'none')
            .attr('stroke-dasharray', style.borderLeftStyle === 'dashed' ? '4 3' : null);
    if (shape)
      shape.attr('x', box.x).attr('y', box.y).attr('width', box.width).attr('height', box.height);
    if (element instanceof SVGSVGElement) return;

    for (const node of element.childNodes) {
      if (node instanceof Element) copy(node);
      else if (node instanceof Text) copyText(node, style);
    }
  }

  copy(root);
  return new XMLSerializer().serializeToString(file.node() as SVGSVGElement);
}

/** A text's lines, as the browser has broken them. */
function linesOf(node: Text): { text: string; box: DOMRect }[] {
  const boxOf = (from: number, to: number): DOMRect => {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].findLast(({ width }) => width > 0) ?? new DOMRect();
  };
  const marks = [...new Intl.Segmenter().segment(node.data)]
    .filter(({ segment }) => segment.trim())
    .map(({ index, segment }) => [index, index + segment.length]);
  return groups(marks, ([from, to]) => Math.round(boxOf(from, to).y)).map(([, line]) => {
    const [from, to] = [line[0][0], line[line.length - 1][1]];
    return { text: node.data.slice(from, to), box: boxOf(from, to) };
  });
}
