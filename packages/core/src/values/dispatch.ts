import { InvalidArgumentError, RowsplitError, ValueError, WrongTypeError } from "../errors/errors.ts";
import { currentLanguage } from "../errors/language.ts";
import { opFor } from "./complex-forms.ts";
import { inferKnown, knownPartOf } from "./known.ts";
import { type Args, convertArguments, nameArguments, type Op, type OriginLookup } from "./op.ts";
import { reserveSeed, seedsNow, type TraceSeeds } from "./random-state.ts";
import { withValuesRead } from "./readable.ts";
import { TypeSpec } from "./type-spec.ts";
import { refuseUnsupportedDtypes } from "./unsupported-dtypes.ts";
import { Placeholder, type Value } from "./value.ts";
import { mapLeaves, mapValues, valuesIn } from "./walk.ts";
import { keepWritten } from "./written.ts";

/** A call that the user wrote. */
export interface Call {
  readonly op: Op;
  /** The converted arguments; as they were written, if converting them failed. */
  readonly args: Args;
  /** For a call that was replayed, the symbolic `args` of the step that was recorded when it was traced. */
  readonly tracedArgs?: Args;
}

/** A call that returned. */
export interface Step<Place = unknown> extends Call {
  readonly place: Place;
  readonly result: unknown;
}

export interface Recorder<Place = unknown> {
  /** Where in the source the call that now begins was written. */
  place(): Place;
  record(step: Step<Place>): void;
}

/** A call on symbolic values, kept to be replayed on real ones. */
export interface TracedCall extends Call {
  readonly outputs: readonly Value[];
  readonly spec: unknown;
  /** For a call that may draw random numbers. */
  readonly seeds: TraceSeeds | null;
}

let recorder: Recorder | null = null;
let tracedCalls: TracedCall[] | null = null;
/** How many ops are running, one inside another. Only a call made at depth 0 is the user's own. */
let depth = 0;
/** The op of the user's call that is now running. */
let usersOp: Op | null = null;
const failedCalls = new WeakMap<object, Call>();
const raisingCalls = new WeakMap<object, Call>();
/** Collects the calls that one composed op makes itself, which are those at this depth. */
let parts: { readonly depth: number; readonly steps: Step[] } | null = null;

/** Starts recording the user's calls, or stops with null. Returns the recorder that it replaces. */
export function setRecorder<Place>(next: Recorder<Place> | null): Recorder | null {
  const previous = recorder;
  recorder = next as Recorder | null;
  return previous;
}

/** The op that the user called, if the running one is only a part of it. */
export function enclosingOp(): Op | null {
  return depth > 1 ? usersOp : null;
}

/** The user's call that threw `error`, if one did. */
export function failedCallOf(error: unknown): Call | null {
  return failedCalls.get(error as object) ?? null;
}

/** The outermost call that `error` has left so far, whoever made it. */
export function raisingCallOf(error: RowsplitError): Call | null {
  return raisingCalls.get(error) ?? null;
}

/** Ties an error to a call that returned earlier and whose work was left for later. The first call blamed stays. */
export function blameCall(error: unknown, call: Call): void {
  if (error instanceof RowsplitError && !failedCalls.has(error)) failedCalls.set(error, call);
}

function atDepth<T>(level: number, body: () => T): T {
  const outer = depth;
  depth = level;
  try {
    return body();
  } finally {
    depth = outer;
  }
}

/** Runs a callback that the user passed to an op, whose calls are the user's own again. */
export function asUser<T>(callback: () => T): T {
  return atDepth(0, callback);
}

/** Runs ops that the user did not write, so that they leave no steps. */
export function unrecorded<T>(body: () => T): T {
  return atDepth(depth + 1, body);
}

/** Runs `body` unrecorded, adding each call that it makes itself to `steps`. */
export function collectingSteps<T>(steps: Step[], body: () => T): T {
  const outer = parts;
  parts = { depth: depth + 1, steps };
  try {
    return unrecorded(body);
  } finally {
    parts = outer;
  }
}

/** Runs `body`, adding each call that it makes on symbolic values to `calls`. */
export function collectingCalls<T>(calls: TracedCall[] | null, body: () => T): T {
  const outer = tracedCalls;
  tracedCalls = calls;
  try {
    return body();
  } finally {
    tracedCalls = outer;
  }
}

/** Whether the arguments that are now converted were written in Python, which tells `1.0` from `1`. */
export function literalsAreTyped(): boolean {
  return depth === 1 && currentLanguage() === "python";
}

