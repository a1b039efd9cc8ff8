// The parameters that the CSV readers share.
import { type ErrorClass, InvalidArgumentError } from "../../../errors/errors.ts";
import { count, listText, quote, series } from "../../../errors/words.ts";
import type { Dialect } from "../../../formats/csv/fields.ts";
import { zeroStorage } from "../../../kernels/buffers/storage.ts";
import { bytesOf } from "../../../kernels/strings/text.ts";
import { unstack } from "../../../ops/array/split.ts";
import { toDense } from "../../../ops/convert/to-tensor.ts";
import * as p from "../../../ops/params.ts";
import type { TensorLike } from "../../../values/literal.ts";
import type { Param } from "../../../values/op.ts";
import { makeTensor, Tensor } from "../../../values/tensor.ts";
import { shapeText } from "../../../values/tensor-shape.ts";
import { CSV_DTYPES, type CsvDType } from "./columns.ts";

/** One for each column. Its dtype is the column's, and an empty tensor makes the column required. */
export type RecordDefaults = readonly TensorLike[] | Tensor;

export interface CsvOptions {
  /** One character; a comma unless given. */
  readonly fieldDelim?: string;
  /** Whether a field may stand in double quotes. True unless given. */
  readonly useQuoteDelim?: boolean;
  /** A field with this text takes its default, as an empty one does. */
  readonly naValue?: string;
}

export function refusal(param: string, code: string, problem: string, fix: string, Refusal: ErrorClass): Error {
  return new Refusal(`\`${param}\` ${problem}.`, { code, path: [param], fix }, { marks: [{ param }] });
}

export const csvOptions = {
  fieldDelim: p.withDefault(p.text, ","),
  useQuoteDelim: p.withDefault(p.bool, true),
  naValue: p.withDefault(p.text, ""),
};

export function dialectOf(
  { fieldDelim, useQuoteDelim }: { fieldDelim: string; useQuoteDelim: boolean },
  reading: Dialect["reading"],
  Refusal: ErrorClass = InvalidArgumentError,
): Dialect {
  const bytes = bytesOf(fieldDelim);
  if (bytes.length === 1) return { delimiter: bytes[0], quotes: useQuoteDelim, reading };
  const fix = "Give one ASCII character. Cut at anything else with `tf.strings.split`.";
  throw refusal(
    "fieldDelim",
    "csv-delimiter",
    `is ${quote(fieldDelim)}, which has ${count(bytes.length, "byte")}`,
    fix,
    Refusal,
  );
}

const requiredColumn = (dtype: CsvDType): Tensor => makeTensor(dtype, [0], zeroStorage(dtype, 0));

/** With `takesDtypes`, a dtype's name stands for a required column. */
export function recordDefaults(takesDtypes: boolean): Param<Tensor[]> {
  return {
    convert(value, name, written) {
      const isDtype = (item: unknown): item is CsvDType => takesDtypes && CSV_DTYPES.includes(item as CsvDType);
      const each: Param<Tensor> = { convert: (item) => (isDtype(item) ? requiredColumn(item) : toDense(item, name)) };
      return p.listOf(each).convert(value instanceof Tensor ? unstack(value) : value, name, written);
    },
  };
}

export function checkDefaults(defaults: readonly Tensor[], param = "recordDefaults"): void {
  if (defaults.length === 0)
    throw refusal(param, "csv-no-columns", "is empty", "Give one default for each column.", InvalidArgumentError);
  for (const [item, { dtype, shape }] of defaults.entries()) {
    const refuse = (code: string, problem: string, fix: string): never => {
      const [facts, marks] = [{ code, path: [param, item], fix }, [{ param, item }]];
      throw new InvalidArgumentError(`\`${param}[${item}]\` ${problem}.`, facts, { marks });
    };
    if (!CSV_DTYPES.includes(dtype as CsvDType))
      refuse(
        "wrong-dtype",
        `is ${dtype}, and a column can only be ${series(CSV_DTYPES, "or")}`,
        "Read it as one of those, and convert it afterwards.",
      );
    if ((shape.rank ?? 0) > 1 || (shape.dims?.[0] ?? 0) > 1)
      refuse(
        "csv-default-shape",
        `has the shape ${shapeText(shape.dims)}`,
        "Give each column its own default: one value, or none if it is required.",
      );
  }
}

export const columnIndices = p.optional<number[]>({
  convert: (value, name, written) =>
    p.listOf(p.int).convert(value instanceof Tensor ? value.toList() : value, name, written),
});

export function checkIndices(columns: readonly number[], param: string, Refusal: ErrorClass): void {
  if (columns.every((column, at) => column > (columns[at - 1] ?? -1))) return;
  const fix = "Count columns from 0, and list each once, in the order in which they stand.";
  throw refusal(param, "csv-columns-order", `is ${listText(columns)}`, fix, Refusal);
}

export function checkSelected(
  selected: readonly number[],
  defaults: number,
  Refusal: ErrorClass,
  param = "selectCols",
): void {
  checkIndices(selected, param, Refusal);
  if (selected.length === defaults) return;
  const problem = `selects ${count(selected.length, "column")}, but there ${defaults === 1 ? "is" : "are"} ${count(defaults, "default")}`;
  throw refusal(
    param,
    "csv-columns-count",
    problem,
    "Give one default for each selected column, and none for the others.",
    Refusal,
  );
}
