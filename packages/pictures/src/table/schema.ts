import * as v from "valibot";
import { count, label, list, summarySchema, text } from "../shared/view/fields.ts";
import { cellSchema } from "../shared/view/grid.ts";
import { statisticsSchema } from "../statistics/schema.ts";

export const TABLE_LIMITS = { rows: 12, columns: 32 } as const;

const columnSchema = v.object({
  at: count,
  key: v.union([text(), v.number()]),
  /** How the key reads it: with brackets, as the key of a `Map`, or not at all. */
  access: v.picklist(["index", "map", "none"]),
  /** A plain list has none. */
  summary: v.optional(summarySchema),
  statistics: v.optional(statisticsSchema),
  /** Every column has the same rows. */
  cells: list(cellSchema, TABLE_LIMITS.rows),
});

export const tableSchema = v.object({
  kind: v.literal("table"),
  type: label,
  rows: count,
  width: count,
  columns: v.pipe(list(columnSchema, TABLE_LIMITS.columns), v.minLength(1)),
  /** What a row's number means, such as `id`. */
  rowName: v.optional(label),
  note: v.optional(text()),
});

export type TableView = v.InferOutput<typeof tableSchema>;
export type TableColumn = v.InferOutput<typeof columnSchema>;
