import { DynamicShape, type Level } from "@rowsplit/core/internal";
import { numberCell } from "../shared/describe/cells.ts";
import type { Describer } from "../shared/describe/describer.ts";
import { describeGrid, levelsSource, vectorSource } from "../shared/describe/grid.ts";
import { summaryOf } from "../shared/describe/summary.ts";
import type { BaseRequest } from "../shared/view/request.ts";
import { windowOf } from "../shared/view/window.ts";
import type { AxisSize, DynamicShapeView } from "./schema.ts";

const LENGTHS_SHOWN = 5;

/** A ragged axis gives a few of its row lengths, with row `focus` among them. */
export function axisSizeOf(level: Level, focus?: number): AxisSize {
  if (level.length !== null) return { kind: "uniform", size: level.length };
  const lengths = windowOf(level.nrows, LENGTHS_SHOWN, focus).map((at) => ({ at, length: level.rowLength(at) }));
  return { kind: "ragged", rows: level.nrows, lengths };
}

function describeDynamicShape(value: unknown, { focus }: BaseRequest): DynamicShapeView | undefined {
  if (!(value instanceof DynamicShape)) return undefined;
  const { levels } = value;
  const partitions = value.spec.numRowPartitions;
  const axes = levels.map((level) => {
    const ragged = level.length === null;
    const sizes = vectorSource(ragged ? level.nrows : 1, (row) => numberCell(level.rowLength(row)));
    return { ragged, sizes: describeGrid(sizes), items: level.nvals };
  });
  const blanks = levelsSource(levels, partitions, () => ({ label: "", text: "a value" }));
  return {
    kind: "dynamic-shape",
    summary: summaryOf(value),
    partitioned: partitions === 0 ? 0 : partitions + 1,
    axes,
    outline: describeGrid(blanks, { focus }),
  };
}

export default { describe: describeDynamicShape } satisfies Describer<DynamicShapeView>;
