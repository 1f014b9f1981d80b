import { hasIdle, isIdle } from './idle';
import { pace, type Speed, speedsFor } from './pace';
import type { Recorded } from './recorded';
import type { Part } from './sheet/plane';
import type { Shown } from './spec';

const MOTION_MS = 750;
/** Faster than this, motion would only be a blur. */
const SHORTEST_MOTION_MS = 180;
/** One move skips no more steps than this, so that it answers at once. */
const LONGEST_SKIP = 50_000;

/** Where one figure is in its run, and how it moves. */
export class Player {
  /** Undefined until the figure has come into sight and its method has run. */
  recorded: Recorded | undefined = $state.raw();
  playing: boolean = $state(false);
  /** The reader is asked for each value before it shows. */
  predicting: boolean = $state(false);
  /** The figure fills the window. */
  presenting: boolean = $state(false);
  /** While presenting and predicting: the next cell is on show, without its value. */
  asking: boolean = $state(false);
  /** They must find each cell, and the cells that it reads, too. */
  harder: boolean = $state(false);
  /** Next, Back and Play pass over steps that change nothing. */
  skipping: boolean = $state(false);
  /** The id of the slip that runs beside the correct run. */
  slip: string | undefined = $state();
  /** The steps that an embed may show. */
  from: number = $state(0);
  to: number = $state(Infinity);
  /** What the sheet is showing of its table. */
  partInSight: Part | undefined = $state.raw();
  onShow: (() => Shown) | undefined = $state.raw();

  /** Kept as asked, because the run's length may not be known yet. */
  private wanted: number = $state(0);
  private wantedSpeed: Speed = $state(1);
  private movedByOne: boolean = $state(false);
  private timer: ReturnType<typeof setInterval> | undefined;

  readonly last: number = $derived(Math.min(this.to, this.recorded?.trace.length ?? Infinity));
  readonly first: number = $derived(Math.min(this.from, this.last));
  readonly step: number = $derived(Math.max(this.first, Math.min(this.wanted, this.last)));
  readonly speeds: Speed[] = $derived(speedsFor(this.recorded ? this.last - this.first : 0));
  readonly speed: Speed = $derived(this.speeds.includes(this.wantedSpeed) ? this.wantedSpeed : 1);
  readonly canSkip: boolean = $derived(
    this.recorded ? hasIdle(this.recorded, this.first, this.last) : false,
  );
  /** Never while predicting, where a skip would give answers away. */
  readonly skips: boolean = $derived(this.skipping && this.canSkip && !this.predicting);

  constructor(private readonly onmove: () => void = () => {}) {}

  /** How long the latest move may take to animate; 0 for not at all. */
  get motion(): number {
    const time = this.playing ? pace(this.speed, this.last).interval * 0.85 : MOTION_MS;
    return this.movedByOne && time >= SHORTEST_MOTION_MS ? Math.min(time, MOTION_MS * 1.5) : 0;
  }

  /** Goes to a step because the reader asked. */
  seek(step: number): void {
    this.pause();
    this.move(step);
  }

  /** Next or Back. */
  stepBy(direction: 1 | -1): void {
    this.pause();
    const asks = direction > 0 && this.presenting && this.predicting && this.step < this.last;
    if (this.asking && direction < 0) this.asking = false;
    else if (asks && !this.asking) this.asking = true;
    else this.advance(direction);
  }

  present(presenting: boolean): void {
    this.presenting = presenting;
    this.seek(this.step);
  }

  /** Goes to the step that a link names. */
  open(step: number): void {
    this.pause();
    this.wanted = step;
    this.asking = false;
    this.movedByOne = false;
  }

  show(part: Part): void {
    this.partInSight = part;
  }

  reset(): void {
    this.open(0);
    this.recorded = this.onShow = undefined;
  }

  /** Changes which run there is to step through. */
  watch(slip: string | undefined): void {
    if (slip === this.slip) return;
    this.slip = slip;
    this.recorded = this.onShow = undefined;
  }

  /** Goes to the end of this row or the next, or back to the end of the one before. */
  skipRound(direction: 1 | -1): void {
    const rounds = this.recorded?.trace.rounds ?? [];
    if (direction > 0) this.seek(rounds.find((end) => end > this.step) ?? this.last);
    else this.seek(rounds.findLast((end) => end < this.step) ?? this.first);
  }

  togglePredicting(): void {
    this.predicting = !this.predicting;
    // There is nothing left to predict at the end.
    this.seek(this.predicting && this.step === this.last ? this.first : this.step);
  }

  toggleSkipping(): void {
    if (this.canSkip && !this.predicting) this.skipping = !this.skipping;
  }

  toggle(): void {
    if (this.playing) return this.pause();
    this.playing = true;
    if (this.step === this.last) this.move(this.first);
    else this.advance(1);
    this.schedule();
  }

  pause(): void {
    clearInterval(this.timer);
    this.playing = false;
  }

  setSpeed(speed: Speed | undefined): void {
    this.wantedSpeed = speed ?? this.speed;
    this.schedule();
  }

  private schedule(): void {
    clearInterval(this.timer);
    if (!this.playing) return;
    const { interval, stride } = pace(this.speed, this.last - this.first);
    this.timer = setInterval(() => this.advance(stride), interval);
  }

  private advance(by: number): void {
    const from = Math.max(this.first, this.step - LONGEST_SKIP);
    const to = Math.min(this.last, this.step + LONGEST_SKIP);
    let step = this.step + by;
    while (this.skips && step > from && step < to && isIdle(this.recorded!, step))
      step += Math.sign(by);
    this.move(step);
  }

  private move(step: number): void {
    const before = this.step;
    this.asking = false;
    this.wanted = Math.max(this.first, Math.min(step, this.last));
    this.movedByOne = Math.abs(this.step - before) === 1;
    if (this.step === this.last) this.pause();
    this.onmove();
  }
}
