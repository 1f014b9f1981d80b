import { Flow } from './flow';
import { Heap } from './heap';
import { type Packed, type Recording, STRIDE, unpack } from './recording';

/** A run, gone through once, so that any moment of it can be looked at. */
export interface Replay {
  recording: Recording;
  heap: Heap;
  flow: Flow;
}

export function* replay(packed: Packed): Generator<number, Replay, void> {
  const recording = yield* unpack(packed);
  const heap = new Heap(recording);
  const flow = new Flow(recording, heap);
  yield* heap.begin();
  for (let event = 0; event < recording.length; event++) {
    heap.apply(event);
    flow.apply(event);
    if (event % STRIDE === 0) yield event / recording.length;
  }
  yield* heap.verify();
  return { recording, heap, flow };
}
