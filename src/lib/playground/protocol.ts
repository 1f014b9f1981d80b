import * as v from 'valibot';
import { type Answer, rightsOf } from './check/reference';
import { LIMITS } from './limits';
import { PackedSchema } from './replay/recording';
import type { Program } from './stored-draft';

/** JSON, then a recording's numbers and its things. */
export type Reply = [text: string, bytes: Uint8Array, things: string[]];

/**
 * Sends a request to the sandbox and gives its reply, which the learner's code can forge. `seconds`
 * is the time for each call, if that is less than the limit.
 */
export type Ask = (request: string, seconds?: number) => Promise<Reply>;

/** There is nothing to run yet: the starter is untouched, or Check under Other lacks what it needs. */
export const UNREADY = ['blank', 'unnamed', 'pythonOnly'] as const;
type Unready = (typeof UNREADY)[number];
type Ended = 'user' | 'time' | 'stack' | 'crash';

/** A request that ended without a reply that we can use. Each has the message `stop.<reason>`. */
export class Stopped extends Error {
  constructor(
    readonly reason: Ended | 'missing' | 'long' | 'Java' | 'C++' | Unready,
    /** What had been printed by then, and how many calls had begun. */
    readonly heard = { output: '', calls: 0 },
  ) {
    super(reason);
  }
}

const ReplySchema = v.tuple([
  v.pipe(v.string(), v.maxLength(20_000_000)),
  v.instance(Uint8Array),
  v.array(v.string()),
]);

/** These say that the code cannot run here as it is, not that its method is wrong. */
export const UNRUNNABLE = [
  ...(['syntax', 'python2', 'lineNumbers', 'package', 'module', 'input'] as const),
  ...(['entry', 'call', 'unknownName', 'mainBlock'] as const),
  ...(['function', 'same', 'noResult'] as const),
];
const Printed = v.pipe(v.string(), v.maxLength(2 * LIMITS.output + 1));
const FIELDS = ['call', 'brute', 'random'] as const;
const FaultSchema = v.object({
  cause: v.picklist([
    ...UNRUNNABLE,
    ...(['recursion', 'stack', 'memory', 'output', 'time', 'float', 'exception'] as const),
  ]),
  line: v.nullable(v.number()),
  detail: v.pipe(v.string(), v.maxLength(1000)),
  /** Under "Other": each field that has an unknown name, and the functions that there are. */
  names: v.optional(
    v.object({
      stale: v.pipe(
        v.array(v.object({ field: v.picklist(FIELDS), name: Printed })),
        v.maxLength(FIELDS.length),
      ),
      functions: v.array(Printed),
    }),
  ),
});
const FoundSchema = v.union([v.object({ name: Printed }), v.object({ fault: FaultSchema })]);
const OutcomeSchema = v.object({ value: v.optional(Printed), fault: v.optional(FaultSchema) });
const PlainRunSchema = v.object({ outcome: OutcomeSchema, output: Printed });
const RunSchema = v.object({ ...PlainRunSchema.entries, recording: PackedSchema });
const EditSchema = v.object({ line: v.number(), last: v.number(), text: v.string() });
const EditsSchema = v.object({ source: v.string(), edits: v.array(EditSchema) });
const TrialSchema = v.object({
  ...OutcomeSchema.entries,
  isRight: v.boolean(),
  output: v.optional(Printed),
});
const BatchSchema = v.object({ fault: v.optional(FaultSchema), outcomes: v.array(TrialSchema) });
const ComparisonSchema = v.variant('kind', [
  v.object({
    kind: v.literal('agree'),
    passed: v.number(),
    /** How many different inputs were left when time ran out. */
    untried: v.number(),
    draws: v.number(),
    isDrawingSlow: v.boolean(),
  }),
  v.object({
    kind: v.literal('broken'),
    part: v.picklist(['code', ...FIELDS]),
    fault: FaultSchema,
    given: v.optional(Printed),
  }),
  v.object({
    kind: v.literal('differ'),
    passed: v.number(),
    function: Printed,
    given: Printed,
    /** Whether the arguments, as they are printed, can be run. */
    isLiteral: v.boolean(),
    theirs: OutcomeSchema,
    right: Printed,
    leaks: v.boolean(),
  }),
]);

