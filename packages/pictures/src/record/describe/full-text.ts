import { escapeInvisible, previewBytes } from "@rowsplit/core/internal";
import { lossyText } from "@rowsplit/core/internal/text";
import { RECORD_LIMITS, type RecordField, type RecordSpan } from "../schema.ts";

/** Text of up to this many bytes can be read in the list of fields. */
const SHORT = 24;

/** Gives each field of long text that text, with its own line breaks and an empty line between values. */
export function addFullTexts(bytes: Uint8Array, fields: RecordField[], spans: readonly RecordSpan[]): void {
  const values = fields.map((): Uint8Array[] => []);
  for (const { role, encoding, field, start, end } of spans) {
    const value = bytes.subarray(start, end);
    const isBytes = role === "value" && (encoding === "utf-8" || encoding === "bytes");
    if (isBytes && previewBytes(value).type === "text") values[field].push(value);
  }
  const long = [...fields.keys()].filter((at) => values[at].some(({ length }) => length > SHORT));
  for (const at of long) {
    let left = Math.min(RECORD_LIMITS.fieldText, Math.floor(RECORD_LIMITS.allText / long.length));
    let omitted = 0;
    const texts = values[at].flatMap((value) => {
      const kept = value.subarray(0, Math.max(0, left));
      left -= kept.length + 1;
      omitted += value.length - kept.length;
      return kept.length > 0 || value.length === 0 ? lossyText(kept).replace(/[^\n\t]+/g, escapeInvisible) : [];
    });
    fields[at].full = { text: texts.join("\n\n"), omitted };
  }
}
