import { type ContentKind, previewBytes, previewRecord, readEvent, shortNumber } from "@rowsplit/core/internal";
import { count, grouped } from "@rowsplit/pictures";
import { listKindText, shownText, valuesText, valueText } from "@rowsplit/pictures/describe/record";

function eventText(bytes: Uint8Array): string {
  const { step = 0, values = [], other = "no summary" } = readEvent(bytes) ?? {};
  const texts = values.map(({ tag, scalar }) => (scalar === null ? tag : `${tag} = ${shortNumber(scalar)}`));
  return texts.length === 0 ? other : shownText(`step ${grouped(step)}: ${texts.join(", ")}`);
}

/** A record without keys, in one line. Null for an example. */
export function otherText(kind: ContentKind, bytes: Uint8Array): string | null {
  if (kind === "event") return eventText(bytes);
  if (kind === "protobuf") return "protobuf of another type";
  return kind === "bytes" || kind === "tensor" ? valueText(previewBytes(bytes)) : null;
}

/** What a record has under a key, as the end of a sentence about that key. */
export function keyText(bytes: Uint8Array, key: string): string {
  const feature = previewRecord(bytes).features.find((each) => shownText(each.key) === shownText(key));
  if (feature === undefined) return "is missing from this record.";
  if (feature.steps !== null) return `is a feature list of ${count(feature.steps, "step")}.`;
  if (feature.count === 0) return "has no values.";
  return `has ${count(feature.count, "value")} in its ${listKindText(feature.kind)}: ${valuesText(feature)}`;
}
