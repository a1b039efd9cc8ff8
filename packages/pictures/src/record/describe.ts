import { TfExampleBuilder } from "@rowsplit/core";
import { labelBytes, Message, previewRecord } from "@rowsplit/core/internal";
import type { Describer } from "../shared/describe/describer.ts";
import type { BaseRequest } from "../shared/view/request.ts";
import { groupSpans } from "./describe/fields.ts";
import { addFullTexts } from "./describe/full-text.ts";
import { arraysIn, imagesOf, type RecordContext } from "./describe/images.ts";
import { chooseLines } from "./describe/lines.ts";
import { arrayText, shownText } from "./describe/previews.ts";
import { RECORD_LIMITS, type RecordView } from "./schema.ts";

export { imagesOf, type RecordContext } from "./describe/images.ts";
export { listKindText, shownText, sizeText, valuesText, valueText } from "./describe/previews.ts";

/** About how many values of one record get a label of their own. */
const VALUES_LABELLED = 2000;
const MOST_ITEMS = 100;
const FEWEST_ITEMS = 3;

/** Any record's bytes, field by field. The hex dump holds the byte `focus`. */
export function describeRecord(bytes: Uint8Array, focus?: number, context?: RecordContext): RecordView {
  const { kind, features } = previewRecord(bytes);
  const share = VALUES_LABELLED / Math.max(1, features.length);
  // The limit applies to the steps of a feature list, and again to each step's values.
  const items = Math.floor(kind === "sequence-example" ? Math.sqrt(share) : share);
  const mostItems = Math.max(FEWEST_ITEMS, Math.min(MOST_ITEMS, items));
  const labelled = labelBytes(bytes, { mostSpans: RECORD_LIMITS.spans, mostItems });
  const { fields, spans } = groupSpans(bytes, labelled, features);
  const arrays = arraysIn(bytes, context);
  for (const array of arrays) {
    const field = fields.find(({ name, isFeature }) => isFeature && name === shownText(array.key ?? ""));
    if (field?.holds === "bytes_list of 1" && !field.preview.startsWith("tensor")) field.preview = arrayText(array);
  }
  addFullTexts(bytes, fields, spans);
  const lines = chooseLines(bytes, spans, focus);
  const content = labelled.kind;
  return {
    kind: "record",
    type: "record",
    content,
    size: bytes.length,
    fields,
    spans,
    lines,
    ...imagesOf(bytes, context, { arrays }),
  };
}

const RECORD_TYPES = ["Example", "SequenceExample"];

/** A builder or a whole record. The parts of a record are no records, and are left to be shown as text. */
function describeMessage(value: unknown, request: BaseRequest): RecordView | undefined {
  if (!(value instanceof TfExampleBuilder || value instanceof Message)) return undefined;
  const type = value[Symbol.toStringTag];
  if (value instanceof Message && !RECORD_TYPES.includes(type)) return undefined;
  const bytes = value instanceof Message ? value.serialize() : value.serializedExample;
  return { ...describeRecord(bytes, request.focus?.[0]), type };
}

export default { describe: describeMessage } satisfies Describer<RecordView>;
