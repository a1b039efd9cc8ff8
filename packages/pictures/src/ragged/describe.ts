import { Level, RaggedTensor, RowPartition } from "@rowsplit/core/internal";
import { numberCell } from "../shared/describe/cells.ts";
import type { Describer } from "../shared/describe/describer.ts";
import { describeGrid, type GridSource, levelsSource, tensorSource } from "../shared/describe/grid.ts";
import { summaryOf } from "../shared/describe/summary.ts";
import type { BaseRequest } from "../shared/view/request.ts";
import { describeStatistics, isLarge } from "../statistics/describe.ts";
import { lengthsOf } from "./describe-lengths.ts";
import type { PartitionView, RaggedView } from "./schema.ts";

/** `source` as if padded to `dims`, without making the padded tensor, which may be far too large. */
function paddedSource(source: GridSource, dims: readonly number[]): GridSource {
  const isStored = (index: readonly number[]) => index.every((at, axis) => at < source.sizeOf(index.slice(0, axis)));
  return {
    rank: source.rank,
    sizeOf: (index) => dims[index.length],
    cellAt: (index) => (isStored(index) ? source.cellAt(index) : { label: "", text: "padding", state: "padding" }),
  };
}

function describeRagged(value: unknown, { focus }: BaseRequest): RaggedView | undefined {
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
    statistics: isLarge(value) ? describeStatistics(value) : undefined,
    padded: { dims, grid: describeGrid(paddedSource(source, dims), { focus }) },
  };
}

export function describePartition(value: unknown, { focus }: BaseRequest): PartitionView | undefined {
  if (!(value instanceof RowPartition)) return undefined;
  const levels = [Level.uniform(1, value.level.nrows), value.level];
  const grid = describeGrid(levelsSource(levels, 1, numberCell), { focus });
  return { kind: "partition", dtype: value.dtype, grid, lengths: lengthsOf(levels, 1) };
}

export default {
  describe: (value, request) => describeRagged(value, request) ?? describePartition(value, request),
} satisfies Describer<RaggedView | PartitionView>;
