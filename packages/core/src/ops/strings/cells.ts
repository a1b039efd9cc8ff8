// Ops that answer for each string by itself, and refusals that blame one cell.
import type { DType } from "../../dtypes/dtype.ts";
import type { Diagnosis, Edit } from "../../errors/diagnosis.ts";
import { type ErrorClass, InvalidArgumentError, type RowsplitError } from "../../errors/errors.ts";
import { pathText, quote } from "../../errors/words.ts";
import type { ByteStrings } from "../../kernels/buffers/byte-strings.ts";
import type { Storage } from "../../kernels/buffers/storage.ts";
import { indexOfItem } from "../../kernels/rows/level.ts";
import { textAt } from "../../kernels/strings/text.ts";
import { type AnySpec, type AnyTensor, build, specLike } from "../../values/any-tensor.ts";
import { requireDtype } from "../checks.ts";

/** Expects a string tensor. */
export function stringsOf(value: AnyTensor): ByteStrings {
  return value.tree.storage as ByteStrings;
}

/** The spec of one `dtype` value for each string of `input`. */
export function perStringSpec(input: AnyTensor, dtype: DType): AnySpec {
  requireDtype({ param: "input", value: input }, ["string"]);
  return specLike(input, { dtype });
}

/** A tensor laid out like `input`, with other values. */
export function withCells(input: AnyTensor, spec: AnySpec, storage: Storage): AnyTensor {
  return build(spec, { levels: input.tree.levels, storage });
}

export function quotedCell(input: AnyTensor, cell: number): string {
  return quote(textAt(stringsOf(input), cell));
}

interface CellFault extends Diagnosis {
  /** What is wrong, as the rest of a sentence that starts with the cell's name. */
  readonly problem: string;
  /** The argument's name, if that is not `input`. */
  readonly param?: string;
  readonly edits?: readonly Edit[];
}

/** Blames one cell of an argument. */
export function badCell(
  input: AnyTensor,
  cell: number,
  { problem, param = "input", edits, ...diagnosis }: CellFault,
  Refusal: ErrorClass = InvalidArgumentError,
): RowsplitError {
  const { levels } = input.tree;
  const index = indexOfItem(levels, levels.length, cell);
  return new Refusal(
    `\`${param}\`${index.length === 0 ? "" : ` at ${pathText(index)}`} ${problem}.`,
    { path: [param, ...index], row: index[0], ...diagnosis },
    { marks: [{ param, index }], edits },
  );
}
