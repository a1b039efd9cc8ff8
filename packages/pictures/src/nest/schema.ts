import * as v from "valibot";
import type { BaseView } from "../shared/view/base.ts";
import { count, depth, label, list, summarySchema, text } from "../shared/view/fields.ts";
import { gridSchema } from "../shared/view/grid.ts";
import { LIMITS } from "../shared/view/limits.ts";
import type { BaseRequest, Path } from "../shared/view/request.ts";
import { thumbnailSchema } from "../thumbnail/schema.ts";

/** The longer side of an image among the leaves. */
export const NEST_THUMBNAIL = 72;

const nodeSchema = v.object({
  depth,
  /** Its position among its parent's children, in flatten order. */
  at: count,
  /** The step from its parent; 0 for the root. */
  key: v.union([text(), v.number()]),
  /** How the key reads it: with brackets, as the key of a `Map`, or not at all where the key was cut short. */
  access: v.picklist(["index", "map", "none"]),
  /** Its name in a named tuple. */
  field: v.optional(label),
  /** `cycle` is a structure met again inside itself. */
  kind: v.picklist(["list", "tuple", "namedTuple", "dict", "composite", "leaf", "cycle"]),
  /** The name of a named tuple's or a composite's type, or of a leaf's. */
  type: label,
  /** How many children it has, shown or not. */
  size: count,
  open: v.boolean(),
  /** The number of its first leaf in flatten order, and how many it has. Null where they could not be counted. */
  firstLeaf: v.nullable(count),
  leaves: v.nullable(count),
  /** A leaf or a folded structure shows a grid where it has one, and otherwise its text. */
  text: text(),
  summary: v.optional(summarySchema),
  preview: v.optional(gridSchema),
  thumbnail: v.optional(thumbnailSchema),
  mark: v.optional(v.picklist(["fault", "reference"])),
});

/** A nest with no leaf opened, as other views hold it. */
export const nestTreeSchema = v.object({
  kind: v.literal("nest"),
  rules: v.picklist(["nest", "data"]),
  /** The nodes shown, each before its children. */
  nodes: v.pipe(list(nodeSchema, LIMITS.nestNodes), v.minLength(1)),
  /** Why the leaves could not be counted. */
  trouble: v.optional(v.picklist(["cycle", "too-deep", "too-large"])),
});

export type NestNode = v.InferOutput<typeof nodeSchema>;

/** `leaf` is the full picture of the leaf that the request names. */
export function nestSchema(leaf: v.GenericSchema<unknown, BaseView>) {
  return v.object({ ...nestTreeSchema.entries, leaf: v.optional(leaf) });
}

export type NestView = v.InferOutput<ReturnType<typeof nestSchema>>;
export type NestRules = NestView["rules"];

export interface NestRequest extends BaseRequest {
  readonly rules?: NestRules;
  /** The structures that the reader opened (true) or folded (false), by `pathKey`. */
  readonly folds?: Readonly<Record<string, boolean>>;
  /** The leaf to draw in full. */
  readonly leaf?: { readonly path: Path; readonly request?: BaseRequest };
}
