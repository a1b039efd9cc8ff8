// Where the table is among a file's records: below any title, and with or without a header.
import { checkSize } from "../../errors/limits.ts";
import { count, grouped, quote } from "../../errors/words.ts";
import { MAX_COLUMNS } from "../limits.ts";
import { lineError } from "../text/contents.ts";
import { isMissingText, isNumberText } from "./columns.ts";
import { type CsvRecord, type Delimiter, usualWidth } from "./records.ts";

const MOST_TITLES = 100;
const ROWS_TRIED = 100;

export interface Layout {
  readonly titles: readonly CsvRecord[];
  readonly header: CsvRecord | null;
  readonly rows: readonly CsvRecord[];
  /** Trimmed, never empty, and each different. */
  readonly names: readonly string[];
}

/** The number of fields up to the last that holds something. */
const extentOf = ({ fields }: CsvRecord): number => fields.findLastIndex((field) => field.trim() !== "") + 1;

/** For each column, whether these rows have numbers in it and nothing else. */
export function numberColumns(rows: readonly CsvRecord[]): boolean[] {
  return (rows[0]?.fields ?? []).map((_, at) => {
    const present = rows.map(({ fields }) => fields[at] ?? "").filter((text) => !isMissingText(text));
    return present.length > 0 && present.every(isNumberText);
  });
}

/** Whether `first` is unlike the rows below it. Above nothing but text, it is taken to be a header. */
export function isHeader(first: CsvRecord, below: readonly CsvRecord[]): boolean {
  const isNumeric = numberColumns(below.length > 0 ? below.slice(0, ROWS_TRIED) : [first]);
  const above = first.fields.filter((text, at) => isNumeric[at] && !isMissingText(text));
  if (above.length === 0 || !above.every(isNumberText)) return true;
  // pandas numbers its columns from 0, and statistics offices name theirs by year.
  const counts = above.length > 1 && above.every((text, at) => text === String(Number(above[0]) + at));
  return counts && /^(0|(19|20)\d\d)$/.test(above[0]);
}

export function titleCount(records: readonly CsvRecord[]): number {
  const { width } = usualWidth(records);
  const widest = Math.max(...records.slice(0, 2 * MOST_TITLES).map(extentOf));
  const isComment = ({ fields }: CsvRecord) =>
    /^(#|sep=)/.test(fields[0]) && (fields.length !== width || fields[0] === "sep=");
  // A spreadsheet pads its title with delimiters, and a title with a comma in it is told by the gap below it.
  const isTitle = (record: CsvRecord, at: number): boolean =>
    isComment(record) ||
    2 * extentOf(record) <= Math.min(width, widest) ||
    (record.fields.length !== width && records[at + 1]?.line > record.line + 1);
  const titles = records.slice(0, MOST_TITLES).findIndex((record, at) => !isTitle(record, at));
  if (titles <= 0) return 0;
  // Without a header below them, short rows are as likely to be data.
  return isHeader(records[titles], records.slice(titles + 1, ROWS_TRIED + titles)) ||
    records.slice(0, titles).every(isComment)
    ? titles
    : 0;
}

function namesOf(header: CsvRecord | null, width: number): string[] {
  const names = new Set<string>();
  for (let at = 0; at < width; at++) {
    const wanted = header?.fields[at].trim() || `column_${at}`;
    let name = wanted;
    for (let suffix = at; names.has(name); suffix++) name = `${wanted}_${suffix}`;
    names.add(name);
  }
  return [...names];
}

function wrongWidth(record: CsvRecord, first: CsvRecord, width: number, delimiter: Delimiter, label: string): Error {
  const { line, fields } = record;
  const problem = `there ${fields.length === 1 ? "is" : "are"} ${count(fields.length, "field")} in ${quote(fields.join(delimiter))}, but line ${grouped(first.line)} has ${grouped(width)}`;
  const fix =
    fields.length < width
      ? "Add the missing fields, or remove the line if it is no row of the table."
      : `Put quotes around a field that holds ${quote(delimiter)}. If line ${grouped(first.line)} is a title, remove it.`;
  return lineError(label, line, problem, { code: "csv-field-count", fix });
}

/** Expects at least one record. */
export function layoutOf(records: readonly CsvRecord[], delimiter: Delimiter, label: string): Layout {
  const titles = records.slice(0, titleCount(records));
  const table = records.slice(titles.length);
  const [first] = table;
  // Delimiters at the ends of the lines make no column.
  const width = table.reduce((widest, record) => Math.max(widest, Math.min(extentOf(record), first.fields.length)), 0);
  checkSize(width, "columns", MAX_COLUMNS);
  const odd = table.find((record) => record.fields.length < width || extentOf(record) > width);
  if (odd !== undefined) throw wrongWidth(odd, first, width, delimiter, label);
  const header = isHeader(first, table.slice(1, ROWS_TRIED + 1)) ? first : null;
  return { titles, header, rows: header ? table.slice(1) : table, names: namesOf(header, width) };
}
