import * as v from 'valibot';
import { LIMITS } from '../limits';

// What `python/pack.py` writes. Every key and value is a code: a small whole number stands for
// itself, and anything else for one of the things.

export const THING = 2 ** 31;
/** How much work is done between pauses. */
export const STRIDE = 4000;

const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const Span = v.tuple([whole, whole]);

/** `python/sites.py` says what these mean. */
const SiteSchema = v.object({
  kind: v.picklist([
    ...([
      'read',
      'row',
      'get',
      'each',
      'next',
      'write',
      'put',
      'drop',
      'default',
      'change',
    ] as const),
    ...(['use', 'set', 'item', 'pair', 'made', 'lap', 'catch'] as const),
    ...(['test', 'guard', 'letter'] as const),
    ...(['call', 'argument', 'enter', 'return', 'leave', 'result'] as const),
  ]),
  line: whole,
  text: v.string(),
  start: whole,
  name: v.string(),
  variable: whole,
  function: whole,
  feeds: whole,
  takes: whole,
  keeps: v.boolean(),
  formula: v.string(),
  formula_start: whole,
  operator: v.string(),
  partner: whole,
  indexes: v.array(v.string()),
  row: whole,
  position: whole,
  literal: v.boolean(),
  variables: v.array(whole),
  names: v.array(v.string()),
});

const ContainerSchema = v.object({
  kind: v.picklist(['list', 'dict', 'set']),
  /** Where its contents lie among the codes: before its first change, if any, and at the end. */
  first: v.optional(Span),
  last: Span,
});

/** A large number, a value as Python prints it, a tuple, a huge number, or a container. */
const ThingsSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(
    v.union([
      v.number(),
      v.string(),
      v.array(v.number()),
      v.object({ hex: v.pipe(v.string(), v.regex(/^-?[\da-f]+$/)) }),
      ContainerSchema,
    ]),
  ),
);

export const PackedSchema = v.object({
  /** The code as it ran, which may have been tidied. */
  source: v.string(),
  sites: v.array(SiteSchema),
  /** The size of a number in each lot of codes, and their count. */
  lots: v.array(v.tuple([v.picklist([4, 8]), whole])),
  events: v.pipe(whole, v.maxValue(4 * LIMITS.events)),
  bindings: whole,
  /** The run went on after the recording was full. */
  cut: v.boolean(),
  tooLarge: v.boolean(),
  bytes: v.instance(Uint8Array),
  things: v.array(v.string()),
});

export type Packed = v.InferOutput<typeof PackedSchema>;
export type Site = v.InferOutput<typeof SiteSchema>;
export type Container = v.InferOutput<typeof ContainerSchema>;
export type Thing = v.InferOutput<typeof ThingsSchema>[number];

/** What a run did, as numbered events. Each has a site, a container, a key and a value. */
export class Recording {
  readonly length: number;
  readonly sites: Site[];

  constructor(
    readonly packed: Packed,
    readonly codes: Float64Array,
    readonly things: Thing[],
  ) {
    this.length = packed.events;
    this.sites = packed.sites;
  }

  siteId(event: number): number {
    return this.codes[3 * this.length + this.codes[event]];
  }

  site(event: number): Site {
    return this.sites[this.siteId(event)];
  }

  container(event: number): number {
    return this.codes[3 * this.length + this.packed.bindings + this.codes[event]];
  }

  key(event: number): number {
    return this.codes[this.length + event];
  }

  setKey(event: number, key: number): void {
    this.codes[this.length + event] = key;
  }

  value(event: number): number {
    return this.codes[2 * this.length + event];
  }

  /** The keys and values that a container held. A list's keys are not stored. */
  *contents(
    kind: Container['kind'],
    [start, length]: [number, number],
  ): Generator<[number, number]> {
    const count = kind === 'list' ? length : length / 2;
    for (let at = 0; at < count; at++) {
      yield [
        kind === 'list' ? at : this.codes[start + at],
        this.codes[start + length - count + at],
      ];
    }
  }

  thing(code: number): Thing {
    return code < THING ? code : this.things[code - THING];
  }

  /** The items of a tuple; undefined for anything else. */
  tuple(code: number): number[] | undefined {
    const thing = this.thing(code);
    return Array.isArray(thing) ? thing : undefined;
  }
}

export function isContainer(thing: Thing): thing is Container {
  return typeof thing === 'object' && 'kind' in thing;
}

/** Throws if the reply makes no sense, which the learner's code could arrange. */
export function* unpack(packed: Packed): Generator<number, Recording, void> {
  const count = packed.lots.reduce((sum, [, length]) => sum + length, 0);
  if (count > packed.bytes.length) throw new RangeError('The recording is cut short');
  const codes = new Float64Array(count);
  let [at, byte] = [0, 0];
  for (const [size, length] of packed.lots) {
    const { buffer } = packed.bytes.slice(byte, (byte += size * length));
    codes.set(size === 4 ? new Int32Array(buffer) : new Float64Array(buffer), at);
    yield (at += length) / count;
  }
  const things: Thing[] = [];
  for (const lot of packed.things) {
    things.push(...v.parse(ThingsSchema, lot));
    yield 1;
  }
  return new Recording(packed, codes, things);
}
