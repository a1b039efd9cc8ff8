// Whether `makeCsvDataset` can read a file, and give what its table shows.
import { grouped } from "../../errors/words.ts";
import { encodingOf } from "../../kernels/strings/decode-text.ts";
import { startsWith } from "../bytes.ts";
import type { OpenedFile } from "../format.ts";
import { UTF8_MARK } from "../text/contents.ts";
import { Fields } from "./fields.ts";
import type { Table } from "./table.ts";

/** TensorFlow parses no number that has more characters. */
const LONGEST_NUMBER = 31;

/** The texts for a missing number, besides an empty field. TensorFlow takes one, as `naValue`. */
export function missingMarks({ columns }: Table): string[] {
  return [...new Set(columns.flatMap(({ missing }) => missing))].filter((text) => text !== "");
}

export function columnHas({ rows }: Table, column: number, text: string): boolean {
  return rows.some(({ fields }) => fields[column] === text);
}

/** Cuts the file as TensorFlow will. */
function obstacleInRecords({ bytes, delimiter, hasQuoting, header, rows, names, isWhole }: Table): string | undefined {
  const fields = new Fields({ delimiter: delimiter.charCodeAt(0), quotes: hasQuoting, reading: "file" });
  let [at, line] = [0, 1];
  for (const record of header ? [header, ...rows] : rows) {
    if (record.line !== line) return `line ${grouped(line)} is empty`;
    at = fields.cut(bytes, at, bytes.length);
    if (fields.fault !== null) return `line ${grouped(line)} has a quote inside a field`;
    if (fields.count !== names.length) return `line ${grouped(line)} ends in a delimiter`;
    line += 1 + fields.breaks;
    // CR CR LF is one line break to a person, and two to TensorFlow.
    if (at < bytes.length && bytes[at - 1] === 13 && bytes[at] === 13) return "its lines end in two carriage returns";
  }
  return isWhole && at < bytes.length ? `line ${grouped(line)} is empty` : undefined;
}

function obstacleInValues(table: Table): string | undefined {
  const { columns, rows } = table;
  if (columns.some(({ hasDecimalComma }) => hasDecimalComma)) return "it has decimal commas";
  const [mark, other] = missingMarks(table);
  if (other !== undefined) return "it marks missing numbers in more than one way";
  for (const [at, { tensor }] of columns.entries()) {
    if (tensor.dtype !== "string") {
      const odd = rows.find(({ fields }) => fields[at].length > LONGEST_NUMBER || /[^ -~]/.test(fields[at]));
      if (odd !== undefined) return `line ${grouped(odd.line)} has a number that TensorFlow does not parse`;
    } else if (mark !== undefined && columnHas(table, at, mark) && columnHas(table, at, ""))
      return "it would give an empty text and the mark of a missing number the same value";
  }
  return undefined;
}

/** Why it cannot, as a clause. */
export function obstacleOf({ head, path }: OpenedFile, table: Table): string | undefined {
  if (encodingOf(head) !== "utf-8") return "it is in UTF-16";
  if (/[*?[\\]/.test(path)) return "its path would be taken for a pattern";
  if (table.titles.length > 0) return "a title stands above the table";
  if (table.skipsSpaces) return "its fields start with spaces";
  // TensorFlow takes the mark for part of the first field, which does no harm only in a header without quotes.
  if (startsWith(head, UTF8_MARK) && (table.header === null || startsWith(table.bytes, '"')))
    return "it starts with a byte-order mark";
  return obstacleInRecords(table) ?? obstacleInValues(table);
}
