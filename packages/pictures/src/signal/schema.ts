import * as v from "valibot";
import { buffer, count, index, summarySchema } from "../shared/view/fields.ts";
import { regionSchema, zoomSchema } from "../shared/view/region.ts";
import type { BaseRequest } from "../shared/view/request.ts";
import { statisticsSchema } from "../statistics/schema.ts";

export const SIGNAL_LIMITS = {
  lines: 8,
  /** The buckets along a line, and the rows and columns of a heat map. */
  buckets: 480,
  heat: { rows: 160, columns: 240 },
} as const;

const MOST_CELLS = SIGNAL_LIMITS.heat.rows * SIGNAL_LIMITS.heat.columns;

/**
 * A region of a matrix in `rows` × `columns` buckets. Each keeps its least and its greatest finite value, so that no
 * spike is lost; one that has none has the least above the greatest. Of `lines`, each column is one line.
 */
export const plotSchema = v.pipe(
  v.object({
    form: v.picklist(["lines", "heat"]),
    region: regionSchema,
    rows: v.pipe(count, v.minValue(1), v.maxValue(SIGNAL_LIMITS.buckets)),
    columns: v.pipe(count, v.minValue(1), v.maxValue(SIGNAL_LIMITS.heat.columns)),
    least: buffer(Float64Array, MOST_CELLS),
    most: buffer(Float64Array, MOST_CELLS),
    marks: buffer(Uint8Array, MOST_CELLS),
  }),
  v.check(({ form, columns }) => form === "heat" || columns <= SIGNAL_LIMITS.lines),
  v.check(({ rows, columns, least, most, marks }) =>
    [least, most, marks].every(({ length }) => length === rows * columns),
  ),
);

export const signalSchema = v.object({
  kind: v.literal("signal"),
  summary: summarySchema,
  /** Which matrix is drawn, of a tensor that holds several. */
  slice: index,
  /** What the plot's rows and columns are of that: its one axis, its two axes, or those two the other way round. */
  axes: v.picklist(["vector", "matrix", "transposed"]),
  plot: plotSchema,
  zoom: zoomSchema,
  /** A row and a column of the plot's matrix. */
  pinned: v.optional(v.tuple([count, count])),
  /** Whether complex values are drawn by their magnitudes. */
  isMagnitude: v.boolean(),
  statistics: v.optional(statisticsSchema),
});

export type SignalView = v.InferOutput<typeof signalSchema>;
export type Plot = v.InferOutput<typeof plotSchema>;

/** `focus` chooses the slice. */
export interface SignalRequest extends BaseRequest {
  readonly zoom?: number;
  readonly pinned?: readonly [row: number, column: number];
}
