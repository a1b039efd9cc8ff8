// The words for a CSV record that gives no values.
import { isFloat } from "../../../dtypes/dtype.ts";
import type { Diagnosis, Exhibits } from "../../../errors/diagnosis.ts";
import { InvalidArgumentError } from "../../../errors/errors.ts";
import { inLanguage } from "../../../errors/language.ts";
import { count, quote } from "../../../errors/words.ts";
import type { Fields, SyntaxFault } from "../../../formats/csv/fields.ts";
import { lossyText } from "../../../kernels/strings/decode-text.ts";
import type { Tensor } from "../../../values/tensor.ts";
import { byteOrderMark, type Cause, causeOfCount, otherDelimiter, otherKindOfFile, titleLine } from "./causes.ts";
import { type CsvDType, columnsOf, fieldsNeeded, type Layout, numberIn, type RowFault } from "./columns.ts";

/** What `makeCsvDataset` knows of the column behind a default. */
export const columnFacts = new WeakMap<Tensor, { readonly name: string; readonly inferredFrom: number | null }>();

/** Where a record stands. */
export interface Setting {
  /** Starts a sentence: `Line 3 of "a.csv"`. */
  readonly subject: string;
  readonly facts: Partial<Diagnosis>;
  readonly marks?: Exhibits["marks"];
  /** For a record of a file: its line, and the header if one was skipped. */
  readonly line?: number;
  readonly header?: Fields | null;
}

