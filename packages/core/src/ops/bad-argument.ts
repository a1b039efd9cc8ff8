import type { Diagnosis } from "../errors/diagnosis.ts";
import { type ErrorClass, InvalidArgumentError, type RowsplitError } from "../errors/errors.ts";
import { pathText } from "../errors/words.ts";
import { readScalar } from "../kernels/buffers/storage.ts";
import { indexOfItem } from "../kernels/rows/level.ts";
import type { Operand } from "./checks.ts";

/** A refusal that marks one argument. */
export function badArgument(
  param: string,
  problem: string,
  diagnosis: Diagnosis,
  Refusal: ErrorClass = InvalidArgumentError,
): RowsplitError {
  return new Refusal(problem, { path: [param], ...diagnosis }, { marks: [{ param, axis: diagnosis.axis }] });
}

/** A refusal that marks one cell. `problem` ends a sentence that starts with its name and its value. */
export function badValue(
  { param, value }: Operand,
  cell: number,
  problem: string,
  diagnosis: Diagnosis,
): RowsplitError {
  const { levels, storage } = value.tree;
  const index = indexOfItem(levels, levels.length, cell);
  const actual = readScalar(storage, value.dtype, cell);
  return new InvalidArgumentError(
    `\`${param}${pathText(index)}\` is ${actual}, ${problem}.`,
    { path: [param, ...index], actual: typeof actual === "number" ? actual : String(actual), ...diagnosis },
    { marks: [{ param, index }] },
  );
}
