import { sum } from 'd3';
import * as v from 'valibot';
import type { Key, Value } from '../../trace/step';
import { LIMITS } from '../limits';

// What `python/tape.py` writes. The long arrays are checked by hand, which is far quicker.

export const ValueSchema = v.union([
  v.number(),
  v.string(),
  v.strictObject({ big: v.pipe(v.string(), v.regex(/^-?\d{1,1000}$/)) }),
]);
const PartsSchema = v.array(v.union([v.number(), v.string()]));
const HeldSchema = v.union([ValueSchema, v.null(), v.strictObject({ row: v.number() })]);
const KeySchema = v.union([
  v.number(),
  v.null(),
  PartsSchema,
  v.strictObject({ wrapped: v.number(), at: v.number() }),
]);

type Held = v.InferOutput<typeof HeldSchema>;

const isHeld = (item: unknown): boolean => typeof item === 'number' || v.is(HeldSchema, item);

const SiteSchema = v.object({
  kind: v.picklist(['read', 'row', 'items', 'write', 'slice', 'call', 'value', 'return', 'lap']),
  line: v.number(),
  text: v.string(),
  name: v.string(),
  loops: v.number(),
  literal: v.boolean(),
  guard: v.boolean(),
  template: v.string(),
  cached: v.boolean(),
});

export const RecordingSchema = v.pipe(
  v.object({
    sites: v.array(SiteSchema),
    bindings: v.array(v.tuple([v.number(), v.number()])),
    containers: v.array(
      v.object({
        length: v.pipe(v.number(), v.integer(), v.minValue(0)),
        keys: v.nullable(v.array(PartsSchema)),
        /** Just one, if all are the same. */
        values: v.custom<Held[]>((values) => Array.isArray(values) && values.every(isHeld)),
      }),
    ),
    /** Three numbers an event: a binding, an index and a value; or ~binding and a place in `extras`. */
    log: v.instance(BigInt64Array),
    extras: v.array(v.tuple([KeySchema, HeldSchema])),
    /** The run went on after the recording was full. */
    cut: v.boolean(),
  }),
  v.check(
    ({ sites, bindings, containers }) =>
      bindings.every(
        ([site, container]) => site in sites && (container === -1 || container in containers),
      ) &&
      sum(containers, ({ length }) => length) <= LIMITS.events &&
      containers.every(
        ({ length, keys, values }) =>
          (keys?.length ?? length) === length && [1, length].includes(values.length),
      ),
  ),
  v.check(({ bindings, log, extras }) => {
    for (let at = 0; at < log.length; at += 3) {
      const binding = Number(log[at]);
      if (
        binding < 0
          ? !((~binding) in bindings && Number(log[at + 1]) in extras)
          : !(binding in bindings)
      )
        return false;
    }
    return log.length % 3 === 0 && log.length <= 3 * LIMITS.events;
  }),
);

export type Recording = v.InferOutput<typeof RecordingSchema>;
export type Site = v.InferOutput<typeof SiteSchema>;

/** What a cell holds: a value, or a list or dict that is a row of cells. */
export interface Content {
  value?: Value;
  row?: number;
}

/** One thing that the learner's code did. */
export interface Event extends Content {
  /** Stands for the site and the container together. */
  binding: number;
  siteId: number;
  site: Site;
  /** −1 if it is not a list or a dict. */
  container: number;
  /** A call has its arguments here, and its result has none. */
  key?: Key;
  /** The negative index that was used, if one was. */
  wrapped?: number;
}

export function toValue(raw: v.InferOutput<typeof ValueSchema>): Value {
  return typeof raw === 'object' ? BigInt(raw.big) : raw;
}

function toContent(held: Held): Content {
  if (held === null) return {};
  return typeof held === 'object' && 'row' in held ? { row: held.row } : { value: toValue(held) };
}

export function eventCount({ log }: Recording): number {
  return log.length / 3;
}

export function eventAt({ log, extras, bindings, sites }: Recording, index: number): Event {
  const [tag, second] = [Number(log[3 * index]), Number(log[3 * index + 1])];
  const binding = tag < 0 ? ~tag : tag;
  const [siteId, container] = bindings[binding];
  const event: Event = { binding, siteId, site: sites[siteId], container };
  if (tag >= 0) {
    const value = log[3 * index + 2];
    return Object.assign(event, {
      key: [second],
      value: Number.isSafeInteger(Number(value)) ? Number(value) : value,
    });
  }

  const [key, held] = extras[second];
  Object.assign(event, toContent(held));
  if (typeof key === 'number') event.key = [key];
  else if (Array.isArray(key)) event.key = key;
  else if (key) [event.key, event.wrapped] = [[key.at], key.wrapped];
  return event;
}

/** What a container held when the code first used it. */
export function contentsOf({ containers }: Recording, container: number): [Key, Content][] {
  const { length = 0, keys, values } = containers[container] ?? {};
  return Array.from({ length }, (_, index) => [
    keys?.[index] ?? [index],
    toContent(values[index % values.length]),
  ]);
}

/** Whether the site writes a list of values that it works out, as in `dp[i][j] = [first, second]`. */
export function writesGroup({ kind, template }: Site): boolean {
  return kind === 'write' && /^\[[^[\]]*«[^[\]]*\]$/.test(template) && !template.includes(' for ');
}
