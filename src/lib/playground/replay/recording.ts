import * as v from 'valibot';
import type { Key, Value } from '../../trace/step';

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
type RawKey = v.InferOutput<typeof KeySchema>;

const isHeld = (item: unknown): boolean => typeof item === 'number' || v.is(HeldSchema, item);
const isKey = (item: unknown): boolean => typeof item === 'number' || v.is(KeySchema, item);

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
        keys: v.nullable(v.array(PartsSchema)),
        values: v.custom<Held[]>((values) => Array.isArray(values) && values.every(isHeld)),
      }),
    ),
    log: v.custom<unknown[]>((log) => Array.isArray(log) && log.length % 3 === 0),
    /** The run went on after the recording was full. */
    cut: v.boolean(),
  }),
  v.check(
    ({ sites, bindings, containers, log }) =>
      bindings.every(
        ([site, container]) => site in sites && (container === -1 || container in containers),
      ) &&
      containers.every(({ keys, values }) => !keys || keys.length === values.length) &&
      log.every((item, at) =>
        at % 3 === 0
          ? typeof item === 'number' && item in bindings
          : at % 3 === 1
            ? isKey(item)
            : isHeld(item),
      ),
  ),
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

export function eventAt({ log, bindings, sites }: Recording, index: number): Event {
  const [siteId, container] = bindings[log[3 * index] as number];
  const key = log[3 * index + 1] as RawKey;
  const event: Event = {
    siteId,
    site: sites[siteId],
    container,
    ...toContent(log[3 * index + 2] as Held),
  };
  if (typeof key === 'number') event.key = [key];
  else if (Array.isArray(key)) event.key = key;
  else if (key) [event.key, event.wrapped] = [[key.at], key.wrapped];
  return event;
}

/** What a container held when the code first used it. */
export function contentsOf({ containers }: Recording, container: number): [Key, Content][] {
  const { keys, values = [] } = containers[container] ?? {};
  return values.map((held, index) => [keys?.[index] ?? [index], toContent(held)]);
}
