import * as v from "valibot";
import { count, label, list, text } from "../../shared/view/fields.ts";
import { LIMITS } from "../../shared/view/limits.ts";

export const CHECK_LIMITS = { causes: 60, elements: 20, places: 8, files: 2000, path: 1024, hidden: 3 } as const;

const path = text(CHECK_LIMITS.path);
const unit = v.picklist(["record", "line", "file"]);

/** A record, a line or a whole file. `record` counts from 0, for lines too. */
export const placeSchema = v.object({
  file: path,
  record: v.optional(count),
  unit,
  layout: v.optional(v.object({ start: count, size: count })),
  /** Set for a file that is not there, and so cannot be opened. */
  isMissing: v.optional(v.boolean()),
  /** The feature that could not be parsed. */
  key: v.optional(text()),
});
export const placesSchema = list(placeSchema, CHECK_LIMITS.places);

const badElementSchema = v.object({
  element: count,
  row: v.optional(count),
  source: v.nullable(count),
  places: placesSchema,
  /** A batch or a window that fails only as a whole. */
  isGroup: v.boolean(),
  message: text(LIMITS.message),
});

const causeSchema = v.object({
  stageName: text(),
  /** TensorFlow's class. */
  name: label,
  code: text(),
  problem: text(LIMITS.message),
  fix: text(LIMITS.message),
  verdict: v.picklist(["records", "pipeline", "open"]),
  count,
  ignored: v.boolean(),
  elements: list(badElementSchema, CHECK_LIMITS.elements),
});

/** What a check has found. Its fields are those of core's `CheckProgress`. */
export const foundSchema = v.object({
  extent: v.optional(v.picklist(["whole", "one-pass", "start", "halted"])),
  unit: v.optional(v.picklist(["record", "line", "source element"])),
  bad: v.optional(count),
  ignored: v.optional(count),
  lost: v.optional(count),
  causes: v.optional(list(causeSchema, CHECK_LIMITS.causes)),
  /** Those that can be copied without their bad records, once the check is over. */
  files: v.optional(
    list(
      v.object({ file: path, count, unit, isPaired: v.boolean(), keepsHeading: v.optional(v.boolean()) }),
      CHECK_LIMITS.files,
    ),
  ),
  omittedFiles: v.optional(count),
});

/** The first errors that `ignoreErrors` hid from a preview. */
export const hiddenSchema = v.optional(
  list(v.object({ message: text(LIMITS.message), places: placesSchema }), CHECK_LIMITS.hidden),
);

export type Place = v.InferOutput<typeof placeSchema>;
export type BadElementView = v.InferOutput<typeof badElementSchema>;
export type CauseView = v.InferOutput<typeof causeSchema>;
export type Found = v.InferOutput<typeof foundSchema>;
export type Hidden = v.InferOutput<typeof hiddenSchema>;