const SYNTAX: Readonly<Record<SyntaxFault, string>> = {
  "quote-in-field": "has a quote inside a field that does not start with one",
  "break-in-field": "has a line break outside quotes",
  "text-after-quote": "goes on after a closing quote",
  "open-quote": "opens a quote that is never closed",
};
const MISSING_WORDS = /^(n\/?a|#n\/a|null|none|nil|nan|missing|unknown|\\n|[?.-]|--|\s+)$/i;

function causeOfSyntax(fields: Fields, layout: Layout): Cause {
  const { text, dialect, fault } = fields;
  const known =
    otherKindOfFile(text) ??
    byteOrderMark(text) ??
    otherDelimiter(text, { ...dialect, reading: "file" }, (total) => total >= fieldsNeeded(layout));
  if (known !== null) return known;
  if (fault?.kind === "break-in-field") {
    return /\r$/.test(lossyText(text))
      ? { cause: "It ends in the carriage return of a CRLF line ending.", fix: "Remove it with `tf.strings.strip`." }
      : { fix: "Pass one record in each string, without its newline, as `tf.data.TextLineDataset` gives them." };
  }
  if (fault?.kind === "open-quote" && dialect.reading === "string")
    return { fix: "If a quoted field spans lines, read the file with `tf.data.experimental.CsvDataset`." };
  if (fault && /^\s+"/.test(lossyText(fields.field(fault.column))))
    return { cause: "A space stands before the opening quote.", fix: "Remove the spaces after the delimiters." };
  return { fix: "Quote the whole field and double each quote in it, or set `useQuoteDelim` to `false`." };
}

/** Whether the record has a word wherever a number is expected. */
function looksLikeHeader(fields: Fields, layout: Layout): boolean {
  return columnsOf(layout).every((column, output) => {
    const text = lossyText(fields.field(column));
    const isWord = /^\ufeff?\s*[\p{L}_#]/u.test(text) && !MISSING_WORDS.test(text) && !/^(true|false)$/i.test(text);
    return layout.defaults[output].dtype === "string" || text === "" || (isWord && numberIn(text, "float64") === null);
  });
}

function retyping(fallback: Tensor, dtype: CsvDType): string {
  const { inferredFrom = null } = columnFacts.get(fallback) ?? {};
  if (inferredFrom !== null)
    return "Set `numRowsForInference` to `null` to look at every row, or give `columnDefaults`.";
  if (dtype === "string") return 'Correct that value. If the column holds text, give it a default of `""`.';
  const constant = `\`tf.constant(0, { dtype: "${dtype}" })\``;
  const python = dtype === "float32" ? "`0.0`" : constant;
  return `Give that column a default of ${inLanguage({ typescript: constant, python })}.`;
}

function causeOfValue(fields: Fields, layout: Layout, column: number, fallback: Tensor, setting: Setting): Cause {
  const [text, { line, header }] = [lossyText(fields.field(column)), setting];
  const isHeader = looksLikeHeader(fields, layout);
  if (isHeader && line === undefined)
    return { cause: "It looks like a header.", fix: "If it is, drop it with `skip(1)` on the lines of each file." };
  if (isHeader && line === 1)
    return { cause: "It looks like a header.", fix: "Set `header` to `true`.", option: ["header", true] };
  const title = header && (line ?? 0) < 10 ? titleLine(header, fields.count) : null;
  const known = otherKindOfFile(fields.text) ?? byteOrderMark(fields.field(column)) ?? title;
  if (known !== null) return known;
  if (header && lossyText(header.field(column)) === text)
    return { cause: "It repeats the header, as where files were joined.", fix: "Remove that line." };
  if (MISSING_WORDS.test(text)) return { fix: `If that marks a missing value, set \`naValue\` to ${quote(text)}.` };
  const { inferredFrom = null } = columnFacts.get(fallback) ?? {};
  const cause =
    inferredFrom === null ? undefined : `The dtype was guessed from the first ${count(inferredFrom, "row")}.`;
  const wider = (["int64", "float32"] as const).find((dtype) => numberIn(text, dtype) !== null);
  if (wider !== undefined && !isFloat(fallback.dtype)) return { cause, fix: retyping(fallback, wider) };
  if (/^\s*[+-]?\d[\d.]*,[\d,.]+\s*$/.test(text)) {
    const fix =
      "Read that column as strings, and mend them with `tf.strings.regexReplace` before `tf.strings.toNumber`.";
    return { cause: "A number can have no decimal comma and no separator of thousands.", fix };
  }
  return (
    otherDelimiter(fields.text, fields.dialect, () => fields.count === 1) ?? {
      cause,
      fix: retyping(fallback, "string"),
    }
  );
}

/** Counted from 1, as lines are, and with its name if that is known. */
function columnText(column: number, width: number, { header }: Setting, fallback?: Tensor): string {
  const isHeader = header && column < header.count && titleLine(header, width) === null;
  const written = isHeader ? lossyText(header.field(column)) : undefined;
  const name = (fallback && columnFacts.get(fallback)?.name) ?? written;
  return `column ${column + 1}${name ? ` (${quote(name)})` : ""}`;
}

function explain(fault: RowFault, fields: Fields, layout: Layout, setting: Setting): [string, Diagnosis, Cause] {
  if ("column" in fault) {
    const fallback = layout.defaults[fault.output];
    const [column, text] = [
      columnText(fault.column, fields.count, setting, fallback),
      lossyText(fields.field(fault.column)),
    ];
    const facts = { expected: fallback.dtype, actual: text.slice(0, 200) };
    if (fault.kind === "missing") {
      const fix = "Give that column a default value: a dtype or an empty tensor makes it required.";
      return [`has no value in ${column}, which has no default`, { code: "csv-missing-value", ...facts }, { fix }];
    }
    const problem = `has ${quote(text)} in ${column}, which is no ${fallback.dtype}`;
    const cause = causeOfValue(fields, layout, fault.column, fallback, setting);
    return [problem, { code: "csv-not-a-number", ...facts }, cause];
  }
  if (fields.fault !== null) {
    const problem = `${SYNTAX[fields.fault.kind]}, in ${columnText(fields.fault.column, fields.count, setting)}`;
    return [problem, { code: `csv-${fields.fault.kind}` }, causeOfSyntax(fields, layout)];
  }
  const [needed, orMore] = [fieldsNeeded(layout), layout.selected.length > 0];
  const { header, line = 10 } = setting;
  const fix =
    header?.count === needed
      ? `Mend that line${fields.count > needed ? ": a field that holds the delimiter needs quotes" : ""}. \`ignoreErrors\` skips such lines.`
      : "Give one default for each column, or select the columns that you need.";
  const title = line === 1 ? titleLine(fields, needed) : header && line < 10 ? titleLine(header, needed) : null;
  const found = `has ${count(fields.count, "field")}, but ${orMore ? "the selected columns need" : "there should be"} ${needed}`;
  return [
    `${found}: ${quote(lossyText(fields.text))}`,
    { code: "csv-field-count", expected: needed, actual: fields.count },
    causeOfCount(fields, needed, orMore) ?? title ?? { fix },
  ];
}

export function rowError(fault: RowFault, fields: Fields, layout: Layout, setting: Setting): InvalidArgumentError {
  const [problem, facts, { cause, fix, option }] = explain(fault, fields, layout, setting);
  // Inside `makeCsvDataset`, the call at fault is not one that the user wrote.
  const [param, value] = columnFacts.has(layout.defaults[0]) ? [] : (option ?? []);
  const edits = param && value ? [{ kind: "set-argument" as const, label: "Set that option", param, value }] : [];
  return new InvalidArgumentError(
    `${setting.subject} ${problem}.${cause ? ` ${cause}` : ""}`,
    { ...setting.facts, ...facts, fix },
    { marks: setting.marks, edits },
  );
}