export type Comparison = v.InferOutput<typeof ComparisonSchema>;
export type Fault = v.InferOutput<typeof FaultSchema>;
export type Run = v.InferOutput<typeof RunSchema>;
export type PlainRun = v.InferOutput<typeof PlainRunSchema>;
/** New text for the lines from `line` to `last`. */
export type Edit = v.InferOutput<typeof EditSchema>;
export type Trial = v.InferOutput<typeof TrialSchema>;
type Batch = v.InferOutput<typeof BatchSchema>;

/** The function to call: its usual name, and how many arguments it takes. */
export interface EntryPoint {
  entry: string;
  arity: number;
  /** The places of the arguments that are written as lists, but are passed as binary trees. */
  trees?: number[];
}

/** Records one call. With an entry, `call` is its arguments; without, it is a whole expression. */
export function recordCall(
  ask: Ask,
  source: string,
  call: string,
  { entry, arity, trees, brute, random }: Partial<EntryPoint & Program> = {},
  isRecorded: boolean = true,
): Promise<Run> {
  const request = { kind: 'record', source, call, entry, arity, trees, brute, random, isRecorded };
  return exchange(ask, request, RunSchema);
}

/** The same for JavaScript, which is not recorded. */
export function runCall(
  ask: Ask,
  source: string,
  call: string,
  { entry, arity, trees }: Partial<EntryPoint> = {},
): Promise<PlainRun> {
  return exchange(ask, { kind: 'run', source, call, entry, arity, trees }, PlainRunSchema);
}

/** The function that a check will call. The code need not give it the usual name. */
export function findEntry(
  ask: Ask,
  source: string,
  { entry, arity }: EntryPoint,
): Promise<v.InferOutput<typeof FoundSchema>> {
  return exchange(ask, { kind: 'entry', source, entry, arity }, FoundSchema);
}

export interface TrialOptions {
  /** Loads the code anew first. */
  fresh: boolean;
  asPython2: boolean;
  /** Allows recursion as deep as the problem's limits need. */
  isLarge: boolean;
  /** For each call. */
  seconds: number;
}

type Cases = { call: string; answer: Answer }[];

const pairsOf = (cases: Cases): [call: string, answers: string[]][] =>
  cases.map(({ call, answer }) => [call, rightsOf(answer)]);

/** Tries cases for a short time, or until one fails. */
export function tryCases(
  ask: Ask,
  source: string,
  cases: Cases,
  { entry, arity, trees }: EntryPoint,
  options: TrialOptions,
): Promise<Batch> {
  const answered = v.check<Batch>(
    ({ fault, outcomes }) =>
      Boolean(fault) || (outcomes.length > 0 && outcomes.length <= cases.length),
  );
  const request = { kind: 'judge', source, cases: pairsOf(cases), entry, arity, trees, ...options };
  return exchange(ask, request, v.pipe(BatchSchema, answered), options.seconds);
}

/** Small changes to Python code, the likeliest first, and the tidied code that they apply to. */
export function listEdits(ask: Ask, source: string): Promise<v.InferOutput<typeof EditsSchema>> {
  return exchange(ask, { kind: 'edits', source }, EditsSchema);
}

/** For as many of the sources as a short time allows: whether it gets all the cases right. */
export function siftSources(
  ask: Ask,
  sources: string[],
  cases: Cases,
  { entry, arity, trees }: EntryPoint,
  seconds: number,
): Promise<boolean[]> {
  const request = { kind: 'sift', sources, cases: pairsOf(cases), entry, arity, trees, seconds };
  return exchange(ask, request, v.pipe(v.array(v.boolean()), v.minLength(1)), seconds);
}

/** Compares the function that `call` calls with the learner's brute force, on their random arguments. */
export function compare(ask: Ask, { code, call, brute, random }: Program): Promise<Comparison> {
  return exchange(ask, { kind: 'compare', source: code, call, brute, random }, ComparisonSchema);
}

async function exchange<T>(
  ask: Ask,
  request: object,
  schema: v.GenericSchema<unknown, T>,
  seconds?: number,
): Promise<T> {
  const reply = await ask(JSON.stringify(request), seconds);
  try {
    const [text, bytes, things] = v.parse(ReplySchema, reply);
    const body = JSON.parse(text);
    if (body.recording) Object.assign(body.recording, { bytes, things });
    return v.parse(schema, body, { abortEarly: true });
  } catch {
    throw new Stopped('crash');
  }
}
