// How much of a text file is no row of its table: the header, and the titles and blank lines above it.
import { lossyText } from "../../kernels/strings/decode-text.ts";
import { startsWith } from "../bytes.ts";
import { UTF8_MARK } from "../text/contents.ts";
import { isMissingText, isNumberText } from "./columns.ts";
import { Fields } from "./fields.ts";
import { isHeader, titleCount } from "./layout.ts";
import { type CsvRecord, delimiterOf, usualWidth } from "./records.ts";

/** No heading is looked for beyond these. */
export const HEADING_LIMITS = { bytes: 2 ** 20, lines: 200 };

interface Placed extends CsvRecord {
  /** Where the next record begins, in bytes. */
  readonly end: number;
}

/** Those that hold something. A title's quotes may be stray ones, which `recordsOf` would stop at. */
function firstRecords(head: Uint8Array): Placed[] {
  const delimiter = delimiterOf(lossyText(head).replace(/\r\n?/g, "\n"), "").charCodeAt(0);
  const cut = new Fields({ delimiter, quotes: true, reading: "probe" });
  const records: Placed[] = [];
  let end = startsWith(head, UTF8_MARK) ? UTF8_MARK.length : 0;
  for (let line = 1; end < head.length && line <= HEADING_LIMITS.lines; line += 1 + cut.breaks) {
    end = cut.cut(head, end, head.length);
    const fields = Array.from({ length: cut.count }, (_, column) => lossyText(cut.field(column)));
    if (fields.some((text) => text.trim() !== "")) records.push({ fields, line, end });
  }
  return records;
}

function headerOf(table: readonly Placed[], isTable: boolean): Placed | undefined {
  const { width } = usualWidth(table);
  const full = table.filter(({ fields }) => fields.length === width);
  const hasNumber = ({ fields }: Placed) => fields.some(isNumberText);
  if (2 * full.filter(hasNumber).length < full.length) return isTable ? full.at(0) : undefined;
  // A title may be as wide as the table, and a header may have a second row, such as one of units.
  const names = full.slice(0, full.findIndex(hasNumber)).findLast(({ fields }) => !fields.every(isMissingText));
  if (names) return names;
  // A header may lack a name, and its names may be years or positions. A row with one bad value is neither.
  function isNames(record: Placed): boolean {
    const below = full.filter(({ line }) => line > record.line);
    // Row by row, since one bad value would hide that its column holds numbers.
    const isUnlike = 2 * below.filter((row) => isHeader(record, [row])).length > below.length;
    return isUnlike && (!isNumberText(record.fields[0]) || record.fields.every(isNumberText));
  }
  return isTable ? [...full.slice(0, 1), ...table.slice(0, 1)].find(isNames) : undefined;
}

/**
 * The length in bytes of the heading at the start of `head`. Unless it is known to be a table, it has a header only
 * above numbers.
 */
export function headingLength(head: Uint8Array, isTable: boolean): number {
  const records = firstRecords(head);
  const titles = isTable ? titleCount(records) : 0;
  return (headerOf(records.slice(titles), isTable) ?? records[titles - 1])?.end ?? 0;
}
