// The mistakes that usually lie behind a CSV fault. Each is named only if the text bears it out.
import { count, quote } from "../../../errors/words.ts";
import { startsWith } from "../../../formats/bytes.ts";
import { type Dialect, Fields } from "../../../formats/csv/fields.ts";
import { resemblance } from "../../../formats/other/resemblance.ts";
import { UTF8_MARK } from "../../../formats/text/contents.ts";
import { lossyText } from "../../../kernels/strings/decode-text.ts";

export interface Cause {
  /** A sentence that follows the fault's own. */
  readonly cause?: string;
  readonly fix: string;
  /** The value of an option that cures it. */
  readonly option?: readonly [name: string, value: string | boolean];
}

const DELIMITERS = { ";": "semicolons", "\t": "tabs", ",": "commas", "|": "bars" };

export function fieldsIn(text: Uint8Array, dialect: Dialect): Fields {
  const fields = new Fields(dialect);
  fields.cut(text, 0, text.length);
  return fields;
}

/** Whether another delimiter cuts the record soundly, into a number of fields that `fits`. */
export function otherDelimiter(text: Uint8Array, dialect: Dialect, fits: (count: number) => boolean): Cause | null {
  for (const [delimiter, name] of Object.entries(DELIMITERS)) {
    const fields = fieldsIn(text, { ...dialect, delimiter: delimiter.charCodeAt(0) });
    if (fields.dialect.delimiter === dialect.delimiter || fields.fault || fields.count < 2) continue;
    if (!fits(fields.count)) continue;
    return {
      cause: `Its fields seem to be separated by ${name}.`,
      fix: `Set \`fieldDelim\` to ${JSON.stringify(delimiter)}.`,
      option: ["fieldDelim", delimiter],
    };
  }
  return null;
}

/** A file that is no CSV in UTF-8 at all, going by one of its records. */
export function otherKindOfFile(text: Uint8Array): Cause | null {
  const zeros = text.reduce((total, byte) => total + Number(byte === 0), 0);
  if (zeros > 0 && zeros >= Math.floor(text.length / 3))
    return { cause: "It is full of zero bytes, as text in UTF-16 is.", fix: "Save the file as UTF-8." };
  const looks = resemblance(text);
  if (looks === undefined || looks === "text") return null;
  return { cause: `The file looks like ${looks}.`, fix: "Unpack it, or export its table as CSV." };
}

export function byteOrderMark(text: Uint8Array): Cause | null {
  if (!startsWith(text, UTF8_MARK)) return null;
  return {
    cause: "It starts with an invisible byte-order mark, as Excel writes one, and TensorFlow keeps that.",
    fix: "Save the file as UTF-8 without the mark.",
  };
}

/** Whether the first line of a file is no header for records of `width` fields, but something above it. */
export function titleLine(first: Fields, width: number): Cause | null {
  const text = lossyText(first.text);
  const filled = Array.from({ length: first.count }, (_, column) => first.field(column).length > 0).filter(Boolean);
  if (width < 2 || (filled.length > 1 && !/^\ufeff?(#|sep=)/.test(text))) return null;
  const what = filled.length === 0 ? "is blank" : `is ${quote(text)}, which looks like a title and not the header`;
  return {
    cause: `Line 1 ${what}.`,
    fix: "Remove what stands above the header, or `skip` those lines of a `tf.data.TextLineDataset` before `tf.io.decodeCsv`.",
  };
}

function blankLine({ reading }: Dialect): Cause {
  const fix =
    reading === "string"
      ? "Drop blank lines first, with a `filter` on `tf.strings.length`."
      : "Remove the blank lines from the file.";
  return { cause: "It is blank, and TensorFlow skips no line.", fix };
}

/** For a record that has `fields.count` fields where `needed` are. */
export function causeOfCount(fields: Fields, needed: number, orMore: boolean): Cause | null {
  const { text, dialect, count: found } = fields;
  if (lossyText(text).trim() === "") return otherKindOfFile(text) ?? blankLine(dialect);
  const other = otherDelimiter(
    text,
    dialect,
    (total) => total === needed || (total > needed && (orMore || found === 1)),
  );
  if (other !== null) return other;
  const extra = Array.from({ length: Math.max(0, found - needed) }, (_, at) => fields.field(needed + at));
  if (extra.length === 0 || extra.some(({ length }) => length > 0)) return otherKindOfFile(text);
  return {
    cause: `It ends in a delimiter, which leaves ${count(extra.length, "empty field")} over.`,
    fix: "Remove the delimiter from the ends of the lines, or select the columns that you need.",
  };
}
