import { untrack } from 'svelte';
import { fit, type Geometry, type Needs } from './geometry';

/** The overview's height, and a scrollbar's thickness. */
const BAR = 58;
const SCROLLBAR = 12;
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
    this.outgrows = $derived.by(() => {
      const { rows, columns } = fit(needs(), this.room.width, this.room.height);
      return rows < needs().rows || columns < needs().columns;
    });
    // Beside a tree on a phone, an overview would leave no room for the cells.
    const isRoomy = (): boolean =>
      this.room !== GUESS && this.room.height > 230 && this.room.width > 300;
    this.bar = $derived(this.outgrows && isRoomy() ? BAR : 0);
    this.width = $derived(this.room.width - (this.outgrows ? SCROLLBAR : 0));
    this.height = $derived(this.room.height - this.bar - (this.outgrows ? SCROLLBAR : 0));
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
