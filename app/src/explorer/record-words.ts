import { type ContentKind, previewBytes, readEvent, shortNumber } from "@rowsplit/core/internal";
import { grouped } from "@rowsplit/pictures";
import { shownText, valueText } from "@rowsplit/pictures/describe/record";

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
