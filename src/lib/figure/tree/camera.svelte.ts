import { extent, select, zoom, zoomIdentity, type ZoomTransform } from 'd3';
import type { Attachment } from 'svelte/attachments';
import type { TreeNode } from './layout';

/** Any smaller and the labels cannot be read, so the view pans instead. */
export const SMALLEST_FIT = 0.8;

interface Size {
  width: number;
  height: number;
}

/** Pans and zooms a tree: by itself to follow the run, or as the reader drags it. */
export class Camera {
  transform: ZoomTransform = $state.raw(zoomIdentity);
  /** The reader has moved the view. */
  moved: boolean = $state(false);
  private svg: SVGSVGElement | undefined;

  private readonly behaviour = zoom<SVGSVGElement, unknown>()
    .scaleExtent([0.3, 3])
    // A plain wheel or one finger scrolls the page, until the reader has chosen to zoom.
    .filter((event: WheelEvent & TouchEvent) => {
      if (event.type === 'wheel') return event.ctrlKey || event.metaKey;
      return event.type === 'touchstart' ? event.touches.length > 1 || this.moved : !event.button;
    })
    .clickDistance(4)
    .on('zoom', ({ transform, sourceEvent }) => {
      this.transform = transform;
      if (sourceEvent) this.moved = true;
    });

  readonly attach: Attachment<SVGSVGElement> = (svg) => {
    this.svg = svg;
    select(svg).call(this.behaviour).on('dblclick.zoom', null);
  };

  zoomBy(factor: number): void {
    this.moved = true;
    if (this.svg) this.behaviour.scaleBy(select(this.svg), factor);
  }

  sees(node: TreeNode, room: Size, margin: Size): boolean {
    const [x, y] = this.transform.apply([node.x, node.y]);
    const [dx, dy] = [margin.width / 2, margin.height / 2].map(
      (half) => half * this.transform.k - 6,
    );
    return x >= dx && x <= room.width - dx && y >= dy && y <= room.height - dy;
  }

  /** Shows all the nodes if they fit, and otherwise as many as it can round `focus`. */
  frame(nodes: TreeNode[], focus: TreeNode, room: Size, margin: Size): void {
    const [left = 0, right = 0] = extent(nodes, (node) => node.x);
    const [top = 0, bottom = 0] = extent(nodes, (node) => node.y);
    const [width, height] = [right - left + margin.width, bottom - top + margin.height];
    const fitted = Math.min(room.width / width, room.height / height, 1.25);
    const across = Math.max(SMALLEST_FIT, Math.min(room.width / width, 1));
    const k = this.moved ? this.transform.k : fitted < SMALLEST_FIT ? across : fitted;

    const centre = (middle: number, size: number, available: number, wanted: number): number => {
      const slack = Math.max(0, (size - available / k) / 2);
      return Math.max(middle - slack, Math.min(wanted, middle + slack));
    };
    const x = centre((left + right) / 2, width, room.width, focus.x);
    const y = centre((top + bottom) / 2, height, room.height, focus.y);
    const view = zoomIdentity
      .translate(room.width / 2, room.height / 2)
      .scale(k)
      .translate(-x, -y);
    if (this.svg) this.behaviour.transform(select(this.svg), view);
  }
}
