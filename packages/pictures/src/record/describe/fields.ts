import { type ByteSpan, type FeaturePreview, type LabelledBytes, previewBytes } from "@rowsplit/core/internal";
import { RECORD_LIMITS, type RecordField, type RecordSpan } from "../schema.ts";
import { listKindText, shownText, valuesText, valueText } from "./previews.ts";

const VALUES_PREVIEWED = 8;
const UNLABELLED = { name: "the rest", isFeature: false, holds: "Too many fields to label", preview: "…" };

type Heading = Omit<RecordField, "start" | "size">;

export function featureHeading(key: string, feature: FeaturePreview | undefined): Heading {
  const name = shownText(key);
  if (feature === undefined) return { name, isFeature: true, holds: "", preview: "…" };
  const { kind, count, steps } = feature;
  const list = `${listKindText(kind)} of ${count}`;
  if (steps === null) return { name, isFeature: true, holds: list, preview: valuesText(feature) };
  const length = `${steps} ${steps === 1 ? "step" : "steps"}`;
  const holds = steps === 0 ? "feature list" : `feature list, starting with ${list}`;
  const preview = steps === 0 ? length : shownText(`${length}: [${valuesText(feature)}]${steps > 1 ? ", …" : ""}`);
  return { name, isFeature: true, holds, preview };
}

function headingOf(span: ByteSpan, kind: LabelledBytes["kind"], features: readonly FeaturePreview[]): Heading {
  const inList = span.path[0] === "featureLists";
  const siblings = features.filter(({ steps }) => (steps !== null) === inList);
  if (span.key !== null)
    return featureHeading(
      span.key,
      siblings.find(({ key }) => key === span.key),
    );
  if (kind === "bytes") return { name: "bytes", isFeature: false, holds: "Not a message", preview: "" };
  if (kind === "message") return { name: span.field, isFeature: false, holds: "Its type is unknown", preview: "" };
  const preview = `${siblings.length} ${siblings.length === 1 ? "entry" : "entries"}`;
  return { name: span.field, isFeature: false, holds: "It wraps the entries", preview };
}

/** Spans with the same identity belong to one field. Null for bytes that a limit left unlabelled. */
function identityOf({ key, path, role }: ByteSpan, kind: LabelledBytes["kind"]): string | null {
  if (kind === "message") return path.length === 0 ? null : `${path[0]} ${path[1]}`;
  return key === null && role === "rest" ? null : JSON.stringify([path[0], key]);
}

function spanText({ role, encoding, text, start, end }: ByteSpan, bytes: Uint8Array): string {
  if (role === "value" && encoding === "bytes") return valueText(previewBytes(bytes.subarray(start, end)));
  return encoding === "utf-8" ? JSON.stringify(text) : text;
}

/** Groups a record's spans into the fields of its decoded tree. */
export function groupSpans(
  bytes: Uint8Array,
  { kind, spans: all }: LabelledBytes,
  features: readonly FeaturePreview[],
) {
  const fields: RecordField[] = [];
  const spans: RecordSpan[] = [];
  const positions = new Map<string | null, number>();
  const values: string[][] = [];
  for (const given of all) {
    const isFull = fields.length >= RECORD_LIMITS.fields - 1 || spans.length === RECORD_LIMITS.spans - 1;
    const span: ByteSpan = isFull
      ? { ...given, end: bytes.length, role: "rest", path: [], key: null, encoding: null, text: "" }
      : given;
    const { start, end, role, encoding } = span;
    const identity = identityOf(span, kind);
    let field = positions.get(identity);
    if (field === undefined) {
      field =
        fields.push({ ...(identity === null ? UNLABELLED : headingOf(span, kind, features)), start, size: 0 }) - 1;
      positions.set(identity, field);
      values.push([]);
    }
    fields[field].size += end - start;
    const text = shownText(spanText(span, bytes));
    if (role === "value" && values[field].length <= VALUES_PREVIEWED) values[field].push(text);
    const place = span.path.filter((step) => typeof step === "number");
    const head = [...bytes.subarray(start, Math.min(end, start + RECORD_LIMITS.spanBytes))];
    spans.push({ start, end, role, field, part: span.field, place, encoding, text, head });
    if (isFull) break;
  }
  for (const [at, field] of fields.entries())
    field.preview ||= shownText(values[at].fill("…", VALUES_PREVIEWED).join(", ")) || "empty";
  return { fields, spans };
}
