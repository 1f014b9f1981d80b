import * as v from 'valibot';
import type { Value } from '../trace/step';
import { LIMITS } from './limits';
import { RecordingSchema, toValue, ValueSchema } from './replay/recording';

/** JSON, and the bytes of a recording's log. */
export type Reply = [text: string, log: Uint8Array];

/** Sends a request to Python and gives its reply. The learner's code can forge any reply. */
export type Ask = (request: string) => Promise<Reply>;

/** A request that ended without a reply that we can use. */
export class Stopped extends Error {
  constructor(readonly reason: 'user' | 'time' | 'recursion' | 'crash' | 'missing') {
    super(reason);
  }
}

const LONGEST_REPLY = 100_000_000;

const ReplySchema = v.tuple([
  v.pipe(v.string(), v.maxLength(LONGEST_REPLY)),
  v.instance(Uint8Array),
]);
const FaultSchema = v.object({
  cause: v.picklist([
    'syntax',
    'python2',
    'division',
    'lineNumbers',
    'package',
    'entry',
    'call',
    'recursion',
    'memory',
    'output',
    'exception',
  ]),
  line: v.nullable(v.number()),
  detail: v.pipe(v.string(), v.maxLength(1000)),
});
const OutcomeSchema = v.object({
  value: v.optional(v.pipe(ValueSchema, v.transform(toValue))),
  fault: v.optional(FaultSchema),
});
const RunSchema = v.object({
  outcome: OutcomeSchema,
  output: v.pipe(v.string(), v.maxLength(2 * LIMITS.output)),
  recording: RecordingSchema,
});
const BatchSchema = v.object({ fault: v.optional(FaultSchema), outcomes: v.array(OutcomeSchema) });

export type Fault = v.InferOutput<typeof FaultSchema>;
export type Outcome = { value?: Value; fault?: Fault };
export type Run = v.InferOutput<typeof RunSchema>;

/** The function to call: its usual name, and how many arguments it takes. */
export interface Entry {
  entry: string;
  arity: number;
}

/**
 * Records one call. With an entry, `call` is its arguments; without, it is a whole expression.
 * `careful` is slower, and keeps the reads of a statement that raises.
 */
export function recordCall(
  ask: Ask,
  source: string,
  call: string,
  { entry, arity }: Partial<Entry> = {},
  careful: boolean = false,
): Promise<Run> {
  return exchange(ask, { kind: 'record', source, call, entry, arity, careful }, RunSchema);
}

/** Makes as many of the calls as fit in a short time. `fresh` loads the code anew first. */
export function makeCalls(
  ask: Ask,
  source: string,
  calls: string[],
  { entry, arity }: Entry,
  fresh: boolean,
): Promise<v.InferOutput<typeof BatchSchema>> {
  const answered = v.check<v.InferOutput<typeof BatchSchema>>(
    ({ fault, outcomes }) =>
      Boolean(fault) || (outcomes.length > 0 && outcomes.length <= calls.length),
  );
  return exchange(
    ask,
    { kind: 'judge', source, calls, fresh, entry, arity },
    v.pipe(BatchSchema, answered),
  );
}

async function exchange<T>(
  ask: Ask,
  request: object,
  schema: v.GenericSchema<unknown, T>,
): Promise<T> {
  const reply = await ask(JSON.stringify(request));
  try {
    const [text, log] = v.parse(ReplySchema, reply);
    const body = JSON.parse(text);
    if (body.recording) body.recording.log = new BigInt64Array(log.slice().buffer);
    return v.parse(schema, body, { abortEarly: true });
  } catch {
    throw new Stopped('crash');
  }
}
