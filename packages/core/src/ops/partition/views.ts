// The encodings of a level as tensors, each described once for both `RowPartition` and `RaggedTensor`.
import type { Level } from "../../kernels/rows/level.ts";
import { splitsToOffsets, splitsToRowids } from "../../kernels/rows/splits.ts";
import { intScalar, intTensor } from "../../values/any-tensor.ts";
import type { RowPartitionSpec } from "../../values/row-partition.ts";
import { denseSpec, type Tensor, type TensorSpec } from "../../values/tensor.ts";
import type { Dim } from "../../values/tensor-shape.ts";

export interface View {
  spec(partition: RowPartitionSpec): TensorSpec;
  read(level: Level, spec: TensorSpec): Tensor;
  /** What a trace knows of a scalar view. */
  known?(partition: RowPartitionSpec): Dim[];
}

function vector(length: (partition: RowPartitionSpec) => Dim, entries: (level: Level) => Int32Array): View {
  return {
    spec: (partition) => denseSpec([length(partition)], partition.dtype),
    read: (level, { dtype }) => intTensor(entries(level), dtype),
  };
}

function scalar(name: "nrows" | "nvals"): View {
  return {
    spec: ({ dtype }) => denseSpec([], dtype),
    read: (level, { dtype }) => intScalar(level[name], dtype),
    known: (partition) => [partition[name]],
  };
}

const perRow = ({ nrows }: RowPartitionSpec): Dim => nrows;
const perValue = ({ nvals }: RowPartitionSpec): Dim => nvals;

export const views = {
  rowSplits: vector(
    ({ nrows }) => (nrows === null ? null : nrows + 1),
    (level) => level.splits,
  ),
  rowLengths: vector(perRow, (level) => level.lengths()),
  rowStarts: vector(perRow, (level) => level.splits.subarray(0, -1)),
  rowLimits: vector(perRow, (level) => level.splits.subarray(1)),
  valueRowids: vector(perValue, (level) => splitsToRowids(level.splits)),
  offsetsInRows: vector(perValue, (level) => splitsToOffsets(level.splits)),
  nrows: scalar("nrows"),
  nvals: scalar("nvals"),
};

/** The rules of `uniformRowLength`, which gives null for a ragged partition. */
export const uniformLength = {
  spec: ({ uniformRowLength, dtype }: RowPartitionSpec): TensorSpec | null =>
    uniformRowLength === null ? null : denseSpec([], dtype),
  read: ({ length }: Level, spec: TensorSpec | null): Tensor | null => spec && intScalar(length as number, spec.dtype),
};
