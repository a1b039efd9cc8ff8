import { IndexError, InvalidArgumentError, type RowsplitError, ValueError, WrongTypeError } from "../errors/errors.ts";
import { grouped, quoteUpTo } from "../errors/words.ts";
import { blameCall, failedCallOf } from "../values/dispatch.ts";
import type { Value } from "../values/value.ts";
import type { Element, FilePlace, Stage } from "./stage.ts";
import { stageText } from "./stage-text.ts";
import { classOf } from "./structure.ts";
import { elementText, placeOf, sourceIndexOf } from "./trail.ts";

export interface ShownElement {
  readonly index: number;
  readonly source: number | null;
  readonly value: unknown;
  readonly leaves: Element["leaves"];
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
}

const failures = new WeakMap<object, PipelineFailure>();
/** The last stage that each error has come out of. */
const lastStages = new WeakMap<object, Stage>();

/** Null for an error that did not come from iterating a dataset. */
export function pipelineFailureOf(error: unknown): PipelineFailure | null {
  return failures.get(error as object) ?? null;
}

export function exhibitOf({ leaves, trail }: Element): ShownElement {
  return { index: trail.index, source: sourceIndexOf(trail), value: trail.stage.structure.pack(leaves), leaves };
}

/** Records where an error arose whose message already says so. */
export function placed(error: RowsplitError, failure: PipelineFailure): RowsplitError {
  failures.set(error, failure);
  lastStages.set(error, failure.stage);
  blameCall(error, failure.stage.call);
  return error;
}

/** Lines are counted from 1, as editors show them. */
function placeText({ file, record, unit }: FilePlace): string {
  return `at ${unit} ${grouped(unit === "line" ? record + 1 : record)} of ${quoteUpTo(200, file)}`;
}

/** The record behind the element, or behind the row of it that the failing op names. */
function placeAtFault(error: RowsplitError, { leaves, trail }: Element): FilePlace | undefined {
  if (error.diagnosis.file !== undefined) return undefined;
  const [mark] = error.exhibits.marks ?? [];
  const isElement = mark !== undefined && leaves.includes(failedCallOf(error)?.args[mark.param] as Value);
  return placeOf(trail, (isElement ? mark.index?.[0] : null) ?? null);
}

/** The same refusal, saying who was working on which element. */
export function failedOn(
  error: RowsplitError,
  who: string,
  where: string,
  element: number,
  place?: FilePlace,
): RowsplitError {
  // While a graph runs, TensorFlow has only the classes of `tf.errors`.
  const isPythonClass = [ValueError, WrongTypeError, IndexError].some((Class) => error instanceof Class);
  const Refusal = isPythonClass ? InvalidArgumentError : classOf(error);
  const inside = failures.has(error) ? " In an inner dataset," : "";
  const located = new Refusal(
    `${who} failed on ${where}${place ? `, ${placeText(place)}` : ""}.${inside} ${error.problem}`,
    { ...error.diagnosis, element, ...(place && { file: place.file, record: place.record }) },
    error.exhibits,
  );
  if (error.cause !== undefined) located.cause = error.cause;
  const call = failedCallOf(error);
  if (call !== null) blameCall(located, call);
  return located;
}

/** An error as it leaves `stage`: as it was if an input raised it, and otherwise saying where it arose. */
export function leaving(error: RowsplitError, stage: Stage, making: number, input: Element | null): RowsplitError {
  const last = lastStages.get(error);
  if (last !== undefined && (last === stage || stage.inputs.includes(last))) {
    lastStages.set(error, stage);
    return error;
  }
  const where = input === null ? `element ${grouped(making)}` : elementText(input.trail);
  const located = failedOn(
    error,
    stageText(stage),
    where,
    input?.trail.index ?? making,
    input ? placeAtFault(error, input) : undefined,
  );
  return placed(located, { stage, making, input: input && exhibitOf(input), cause: null });
}
