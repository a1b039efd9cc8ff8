import * as v from "valibot";
import { alignmentSchema } from "../broadcast/schema.ts";
import { pipelineFaultSchema } from "../dataset/schema.ts";
import { nestTreeSchema } from "../nest/schema.ts";
import { count, depth, index, label, list, summarySchema, text } from "../shared/view/fields.ts";
import { gridSchema } from "../shared/view/grid.ts";
import { LIMITS } from "../shared/view/limits.ts";
import { thumbnailSchema } from "../thumbnail/schema.ts";

export const OPERAND_THUMBNAIL = 112;

const markSchema = v.object({ axis: v.optional(depth), index: v.optional(index) });

export const operandSchema = v.object({
  /** The parameter's name, and the item where it takes a list. */
  name: label,
  summary: summarySchema,
  /** A symbolic tensor has none. */
  grid: v.optional(gridSchema),
  /** Takes the place of the grid, unless the fault is in a row or a cell. */
  thumbnail: v.optional(thumbnailSchema),
  marks: list(markSchema, LIMITS.marks),
});

const exhibitSchema = v.variant("kind", [
  v.object({ kind: v.literal("operands"), operands: list(operandSchema, LIMITS.operands) }),
  v.object({ kind: v.literal("structures"), sides: list(v.object({ label, nest: nestTreeSchema }), 2) }),
  /** Lists and objects, as they were written, of a call that was refused before any became a tensor. */
  v.object({ kind: v.literal("arguments"), sides: list(v.object({ label, nest: nestTreeSchema }), 2) }),
  v.object({ kind: v.literal("lists"), nest: nestTreeSchema }),
  v.object({
    kind: v.literal("partition"),
    encoding: v.picklist(["rowSplits", "rowLengths", "valueRowids", "rowStarts", "rowLimits", "uniformRowLength"]),
    entries: gridSchema,
    /** The entry at fault; null when it is their count or their total. */
    at: v.nullable(count),
    nvals: v.nullable(count),
  }),
]);

export const failureViewSchema = v.object({
  name: text(),
  /** Without the fix. */
  message: text(LIMITS.message),
  fix: v.optional(text(LIMITS.message)),
  expected: v.optional(text()),
  actual: v.optional(text()),
  exhibit: v.optional(exhibitSchema),
  alignment: v.optional(alignmentSchema),
  pipeline: v.optional(pipelineFaultSchema),
});

/** One of the user's lines that led to an error. */
export const frameSchema = v.object({
  cellId: text(LIMITS.expression),
  /** The user's module that holds the line, if no cell does. */
  file: v.optional(text(LIMITS.frame)),
  line: count,
  offset: count,
  /** The function that holds the line. */
  inside: v.optional(text(LIMITS.frame)),
  text: text(LIMITS.frame),
  /** How many frames were left out after this one. */
  omitted: count,
});

export type Frame = v.InferOutput<typeof frameSchema>;
export type FailureView = v.InferOutput<typeof failureViewSchema>;
export type Exhibit = v.InferOutput<typeof exhibitSchema>;
export type Operand = v.InferOutput<typeof operandSchema>;
export type GridMark = v.InferOutput<typeof markSchema>;
