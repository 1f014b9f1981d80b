<!-- The whole table as a heat map, with a frame round the part in sight. -->
<script lang="ts">
  import { getLanguage } from '../../i18n/context';
  import type { Moment } from '../../trace/moment';
  import { heatScale } from './heat';
  import type { Position } from './plane';
  import type { SheetWindow } from './window';

  const {
    view,
    moment,
    onpan,
  }: { view: SheetWindow; moment: Moment; onpan: (origin: Position) => void } = $props();
  const { t } = getLanguage();

  const { plane, geometry, origin } = $derived(view);
  const [rows, columns] = $derived([plane.rows.length, plane.columns.length]);
  const width = $derived(Math.min(columns, plane.isRow ? 400 : 150));
  const height = $derived(Math.min(rows, 50));
  const table = $derived(moment.table);
  const colourOf = $derived(heatScale(table));
  let context: CanvasRenderingContext2D | null | undefined;
  const canvasState = $derived({ image: new ImageData(width, height), step: -Infinity, plane });

  /** Each pixel shows one of its cells. Neighbours pick differently, or stripes would alias. */
  function paintPixel(x: number, y: number): void {
    const shift = (x + y) % Math.floor(columns / width);
    const row = Math.ceil((y * rows) / height);
    const column = Math.ceil((x * columns) / width) + shift;
    const colour = colourOf(moment.value(plane.keyAt({ row, column })));
    canvasState.image.data.set(colour, (y * width + x) * 4);
  }

  function paint(canvas: HTMLCanvasElement): void {
    const [from, to] = [
      Math.min(canvasState.step, moment.step),
      Math.max(canvasState.step, moment.step),
    ];
    if (to - from === 1 && moment.changesOneCell(to)) {
      // One step changes one cell.
      const { row, column } = plane.positionOf(moment.outline(to).key);
      paintPixel(Math.floor((column * width) / columns), Math.floor((row * height) / rows));
    } else {
      for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) paintPixel(x, y);
    }
    canvasState.step = moment.step;
    context ??= canvas.getContext('2d');
    context?.putImageData(canvasState.image, 0, 0);
  }

  function point(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (event.buttons !== 1) return;
    const box = event.currentTarget.getBoundingClientRect();
    onpan({
      row: ((event.clientY - box.top) / box.height) * rows - geometry.rows / 2,
      column: ((event.clientX - box.left) / box.width) * columns - geometry.columns / 2,
    });
  }
</script>

<div
  class={['overview', { row: plane.isRow }]}
  role="img"
  aria-label={t('overview.label')}
  title={t('overview.label')}
  onpointerdown={point}
  onpointermove={point}
>
  <canvas {width} {height} {@attach paint}></canvas>
  <div
    class="frame"
    style:left="{((origin.column + geometry.columns / 2) / columns) * 100}%"
    style:top="{((origin.row + geometry.rows / 2) / rows) * 100}%"
    style:width="{(geometry.columns / columns) * 100}%"
    style:height="{(geometry.rows / rows) * 100}%"
  ></div>
</div>

<style>
  .overview {
    position: relative;
    flex: 0 1 12rem;
    min-width: 4rem;
    height: 50px;
    outline: 1px solid var(--edge);
    cursor: crosshair;
    touch-action: none;
  }
  .row {
    flex-basis: 34rem;
    height: 28px;
  }
  canvas {
    display: block;
    width: 100%;
    height: 100%;
    image-rendering: pixelated;
  }
  .frame {
    position: absolute;
    min-width: 7px;
    min-height: 7px;
    border: 1.5px solid var(--ink);
    outline: 1px solid var(--card);
    translate: -50% -50%;
    pointer-events: none;
  }
</style>
