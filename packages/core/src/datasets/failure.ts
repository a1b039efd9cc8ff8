// An error that says where in a pipeline it arose.
import { IndexError, InvalidArgumentError, type RowsplitError, ValueError, WrongTypeError } from "../errors/errors.ts";
import { blameCall, failedCallOf } from "../values/dispatch.ts";
import type { Value } from "../values/value.ts";
import { adviceFor, type Counts, type Verdict, verdictOf } from "./blame/advice.ts";
import type { History, Runner } from "./blame/run.ts";
import { provenanceOf } from "./places.ts";
import type { Element, FilePlace, Stage } from "./stage.ts";
import { classOf, type Structure } from "./structure.ts";
import { sourceIndexOf } from "./trail.ts";

export interface ShownElement {
  readonly index: number;
  /** Set if it is only this row of that element. */
  readonly row?: number;
  readonly source: number | null;
  /** Empty if it holds several records. */
  readonly places: readonly FilePlace[];
  readonly value: unknown;
  readonly leaves: Element["leaves"];
}

/** Enough of a stage's input to make it fail in the same way. */
export interface FailureSample {
  /** It may lie in an inner dataset, or be an earlier `map` of the same batch. */
  readonly stage: Stage;
  /** Whether they are rows of a batch, and not whole elements. */
  readonly areRows: boolean;
  readonly structure: Structure;
  readonly bad: readonly (readonly Value[])[];
  readonly good: readonly Value[] | null;
}

/** What is needed to word an error's advice again, when more is known. */
export interface Weighing {
  /** The pass that failed. */
  readonly at: Runner;
  readonly fix: string | undefined;
  readonly edits: RowsplitError["exhibits"]["edits"];
  readonly noun: string;
  readonly keepsFix: boolean;
}

/** Where in a pipeline an error arose. */
export interface PipelineFailure {
  readonly stage: Stage;
  /** The position of the element that the stage was making. */
  readonly making: number;
  /** The element of its input that it was working on; null for a source. */
  readonly input: ShownElement | null;
  /** The elements that a batch could not hold together; the last is `input`. */
  readonly clashing?: readonly ShownElement[];
  /** The stage that gave the leaf at fault its spec, for a batch that failed. */
  readonly cause: Stage | null;
  /** What is wrong, without where. */
  readonly problem: string;
  /** Of the elements or rows at fault; empty if a batch fails only as a whole. */
  readonly places: readonly FilePlace[];
  readonly sample: FailureSample | null;
  readonly verdict?: Verdict;
  /** Whether the error's own advice holds even if only one element fails. */
  readonly keepsFix?: boolean;
  /** Left out if counts would say nothing, as for a damaged file. */
  readonly weighing?: Weighing;
  /** The pass that gave it its last words. */
  readonly by?: Runner;
}

const failures = new WeakMap<object, PipelineFailure>();

/** Null for an error that did not come from iterating a dataset. */
export function pipelineFailureOf(error: unknown): PipelineFailure | null {
  return failures.get(error as object) ?? null;
}

export function exhibitOf({ leaves, trail }: Element): ShownElement {
  const { places, isGroup } = provenanceOf(trail);
  const value = trail.stage.structure.pack(leaves);
  return { index: trail.index, source: sourceIndexOf(trail), places: isGroup ? [] : places, value, leaves };
}

/** Records where an error arose whose message already says so. */
export function placed(error: RowsplitError, failure: PipelineFailure): RowsplitError {
  failures.set(error, failure);
  blameCall(error, failure.stage.call);
  return error;
}

/** The same refusal in other words. */
export function reworded(
  error: RowsplitError,
  problem: string,
  diagnosis: Partial<RowsplitError["diagnosis"]>,
  exhibits = error.exhibits,
): RowsplitError {
  // While a graph runs, TensorFlow has only the classes of `tf.errors`.
  const isPythonClass = [ValueError, WrongTypeError, IndexError].some((Class) => error instanceof Class);
  const Refusal = isPythonClass ? InvalidArgumentError : classOf(error);
  const other = new Refusal(problem, { ...error.diagnosis, ...diagnosis }, exhibits);
  if (error.cause !== undefined) other.cause = error.cause;
  const call = failedCallOf(error);
  if (call !== null) blameCall(other, call);
  return other;
}

export function placeFacts([place]: readonly FilePlace[]): Partial<RowsplitError["diagnosis"]> {
  return place ? { file: place.file, ...(place.record !== undefined && { record: place.record }) } : {};
}

/** The same refusal, saying who was working on which element. */
export function failedOn(
  error: RowsplitError,
  who: string,
  where: string,
  facts: Partial<RowsplitError["diagnosis"]>,
  problem = error.problem,
): RowsplitError {
  const inside = failures.has(error) ? " In an inner dataset," : "";
  return reworded(error, `${who} failed on ${where}.${inside} ${problem}`, facts);
}

/** A pipeline's error, with the advice that these counts support. An edit of the code is no cure for a rare record. */
export function weighed(error: RowsplitError, counts: Counts, more: Partial<PipelineFailure> = {}): RowsplitError {
  const failure = { ...(failures.get(error) as PipelineFailure), ...more };
  if (failure.weighing === undefined) return placed(error, failure);
  const { fix: own, edits, noun, keepsFix } = failure.weighing;
  const [verdict, fix] = [verdictOf(counts.passed, counts.failed), adviceFor(counts, own, noun, keepsFix)];
  const exhibits = { ...error.exhibits, edits: verdict === "records" && !keepsFix ? undefined : edits };
  const worded = fix === error.diagnosis.fix ? error : reworded(error, error.problem, { fix }, exhibits);
  return placed(worded, { ...failure, verdict });
}

/** `weighed`, with a good element from `history` if the error had none yet. */
export function weighedWith(error: RowsplitError, counts: Counts, history: History): RowsplitError {
  const { sample } = failures.get(error) as PipelineFailure;
  const good = sample?.good ?? (sample?.areRows ? history.goodRow : history.good);
  return weighed(error, counts, { sample: sample && { ...sample, good } });
}
