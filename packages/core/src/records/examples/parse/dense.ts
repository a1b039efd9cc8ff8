import { checkSize } from "../../../errors/limits.ts";
import { placeRuns } from "../../../kernels/buffers/copy.ts";
import { type Storage, zeroStorage } from "../../../kernels/buffers/storage.ts";
import { type Level, mergeLevels } from "../../../kernels/rows/level.ts";
import { multiplesOf } from "../../../kernels/rows/splits.ts";
import { makeTensor, type Tensor } from "../../../values/tensor.ts";
import { productOf } from "../../../values/tensor-shape.ts";
import { type Column, placeOfRow } from "./columns.ts";
import { type Batch, missingKey, wrongLength } from "./faults.ts";
import type { FixedLenSequenceFeature } from "./features.ts";
import type { Output, Plan } from "./plan.ts";

/** What the results of one section are made from. */
export interface Source {
  readonly batch: Batch;
  readonly plan: Plan;
  readonly column: (key: string) => Column;
}

export function batchDims({ single, records }: Batch): number[] {
  return single ? [] : [records.length];
}

function requirePresent({ batch, plan }: Source, { present, wanted }: Column): void {
  const record = present.indexOf(0);
  if (record !== -1)
    throw missingKey(
      batch,
      record,
      wanted.key,
      plan.section,
      plan.wanted.map(({ key }) => key),
    );
}

/** Each record's values at the start of `width` cells, with `filler` repeated in the rest. */
function padded(storage: Storage, records: Level, width: number, filler: Storage): Storage {
  const size = checkSize(records.nrows * width);
  if (size === storage.length) return storage;
  const runs = { starts: records.splits.subarray(0, -1), ends: records.splits.subarray(1) };
  return placeRuns(storage, runs, multiplesOf(width, records.nrows), filler, size);
}

export function fixedTensor(source: Source, { name, dims }: Output, fallback: Tensor | null): Tensor {
  const column = source.column(name);
  const { rows, present, wanted, storage } = column;
  const size = productOf(dims);
  for (let record = 0; record < rows.nrows; record++) {
    if (present[record] === 0 || rows.rowLength(record) === size) continue;
    throw wrongLength(source.batch, { record, key: name }, wanted, rows.rowLength(record), dims);
  }
  // TensorFlow cannot tell a default without values from none.
  if (fallback === null || size === 0) requirePresent(source, column);
  return makeTensor(
    wanted.dtype,
    [...batchDims(source.batch), ...dims],
    padded(storage, rows, size, fallback?.storage ?? storage),
  );
}

export function sequenceTensor(source: Source, { name, feature, dims }: Output, padding: Tensor | null): Tensor {
  const column = source.column(name);
  const { rows, steps, wanted, storage } = column;
  const size = productOf(dims);
  if (!(feature as FixedLenSequenceFeature).allowMissing) requirePresent(source, column);
  for (let row = 0; row < rows.nrows; row++) {
    const length = rows.rowLength(row);
    if (steps === null ? length === 0 || length % size === 0 : length === size) continue;
    throw wrongLength(source.batch, placeOfRow(column, row), wanted, length, dims, steps === null);
  }
  const longest = steps?.longest() ?? (size === 0 ? 0 : rows.longest() / size);
  const records = steps === null ? rows : mergeLevels([steps, rows]);
  const values = padded(storage, records, longest * size, padding?.storage ?? zeroStorage(wanted.dtype, 1));
  return makeTensor(wanted.dtype, [...batchDims(source.batch), longest, ...dims], values);
}
