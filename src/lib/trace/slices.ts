/** Short enough to leave time for a frame. */
const SLICE_MS = 10;

/**
 * Does long work a slice at a time, so that typing and scrolling go on. Work that fits in one
 * slice is done before this returns. Call the result to abandon the work.
 */
export function inSlices<T>(
  work: Generator<number, T, void>,
  ondone: (result: T) => void,
  onprogress: (done: number) => void = () => {},
  sliceMs: number = SLICE_MS,
): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;

  function slice(): void {
    const deadline = performance.now() + sliceMs;
    let round = work.next();
    while (!round.done && performance.now() < deadline) round = work.next();
    if (round.done) return ondone(round.value);
    onprogress(round.value);
    timer = setTimeout(slice);
  }

  slice();
  return () => clearTimeout(timer);
}

/** The same as a promise, which rejects if the work throws or the signal aborts. */
export function inSlicesUntil<T>(
  work: Generator<number, T, void>,
  signal?: AbortSignal,
): Promise<T> {
  return new Promise((resolve, reject) => {
    function* guarded(): Generator<number, void, void> {
      try {
        for (let round = work.next(); ; round = work.next()) {
          signal?.throwIfAborted();
          if (round.done) return resolve(round.value);
          yield round.value;
        }
      } catch (error) {
        reject(error);
      }
    }
    inSlices(guarded(), () => {});
  });
}

export function atOnce<T>(work: Generator<number, T, void>): T {
  let round = work.next();
  while (!round.done) round = work.next();
  return round.value;
}
