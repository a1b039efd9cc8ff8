import * as v from "valibot";
import { count, finite, label, list, text } from "../shared/view/fields.ts";

export const RECORD_LIMITS = {
  bytesPerLine: 16,
  lines: 192,
  spans: 8000,
  fields: 1000,
  /** The bytes that a span carries for itself. A varint has at most 10. */
  spanBytes: 12,
  /** The bytes of text that one field, and all of them together, show as text. */
  fieldText: 50_000,
  allText: 500_000,
  pictures: 8,
  pictureBytes: 2 ** 24,
  boxes: 200,
} as const;

const byte = v.pipe(count, v.maxValue(255));

/** A feature, the wrapper around the features, or a top-level field of a message of unknown type. */
const fieldSchema = v.object({
  name: text(),
  isFeature: v.boolean(),
  /** Such as `int64_list of 4`. */
  holds: text(),
  preview: text(),
  /** Its values that are text, if they are too long for `preview`. `omitted` counts the bytes of those left out. */
  full: v.optional(v.object({ text: text(6 * RECORD_LIMITS.fieldText), omitted: count })),
  start: count,
  size: count,
});

const spanSchema = v.object({
  start: count,
  end: count,
  role: v.picklist(["tag", "length", "key", "value", "rest"]),
  /** Its place in `fields`. */
  field: count,
  /** The protobuf field that it is part of. */
  part: label,
  /** Within a feature, the step and the item. In a message of unknown type, each field's number and occurrence. */
  place: list(count, 32),
  encoding: v.nullable(v.picklist(["varint", "float32", "float64", "utf-8", "bytes"])),
  text: text(),
  head: list(byte, RECORD_LIMITS.spanBytes),
});

const boxSchema = v.object({ xmin: finite, ymin: finite, xmax: finite, ymax: finite, label });

const pictureSchema = v.object({
  name: text(),
  /** The page reads the type from the bytes itself. */
  bytes: v.pipe(
    v.instance(Uint8Array),
    v.check((bytes) => bytes.length <= RECORD_LIMITS.pictureBytes),
  ),
  /** For pixels that the record holds as numbers: their own size, and how they were drawn. */
  array: v.optional(v.object({ height: count, width: count, text: text() })),
  boxes: list(boxSchema, RECORD_LIMITS.boxes),
});

export const recordSchema = v.object({
  kind: v.literal("record"),
  type: label,
  content: v.picklist(["example", "sequence-example", "message", "bytes"]),
  size: count,
  fields: list(fieldSchema, RECORD_LIMITS.fields),
  /** In order, covering every byte once. */
  spans: list(spanSchema, RECORD_LIMITS.spans),
  /** The lines of the hex dump that are shown, in order. */
  lines: list(v.object({ offset: count, bytes: list(byte, RECORD_LIMITS.bytesPerLine) }), RECORD_LIMITS.lines),
  pictures: list(pictureSchema, RECORD_LIMITS.pictures),
  omittedPictures: count,
});

export type RecordView = v.InferOutput<typeof recordSchema>;
export type RecordField = v.InferOutput<typeof fieldSchema>;
export type RecordSpan = v.InferOutput<typeof spanSchema>;
export type RecordImage = v.InferOutput<typeof pictureSchema>;
export type ImageBox = v.InferOutput<typeof boxSchema>;
