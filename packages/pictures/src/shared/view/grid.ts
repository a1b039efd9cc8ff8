import * as v from "valibot";
import { count, depth, index, label, list, text } from "./fields.ts";
import { LIMITS } from "./limits.ts";

export const cellSchema = v.object({
  /** Its position in its row. */
  at: count,
  /** Short enough to print in the cell. */
  label,
  /** The exact value, cut only when it is very long. */
  text: text(),
  /** Given for finite numbers, to colour them by. */
  number: v.optional(v.pipe(v.number(), v.finite())),
  /** Which stored entry of a sparse tensor it is, or which stored value of a stretched one. */
  entry: v.optional(count),
  /** Whether broadcasting made it, by repeating another. */
  copy: v.optional(v.boolean()),
  state: v.optional(v.picklist(["nonfinite", "missing", "padding", "box", "unknown"])),
});

const rowSchema = v.object({
  /** How many indices name it: 0 for the whole tensor. */
  depth,
  /** Its position in its parent. */
  at: count,
  /** How many items it has, shown or not. */
  size: count,
  /** Where its items start among all items of their depth: its row split. 0 where nothing is stored flat. */
  start: count,
  /** Only the innermost rows have cells. A scalar is one row of one cell. */
  cells: list(cellSchema, LIMITS.columns),
});

/** A window on anything with rows and cells: the rows shown, each before the rows inside it. */
export const gridSchema = v.object({
  rank: depth,
  /** Axes 1 to `raggedRank` are row partitions. */
  raggedRank: depth,
  rows: v.pipe(list(rowSchema, LIMITS.gridRows), v.minLength(1)),
  /** The row or cell that the window was moved to, within bounds. */
  focus: index,
});

export type Cell = v.InferOutput<typeof cellSchema>;
export type GridRow = v.InferOutput<typeof rowSchema>;
export type Grid = v.InferOutput<typeof gridSchema>;
