import { RowsplitError, ValueError } from "../errors/errors.ts";
import { blameCall, collectingCalls, invoke, isTracing, type TracedCall, unrecorded } from "./dispatch.ts";
import type { Args } from "./op.ts";
import { replaying, tracingSeeds } from "./random-state.ts";
import type { TypeSpec } from "./type-spec.ts";
import { Placeholder, Value } from "./value.ts";
import { variablesMade } from "./variable.ts";
import { mapValues, valuesIn } from "./walk.ts";
import { passWritten } from "./written.ts";

/** A function as the list of ops that it called. */
export interface Trace {
  readonly inputs: readonly Value[];
  /** The symbolic results, whose specs hold for every input. */
  readonly outputs: readonly Value[];
  readonly calls: readonly TracedCall[];
  /**
   * The symbolic values of enclosing traces that the function closed over. An op that holds a trace lists them among
   * its arguments, and passes on what they have become when it runs.
   */
  readonly captures: readonly Value[];
  /** Runs the same ops on other inputs, without calling the function again. */
  replay(inputs: readonly Value[], captured?: readonly Value[]): Value[];
  /** `replay` for inputs that are known to fit the traced specs. */
  run(inputs: readonly Value[], captured: readonly Value[]): Value[];
  /** `run`, but a refusal only ends it, and all that was computed until then is kept. */
  attempt(inputs: readonly Value[], captured: readonly Value[]): Attempt;
}

export interface Attempt {
  /** The call that refused. */
  readonly failed: TracedCall | null;
  /** What a symbolic value has become. Undefined if the run did not get there. */
  valueOf(symbol: Value): Value | undefined;
}

function checkInputs(specs: readonly TypeSpec[], inputs: readonly Value[]): void {
  const at = specs.findIndex((spec, position) => !spec.isCompatibleWith(inputs[position]));
  if (at === -1) return;
  const [expected, actual] = [String(specs[at]), String(inputs[at]?.spec)];
  throw new ValueError(`Input ${at} was traced as \`${expected}\`, but it is now \`${actual}\`.`, {
    code: "input-does-not-fit-trace",
    path: [at],
    expected,
    actual,
    fix: "Trace with a spec that covers both, with `null` for each size that varies.",
  });
}

/** Numbers the symbolic values, so that a replay keeps theirs in an array. One that no call made is a capture. */
class Slots {
  readonly captures: Value[] = [];
  readonly #numbers = new Map<Value, number>();

  get size(): number {
    return this.#numbers.size;
  }

  add(value: Value): number {
    this.#numbers.set(value, this.size);
    return this.size - 1;
  }

  /** -1 for a constant. */
  of(value: Value): number {
    if (value.placeholder === null) return -1;
    const slot = this.#numbers.get(value);
    if (slot !== undefined) return slot;
    this.captures.push(value);
    return this.add(value);
  }
}

type Reader = (frame: readonly Value[]) => unknown;

/** Null for an argument that is the same in every replay. */
function readerOf(argument: unknown, slots: Slots): Reader | null {
  const used = valuesIn(argument).map((value) => slots.of(value));
  if (used.every((slot) => slot === -1)) return null;
  if (argument instanceof Value) return (frame) => frame[used[0]];
  return (frame) => mapValues(argument, (value) => (value.placeholder === null ? value : frame[slots.of(value)]));
}

type ReplayWatcher = (call: TracedCall, args: Args) => void;
let replayWatcher: ReplayWatcher | null = null;

/** Runs `body`, and shows `watcher` each traced call that has run on real values. */
export function watchingReplays<T>(watcher: ReplayWatcher | null, body: () => T): T {
  const outer = replayWatcher;
  replayWatcher = watcher;
  try {
    return body();
  } finally {
    replayWatcher = outer;
  }
}

function compileCall(call: TracedCall, slots: Slots): (frame: Value[]) => void {
  const { op, spec, seeds } = call;
  const readers = Object.entries(call.args).flatMap(([name, argument]) => {
    const read = readerOf(argument, slots);
    return read === null ? [] : { name, read };
  });
  const targets = call.outputs.map((output) => slots.add(output));
  const specOf = op.keepsTracedSpec ? () => spec : (op.spec ?? (() => null));
  const perform = (args: Args): unknown => (isTracing() ? invoke(op, args) : op.run(args, specOf(args)));
  return (frame) => {
    const args: Record<string, unknown> = { ...call.args };
    for (const { name, read } of readers) args[name] = read(frame);
    if (isTracing()) passWritten(call.args, args);
    try {
      const result = op.stateful || seeds !== null ? replaying(call, seeds, () => perform(args)) : perform(args);
      if (result instanceof Value) frame[targets[0]] = result;
      else for (const [at, value] of valuesIn(result).entries()) frame[targets[at]] = value;
      if (replayWatcher !== null && !isTracing()) replayWatcher(call, args);
    } catch (error) {
      blameCall(error, { op, args, tracedArgs: call.args });
      throw error;
    }
  };
}

function traceOnce(specs: readonly TypeSpec[], body: (inputs: Value[]) => readonly Value[]): Trace {
  const symbols = specs.map((spec, at) => spec.symbolic(new Placeholder(null, at)));
  const calls: TracedCall[] = [];
  const outputs = collectingCalls(calls, () => tracingSeeds(() => body([...symbols])));

  const slots = new Slots();
  for (const symbol of symbols) slots.add(symbol);
  const steps = calls.map((call) => compileCall(call, slots));
  const outputSlots = outputs.map((output) => slots.of(output));
  const { captures, size } = slots;
  const captureSlots = captures.map((capture) => slots.of(capture));

  function frameOf(inputs: readonly Value[], captured: readonly Value[]): Value[] {
    const frame = new Array<Value>(size);
    for (let at = 0; at < symbols.length; at++) frame[at] = inputs[at];
    for (let at = 0; at < captureSlots.length; at++) frame[captureSlots[at]] = captured[at];
    return frame;
  }
  function run(inputs: readonly Value[], captured: readonly Value[]): Value[] {
    const frame = frameOf(inputs, captured);
    unrecorded(() => {
      for (const step of steps) step(frame);
    });
    return outputSlots.map((slot, at) => (slot === -1 ? outputs[at] : frame[slot]));
  }
  function replay(inputs: readonly Value[], captured: readonly Value[] = captures): Value[] {
    checkInputs(specs, inputs);
    return run(inputs, captured);
  }
  function attempt(inputs: readonly Value[], captured: readonly Value[]): Attempt {
    const frame = frameOf(inputs, captured);
    let done = 0;
    try {
      for (; done < steps.length; done++) unrecorded(() => steps[done](frame));
    } catch (error) {
      if (!(error instanceof RowsplitError)) throw error;
    }
    return { failed: calls[done] ?? null, valueOf: (symbol) => frame[slots.of(symbol)] };
  }
  return { inputs: symbols, outputs, calls, captures, replay, run, attempt };
}

/** Calls `body` on symbolic values of the given specs: once, or a second time if it made a variable, as TensorFlow does. */
export function trace(specs: readonly TypeSpec[], body: (inputs: Value[]) => readonly Value[]): Trace {
  for (let tries = 0; tries < 2; tries++) {
    const before = variablesMade();
    const traced = traceOnce(specs, body);
    if (isTracing() || variablesMade() === before) return traced;
  }
  throw new ValueError(
    "This function makes a `tf.Variable` in each call, but a traced function may make one only once.",
    {
      code: "variable-in-trace",
      fix: "Make it outside the function. For a value that only this call changes, use a plain tensor or a `tf.TensorArray`.",
    },
  );
}
