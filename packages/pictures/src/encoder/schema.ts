import * as v from "valibot";
import { count, depth, index, label, list, summarySchema, text } from "../shared/view/fields.ts";
import { gridSchema } from "../shared/view/grid.ts";
import { LIMITS } from "../shared/view/limits.ts";
import { ENCODER_LIMITS as MOST } from "./describe/limits.ts";

/** A grid inside a larger picture. A request moves its window by `id`. */
const insetSchema = v.object({ id: text(), grid: gridSchema });

const boxSchema = v.object({
  /** Its flat position in the variant tensor. */
  at: count,
  index,
  /** Of what it holds. The type is "ragged", "dense" or "sparse". */
  summary: summarySchema,
  /** The values come first. Splits follow from the innermost axis out. */
  parts: list(v.object({ name: label, axis: v.optional(depth), inset: insetSchema }), MOST.boxParts),
  omittedParts: count,
});

const boxesShape = v.object({ id: text(), size: count, shown: list(boxSchema, MOST.boxes) });
// Naming these types keeps the declarations of every schema that holds a view short enough for the compiler to write.
export interface BoxList extends v.InferOutput<typeof boxesShape> {}
const boxesSchema: v.GenericSchema<BoxList> = boxesShape;

/** The cells of a tensor, or of one row of a batch. A variant has boxes in place of a grid. */
const pieceSchema = v.object({
  inset: v.optional(insetSchema),
  boxes: v.optional(boxesSchema),
  /** Whether this row of a decoded batch is not what its sample held. */
  differs: v.optional(v.boolean()),
});

/** `field` tells a declared field from a key or a position in a container. */
const pathSchema = list(v.object({ key: v.union([label, v.number()]), field: v.boolean() }), MOST.nesting);

/** A field of a value or a spec, or a component of an encoding. A value with no fields is one part with no path. */
const partSchema = v.object({
  path: pathSchema,
  /** A group is a nested type or a container, whose own parts follow it. */
  role: v.picklist(["tensor", "static", "group"]),
  summary: v.optional(summarySchema),
  /** A static value, or the type of a group. */
  text: text(),
  /** One for the whole tensor, one for each sample if `bySample`, and none where there is only a spec. */
  pieces: list(pieceSchema, MOST.samples),
  bySample: v.optional(v.boolean()),
});

const partsShape = v.object({ shown: list(partSchema, MOST.parts), omitted: count });
export interface ValueParts extends v.InferOutput<typeof partsShape> {}
const partsSchema: v.GenericSchema<ValueParts> = partsShape;

/** Some samples on their way into one batch. A stage is missing when it, or one before it, failed. */
const flowShape = v.object({
  /** `sample` is its position among all the samples. */
  values: list(v.object({ sample: count, fields: partsSchema, components: v.optional(partsSchema) }), MOST.samples),
  stacked: v.optional(partsSchema),
  decoded: v.optional(partsSchema),
  specs: v.object({
    values: partsSchema,
    components: v.optional(partsSchema),
    stacked: v.optional(partsSchema),
    decoded: v.optional(partsSchema),
  }),
  failure: v.optional(v.object({ stage: v.picklist(["encode", "stack", "decode"]), message: text(LIMITS.message) })),
});
export interface EncoderFlow extends v.InferOutput<typeof flowShape> {}
const flowSchema: v.GenericSchema<EncoderFlow> = flowShape;

const lawSchema = v.object({ name: label, statement: text(), holds: v.boolean(), trials: count });

const counterexampleSchema = v.object({
  law: label,
  /** How many samples it takes. The flow draws them. */
  size: count,
  message: text(LIMITS.message),
  path: pathSchema,
  /** Missing when the encoder threw. */
  sides: v.optional(v.object({ expected: partsSchema, actual: partsSchema })),
});

const encoderSchema = v.object({
  kind: v.literal("encoder"),
  type: label,
  /** How many samples the laws were tried on. */
  samples: count,
  flow: flowSchema,
  laws: list(lawSchema, MOST.laws),
  counterexample: v.optional(counterexampleSchema),
});

const variantSchema = v.object({
  kind: v.literal("variant"),
  summary: summarySchema,
  /** The boxes, closed. */
  grid: gridSchema,
  boxes: boxesSchema,
  /** The value that the box which the request names stands for. */
  opened: v.optional(v.object({ at: count, inset: insetSchema })),
});

const extensionSchema = v.object({
  kind: v.literal("extension"),
  type: label,
  form: v.picklist(["value", "symbolic", "spec"]),
  batchable: v.boolean(),
  fields: partsSchema,
  /** Given on request. With no `rows`, the value is batched with itself. */
  batching: v.optional(
    v.object({ rows: count, refusal: v.optional(text(LIMITS.message)), encoder: v.optional(encoderSchema) }),
  ),
});

export const encodingSchema = v.variant("kind", [variantSchema, extensionSchema, encoderSchema]);

export type Inset = v.InferOutput<typeof insetSchema>;
export type BoxView = v.InferOutput<typeof boxSchema>;
export type ValuePiece = v.InferOutput<typeof pieceSchema>;
export type ValuePart = v.InferOutput<typeof partSchema>;
export type LawView = v.InferOutput<typeof lawSchema>;
export type CounterexampleView = v.InferOutput<typeof counterexampleSchema>;
export type EncoderView = v.InferOutput<typeof encoderSchema>;
export type VariantView = v.InferOutput<typeof variantSchema>;
export type ExtensionView = v.InferOutput<typeof extensionSchema>;
