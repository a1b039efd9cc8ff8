import { Level, RaggedTensor, RowPartition } from "@rowsplit/core/internal";
import { numberCell } from "../cells.ts";
import { describeGrid, type GridSource, levelsSource, tensorSource } from "../grid.ts";
import type { PartitionView, RaggedView, ViewRequest } from "../schema.ts";
import { lengthsOf } from "./lengths.ts";
import { summaryOf } from "./summary.ts";

/** `source` as if padded to `dims`, without making the padded tensor, which may be far too large. */
function paddedSource(source: GridSource, dims: readonly number[]): GridSource {
  const isStored = (index: readonly number[]) => index.every((at, axis) => at < source.sizeOf(index.slice(0, axis)));
  return {
    rank: source.rank,
    sizeOf: (index) => dims[index.length],
    cellAt: (index) => (isStored(index) ? source.cellAt(index) : { label: "", text: "padding", state: "padding" }),
  };
}

export function describeRagged(value: unknown, { focus }: ViewRequest): RaggedView | undefined {
  if (!(value instanceof RaggedTensor)) return undefined;
  const { levels, storage } = value.tree;
  const source = tensorSource(value);
  const partitions = Array.from({ length: value.raggedRank }, (_, at) => lengthsOf(levels, at + 1));
  const dims = levels.map((level, axis) => level.length ?? partitions[axis - 1].longest);
  return {
    kind: "ragged",
    summary: summaryOf(value),
    size: storage.length,
    grid: describeGrid(source, { focus }),
    partitions,
    padded: { dims, grid: describeGrid(paddedSource(source, dims), { focus }) },
  };
}

export function describePartition(value: unknown, { focus }: ViewRequest): PartitionView | undefined {
  if (!(value instanceof RowPartition)) return undefined;
  const levels = [Level.uniform(1, value.level.nrows), value.level];
  const grid = describeGrid(levelsSource(levels, 1, numberCell), { focus });
  return { kind: "partition", dtype: value.dtype, grid, lengths: lengthsOf(levels, 1) };
}
