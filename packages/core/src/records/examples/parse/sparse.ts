import { ValueError } from "../../../errors/errors.ts";
import { count } from "../../../errors/words.ts";
import { eachOf, takeRuns } from "../../../kernels/buffers/copy.ts";
import { allocate, int64sOf, type Storage } from "../../../kernels/buffers/storage.ts";
import { multiplesOf, splitsToOffsets, splitsToRowids } from "../../../kernels/rows/splits.ts";
import { intTensor } from "../../../values/any-tensor.ts";
import { makeSparse, type SparseTensor, SparseTensorSpec } from "../../../values/sparse-tensor.ts";
import { makeTensor } from "../../../values/tensor.ts";
import type { Column } from "./columns.ts";
import { batchDims, type Source } from "./dense.ts";
import { placeText, recordFault } from "./faults.ts";
import type { SparseFeature } from "./features.ts";

/** `axes` holds each value's index along one axis after another, starting with its record. */
function assemble(
  { batch }: Source,
  { wanted }: Column,
  axes: BigInt64Array[],
  sizes: readonly number[],
  values: Storage,
): SparseTensor {
  const kept = batch.single ? axes.slice(1) : axes;
  const indices = allocate("int64", values.length * kept.length) as BigInt64Array;
  for (const [axis, positions] of kept.entries()) {
    for (let cell = 0; cell < values.length; cell++) indices[cell * kept.length + axis] = positions[cell];
  }
  const shape = [...batchDims(batch), ...sizes];
  return makeSparse(new SparseTensorSpec({ shape, dtype: wanted.dtype }), {
    indices: makeTensor("int64", [values.length, kept.length], indices),
    values: makeTensor(wanted.dtype, [values.length], values),
    denseShape: intTensor(shape, "int64"),
  });
}

export function varLenTensor(source: Source, key: string): SparseTensor {
  const column = source.column(key);
  const { steps, rows, storage } = column;
  const rowids = splitsToRowids(rows.splits);
  const outer =
    steps === null
      ? [rowids]
      : [splitsToRowids(steps.splits), splitsToOffsets(steps.splits)].map((ofStep) => rowids.map((row) => ofStep[row]));
  const sizes = steps === null ? [rows.longest()] : [steps.longest(), rows.longest()];
  return assemble(source, column, [...outer, splitsToOffsets(rows.splits)].map(int64sOf), sizes, storage);
}

export function indexedTensor(
  source: Source,
  { indexKey, valueKey, size, alreadySorted }: SparseFeature,
): SparseTensor {
  const values = source.column(valueKey);
  const axes = [int64sOf(splitsToRowids(values.rows.splits))];
  for (const key of indexKey) {
    const { rows, storage } = source.column(key);
    const record = rows.firstDifference(values.rows);
    if (record !== -1) {
      const [actual, expected] = [rows.rowLength(record), values.rows.rowLength(record)];
      const stored = `${count(actual, "index", "indices")} ${placeText({ record, key })}`;
      const problem = `stores ${stored}, but ${count(expected, "value")} ${placeText({ record, key: valueKey })}.`;
      const diagnosis = { code: "indices-miss-values", expected, actual, fix: "Store one index for each value." };
      throw recordFault(
        source.batch,
        { record, key },
        problem,
        diagnosis,
        rows.nvals === values.rows.nvals ? {} : { Refusal: ValueError },
      );
    }
    axes.push(storage as BigInt64Array);
  }
  if (alreadySorted) return assemble(source, values, axes, size, values.storage);
  const order = multiplesOf(1, values.storage.length).sort((a, b) => {
    const axis = axes.find((positions) => positions[a] !== positions[b]);
    return axis === undefined ? a - b : Number(axis[a] - axis[b]);
  });
  const sorted = (storage: Storage): Storage => takeRuns(storage, eachOf(order));
  return assemble(source, values, axes.map(sorted) as BigInt64Array[], size, sorted(values.storage));
}
