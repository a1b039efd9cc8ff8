import type { Diagnosis, Exhibits } from "./diagnosis.ts";

/**
 * A refusal. `name` is the class that TensorFlow raises, and `diagnosis` holds the facts.
 * In the message, API names and code stand in backticks, so that another language can respell them.
 */
export class RowsplitError extends Error {
  readonly diagnosis: Diagnosis;
  /** @internal The message without the fix. */
  readonly problem: string;
  /** @internal */
  readonly exhibits: Exhibits;

  /** @internal */
  constructor(problem: string, diagnosis: Diagnosis, exhibits: Exhibits = {}) {
    super(diagnosis.fix === undefined ? problem : `${problem} ${diagnosis.fix}`);
    this.diagnosis = diagnosis;
    this.problem = problem;
    this.exhibits = exhibits;
    // Exhibits can hold whole tensors, which a logged error should not print.
    Object.defineProperties(this, { problem: { enumerable: false }, exhibits: { enumerable: false } });
  }
}

export class ValueError extends RowsplitError {
  override name = "ValueError";
}

/** Python's `TypeError`. */
export class WrongTypeError extends RowsplitError {
  override name = "TypeError";
}

export class IndexError extends RowsplitError {
  override name = "IndexError";
}

export class InvalidArgumentError extends RowsplitError {
  override name = "InvalidArgumentError";
}

export class KeyError extends RowsplitError {
  override name = "KeyError";
}

export class AttributeError extends RowsplitError {
  override name = "AttributeError";
}

export class OutOfRangeError extends RowsplitError {
  override name = "OutOfRangeError";
}

export class DataLossError extends RowsplitError {
  override name = "DataLossError";
}

export class NotFoundError extends RowsplitError {
  override name = "NotFoundError";
}

export class AlreadyExistsError extends RowsplitError {
  override name = "AlreadyExistsError";
}

export class PermissionDeniedError extends RowsplitError {
  override name = "PermissionDeniedError";
}

export class FailedPreconditionError extends RowsplitError {
  override name = "FailedPreconditionError";
}

export class InternalError extends RowsplitError {
  override name = "InternalError";
}

export class ResourceExhaustedError extends RowsplitError {
  override name = "ResourceExhaustedError";
}

export class UnimplementedError extends RowsplitError {
  override name = "UnimplementedError";
}

export class RuntimeError extends RowsplitError {
  override name = "RuntimeError";
}

export class RecursionError extends RowsplitError {
  override name = "RecursionError";
}

export class NotImplementedError extends RowsplitError {
  override name = "NotImplementedError";
}

/** Where TensorFlow's class for one fault depends on the op, the op passes the class in. */
export type ErrorClass = new (problem: string, diagnosis: Diagnosis, exhibits?: Exhibits) => RowsplitError;

/** For what TensorFlow has and Rowsplit lacks. */
export function unsupported(kind: string, subject: string, fix: string): NotImplementedError {
  return new NotImplementedError(`Rowsplit does not support ${subject}.`, { code: `unsupported-${kind}`, fix });
}

/** Whether only Rowsplit refuses this, for a feature that it lacks or a limit of its own. It says nothing of the data. */
export function isGap(error: RowsplitError): boolean {
  return error.diagnosis.code.startsWith("unsupported") || error instanceof ResourceExhaustedError;
}