/** Whether the code that now runs is the user's own, and not an op's. */
export function isUsersCode(): boolean {
  return depth === 0;
}

export function isTracing(): boolean {
  return tracedCalls !== null;
}

function runNow(op: Op, args: Args): unknown {
  return op.run(args, op.spec?.(args));
}

function whileBuilding<T>(rule: () => T): T {
  try {
    return rule();
  } catch (error) {
    if (!(error instanceof InvalidArgumentError)) throw error;
    // What a kernel would refuse at run time, TensorFlow refuses with one of Python's classes while it builds a graph.
    const Refusal = ["dtypes-differ", "wrong-dtype"].includes(error.diagnosis.code) ? WrongTypeError : ValueError;
    throw new Refusal(error.problem, error.diagnosis, error.exhibits);
  }
}

function refuseGaps(op: Op, written: Args): void {
  if (tracedCalls === null) refuseUnsupportedDtypes(op, written);
  else whileBuilding(() => refuseUnsupportedDtypes(op, written));
}

function traceCall(op: Op, args: Args, calls: TracedCall[]): unknown {
  const spec = whileBuilding(() => op.spec?.(args));
  const specs: unknown[] = [];
  mapLeaves(spec, (leaf) => specs.push(leaf));
  const known = collectingCalls(null, () => inferKnown(op, args, specs, (other) => runNow(op, other)));
  let output = 0;
  const result = mapLeaves(spec, (leaf) =>
    leaf instanceof TypeSpec ? leaf.symbolic(new Placeholder(known?.[output++], op.name)) : leaf,
  );
  const seeds = op.stateful && "seed" in op.options ? seedsNow() : null;
  if (seeds !== null) reserveSeed(args.seed);
  calls.push({ op, args, outputs: valuesIn(result), spec, seeds });
  return result;
}

/** The trace keeps the op and not its parts, so that a replay makes its checks again on real shapes. */
function traceComposed(op: Op, args: Args, calls: TracedCall[]): unknown {
  const [inner, before] = [[] as TracedCall[], seedsNow()];
  const traced = collectingCalls(inner, () => whileBuilding(() => op.run(args, null)));
  if (inner.length === 0 && !hasSymbol(args)) return traced;
  const result = mapValues(traced, (value) => value.spec.symbolic(new Placeholder(knownPartOf(value), op.name)));
  const seeds = inner.some((call) => call.op.stateful || call.seeds !== null) ? before : null;
  calls.push({ op, args, outputs: valuesIn(result), spec: null, seeds });
  return result;
}

function hasSymbol(args: Args): boolean {
  return valuesIn(args).some((value) => value.placeholder !== null);
}

/** Runs an op on converted arguments, or traces it when one of them is symbolic. */
export function invoke(declared: Op, args: Args): unknown {
  const op = opFor(declared, args);
  if (tracedCalls === null) return runNow(op, args);
  if (op.composed) return traceComposed(op, args, tracedCalls);
  const symbolic = op.spec !== null && (op.stateful || hasSymbol(args));
  return symbolic ? traceCall(op, args, tracedCalls) : runNow(op, args);
}

/** The one way into every op: converts the arguments, runs or traces the call, and records it if the user wrote it. */
export function dispatch(op: Op, values: readonly unknown[]): unknown {
  const listener = depth === 0 && !op.getter ? recorder : null;
  const place = listener?.place();
  let args: Args = {};
  let result: unknown;
  const outerOp = usersOp;
  if (depth === 0) usersOp = op;
  depth++;
  try {
    args = nameArguments(op, values);
    const written = withValuesRead(op, args);
    args = convertArguments(op, written);
    if (tracedCalls !== null || op.failsLater) keepWritten(args, written);
    if (depth === 1) refuseGaps(op, written);
    result = invoke(op, args);
  } catch (error) {
    if (error instanceof RowsplitError) raisingCalls.set(error, { op, args });
    if (depth === 1) blameCall(error, { op, args });
    throw error;
  } finally {
    depth--;
    usersOp = outerOp;
  }
  if (parts?.depth === depth) parts.steps.push({ op, args, place: null, result });
  if (listener !== null) unrecorded(() => listener.record({ op, args, place, result }));
  return result;
}

/** Which input cells made each cell of a step's result. Expects a step that ran on real values. */
export function originsOf({ op, args, result }: Step): OriginLookup {
  return unrecorded(() => op.origin.prepare(args, result, (other) => runNow(op, other)));
}
