import { count, grouped, quote, series } from "../../errors/words.ts";
import type { FileFormat } from "../format.ts";
import { codeOf } from "./code.ts";
import { numberColumns } from "./layout.ts";
import { DELIMITERS, delimiterOf, recordsOf, usualWidth } from "./records.ts";
import { readTable, type Table } from "./table.ts";

const FEWEST_ROWS = 3;
const MOST_COLUMN_NOTES = 10;
const TOTAL = /^(grand )?(totals?|sum):?$/i;

/** Prose has commas too, and pairs of sentences have tabs, so it takes a column of numbers. */
function looksLikeTable(head: string): boolean {
  const text = head.replace(/\r\n?/g, "\n").replace(/[^\n]*$/, "");
  const { records } = recordsOf(text, delimiterOf(text, ""), { isWhole: false });
  const { width } = usualWidth(records);
  const isEven = records.every(({ fields }) => fields.length === width);
  return records.length >= FEWEST_ROWS && width > 1 && isEven && numberColumns(records.slice(1)).includes(true);
}

function notesOf({ titles, header, rows, columns, delimiter, isWhole }: Table): string[] {
  const renamed = columns.filter(({ name }, at) => header !== null && name !== header.fields[at].trim());
  const gapped = columns.filter(({ missing }) => missing.length > 0);
  const named = (some: Table["columns"]): string => {
    const names = some.slice(0, MOST_COLUMN_NOTES).map(({ name }) => quote(name));
    return series(some.length > names.length ? [...names, `${grouped(some.length - names.length)} more`] : names);
  };
  const last = rows.at(-1);
  const total = last?.fields.find((text) => text.trim() !== "")?.match(TOTAL)?.[0];
  const [title] = titles;
  return [
    !isWhole && `Only the first ${count(rows.length, "row")} were read, so the cell may not fit later ones.`,
    title !== undefined &&
      `The table starts on line ${grouped((header ?? rows[0]).line)}. What stands above it is left out: ${quote(title.fields.join(delimiter))}${titles.length > 1 ? ` and ${count(titles.length - 1, "more line")}` : ""}.`,
    header === null &&
      `Line ${grouped(rows[0].line)} has numbers where the other rows do, so it is read as a row and not as a header.`,
    last !== undefined &&
      total !== undefined &&
      `Line ${grouped(last.line)} starts with ${quote(total)}, and is read as a row. If it sums the others, remove it.`,
    renamed.length > 0 && `Columns without a name of their own are called ${named(renamed)}.`,
    gapped.length > 0 && `Missing numbers in ${named(gapped)} are read as NaN.`,
    columns.some(({ hasDecimalComma }) => hasDecimalComma) && "Commas in numbers are read as decimal points.",
    ...columns.flatMap(({ note }) => note ?? []).slice(0, MOST_COLUMN_NOTES),
  ].filter((note) => note !== false);
}

export const csvFormat: FileFormat = {
  recognises: ({ text, extension }) =>
    text !== null && (extension === "csv" || extension === "tsv" || looksLikeTable(text)),
  read(file, extent) {
    const table = readTable(file, extent);
    const { rows, columns, delimiter, isWhole } = table;
    return {
      facts: [
        delimiter === "\t" ? "TSV" : delimiter === "," ? "CSV" : `CSV with ${DELIMITERS[delimiter]}`,
        `${isWhole ? "" : "more than "}${count(rows.length, "row")}`,
        count(columns.length, "column"),
      ],
      notes: notesOf(table),
      value: new Map(columns.map(({ name, tensor }) => [name, tensor])),
      picture: "table",
      code: codeOf(file, table),
    };
  },
};
