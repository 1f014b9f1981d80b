import { untrack } from 'svelte';
import { fit, type Geometry, type Needs } from './geometry';

/** The overview's height, and a scrollbar's thickness. */
const BAR = 58;
const SCROLLBAR = 12;
/** The overview gives way rather than leave fewer rows in sight than this. */
const FEWEST_ROWS = 4;
/** It lets a figure be drawn for print before it has ever been measured. */
const GUESS = { width: 640, height: 300 };

/** How much room a sheet has, and how its table fits there. */
export class Fitting {
  room: { width: number; height: number } = $state.raw(GUESS);
  zoom: number = $state(1);
  /** Some of the table is out of sight. */
  readonly outgrows: boolean;
  /** The height that is kept for the overview. */
  readonly bar: number;
  /** The size of the drawing. */
  readonly width: number;
  readonly height: number;
  readonly geometry: Geometry;

  constructor(needs: () => Needs) {
    const roomy = $derived(fit(needs(), this.room.width, this.room.height));
    this.outgrows = $derived(roomy.rows < needs().rows || roomy.columns < needs().columns);
    // On a phone, an overview may leave too little room for the cells.
    const isRoomy = (): boolean => {
      const { width, height } = this.room;
      const { rows } = fit(needs(), width, height - BAR - SCROLLBAR);
      const hasRows = rows >= Math.min(FEWEST_ROWS, needs().rows);
      return this.room !== GUESS && height > 230 && width > 300 && hasRows;
    };
    this.bar = $derived(this.outgrows && isRoomy() ? BAR : 0);
    this.width = $derived(this.room.width - (this.outgrows ? SCROLLBAR : 0));
    const scrollsAcross = $derived(
      this.outgrows &&
        fit(needs(), this.width, this.room.height, this.zoom).columns < needs().columns,
    );
    this.height = $derived(this.room.height - this.bar - (scrollsAcross ? SCROLLBAR : 0));
    this.geometry = $derived(fit(needs(), this.width, this.height, this.outgrows ? this.zoom : 1));
  }

  /** Attach this to the element that the sheet must fill. */
  readonly measure = (element: HTMLElement): (() => void) => {
    const read = (): void => {
      const { clientWidth: width, clientHeight: height } = element;
      const changed = width !== this.room.width || height !== this.room.height;
      if (width > 0 && changed) this.room = { width, height };
    };
    untrack(read);
    const observer = new ResizeObserver(read);
    observer.observe(element);
    return () => observer.disconnect();
  };
}
