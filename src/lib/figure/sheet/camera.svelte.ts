import { sameKey } from '../../trace/key';
import type { Moment } from '../../trace/moment';
import type { Spotlight } from '../spotlight';
import type { Fitting } from './fitting.svelte';
import type { Plane, Position } from './plane';
import { currentOf, follow, isInSight, settle, type SheetWindow } from './window';

/** What the camera is pointed at. */
interface Subject {
  moment: Moment;
  spotlight: Spotlight;
}

/** Which part of a table is in sight. It follows the run, and the reader can move it. */
export class Camera {
  readonly view: SheetWindow;
  readonly current: Position | undefined;
  /** The current cell is out of sight. */
  readonly lost: boolean;
  /** The reader has moved away, so play must not pull the view back. */
  away: boolean = false;
  private wanted: Position = $state.raw({ row: 0, column: 0 });

  constructor(
    private readonly fitting: Fitting,
    plane: () => Plane,
    private readonly subject: () => Subject,
  ) {
    this.view = $derived.by(() => {
      const whole = { plane: plane(), geometry: fitting.geometry };
      return { ...whole, origin: settle(whole, this.wanted) };
    });
    this.current = $derived(currentOf(plane(), subject().spotlight));
    this.lost = $derived(Boolean(this.current && !isInSight(this.view, this.current)));
  }

  /** Shows the current cell, and the cells that it reads if they fit. */
  showCurrent(): void {
    const { view, current } = this;
    const { moment, spotlight } = this.subject();
    this.away = false;
    if (current) {
      const reads = spotlight.arrows
        .filter(({ to }) => sameKey(spotlight.asked ?? spotlight.key, to))
        .map(({ from }) => view.plane.positionOf(from));
      this.moveTo(follow(view, current, reads));
    } else if (moment.step === 0) {
      // Before the first step, the view waits where that step will be.
      this.moveTo(follow(view, view.plane.positionOf(moment.outline(1).key)));
    }
  }

  /** Moves the view because the reader asked. */
  pan(origin: Position): void {
    this.moveTo(settle(this.view, origin));
    this.away = this.lost;
  }

  /** Brings a cell into sight because the reader asked. */
  reveal(cell: Position): void {
    this.pan(follow(this.view, cell));
  }

  /** Zooms about the middle of the view. */
  zoomTo(zoom: number): void {
    const { origin, geometry: before } = this.view;
    this.fitting.zoom = zoom;
    const after = this.fitting.geometry;
    this.moveTo({
      row: origin.row + (before.rows - after.rows) / 2,
      column: origin.column + (before.columns - after.columns) / 2,
    });
    if (!this.away) this.showCurrent();
  }

  private moveTo(position: Position): void {
    const { row, column } = this.view.origin;
    if (position.row !== row || position.column !== column) this.wanted = position;
  }
}
