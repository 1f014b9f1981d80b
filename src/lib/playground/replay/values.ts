import type { Key } from '../../trace/key';
import type { Value } from '../../values/value';
import { isContainer } from './recording';
import type { Replay } from './replay';

/** A container or tuple is spelled out up to this many characters. */
const LONGEST = 200;

/** A whole number, or the value as Python prints it, just after the event `time`. */
export function valueOf(replay: Replay, code: number, time: number): Exclude<Value, boolean> {
  const thing = replay.recording.thing(code);
  if (typeof thing !== 'object') return thing;
  if ('hex' in thing) {
    return thing.hex[0] === '-' ? -BigInt(`0x${thing.hex.slice(1)}`) : BigInt(`0x${thing.hex}`);
  }
  let text = '';
  for (const piece of pieces(replay, code, time)) {
    text += piece;
    if (text.length > LONGEST) return `${text.slice(0, LONGEST)}…`;
  }
  return text;
}

/** A value as part of a key. Two that were cut short must still differ. */
export function partOf(replay: Replay, code: number, time: number): Key[number] {
  const value = valueOf(replay, code, time);
  if (typeof value !== 'string') return typeof value === 'bigint' ? String(value) : value;
  return value.endsWith('…') ? `${value} #${code}` : value;
}

function* pieces(replay: Replay, code: number, time: number): Generator<string, void, void> {
  const thing = replay.recording.thing(code);
  if (!Array.isArray(thing) && !isContainer(thing))
    return yield String(valueOf(replay, code, time));

  const kind = Array.isArray(thing) ? 'tuple' : thing.kind;
  const [open, close] = { tuple: '()', list: '[]', dict: '{}', set: '{}' }[kind];
  const entries = Array.isArray(thing) ? thing.entries() : replay.heap.entries(code, time);
  let count = 0;
  for (const [key, value] of entries) {
    yield count++ ? ', ' : open;
    if (kind === 'dict' || kind === 'set') yield* pieces(replay, key, time);
    if (kind === 'dict') yield ': ';
    if (kind !== 'set') yield* pieces(replay, value, time);
  }
  if (count === 0) yield kind === 'set' ? 'set()' : open + close;
  else yield kind === 'tuple' && count === 1 ? ',)' : close;
}
