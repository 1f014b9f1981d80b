// A browser gives a worker no limit on memory, and ends the whole tab when it runs out. So the
// built-in ways to make a large collection count what they take.

const CELL_BYTES = 8;
/** A collection that grows an item at a time is counted in lots, at a size that suits a Map. */
const LOT = { items: 2 ** 16, bytes: 2 ** 16 * 64 };
const SIZED = /^(Array|ArrayBuffer|(Big)?(Int|Uint|Float)\d+(Clamped)?Array)$/;

/**
 * Makes this worker throw once a call has asked for more than so many bytes.
 * @param {number} mostBytes
 * @returns {() => void} Starts the count again, for the next call.
 */
export function limitMemory(mostBytes) {
  let taken = 0;
  /** @param {number} bytes */
  function take(bytes) {
    if (bytes > 0 && (taken += bytes) > mostBytes) throw new RangeError('Out of memory');
  }

  for (const name of Object.getOwnPropertyNames(globalThis).filter((each) => SIZED.test(each))) {
    const original = Reflect.get(globalThis, name);
    const cellBytes = original.BYTES_PER_ELEMENT ?? (name === 'Array' ? CELL_BYTES : 1);
    /** @type {(target: Function, given: unknown[], kind?: Function) => object} */
    const construct = (target, given, kind = target) => {
      if (given.length === 1 && typeof given[0] === 'number') take(given[0] * cellBytes);
      return Reflect.construct(target, given, kind === counted ? target : kind);
    };
    // `Array.from` makes its result through this constructor too.
    /** @type {Function} */
    const counted = new Proxy(original, {
      construct,
      apply: (target, _, given) => construct(target, given),
    });
    Reflect.set(globalThis, name, counted);
  }

  for (const [owner, method, size] of /** @type {const} */ ([
    [Array.prototype, 'push', 'length'],
    [Map.prototype, 'set', 'size'],
    [Set.prototype, 'add', 'size'],
  ])) {
    const original = Reflect.get(owner, method);
    /** @type {(this: Record<string, number>, ...given: unknown[]) => unknown} */
    const counted = function (...given) {
      const lots = Math.floor(this[size] / LOT.items);
      const result = original.apply(this, given);
      take((Math.floor(this[size] / LOT.items) - lots) * LOT.bytes);
      return result;
    };
    Reflect.set(owner, method, counted);
  }
  return () => void (taken = 0);
}
