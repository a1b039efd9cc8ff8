// The cell that reads a table: with `makeCsvDataset` if that gives the right values, and otherwise with Python's `csv`.
import { count } from "../../errors/words.ts";
import { startsWith } from "../bytes.ts";
import { type CellCode, type Code, inBothLanguages } from "../cell.ts";
import type { OpenedFile } from "../format.ts";
import { BATCH_SIZE, escapeInvisible, SYNTAX, type Syntax } from "../syntax.ts";
import { UTF8_MARK } from "../text/contents.ts";
import { pythonReading } from "../text/python-reading.ts";
import type { Column } from "./columns.ts";
import { columnHas, missingMarks, obstacleOf } from "./obstacle.ts";
import type { Table } from "./table.ts";

/** So many columns in a row with one default are written once. */
const SHORTEST_RUN = 5;
const PYTHON_FIELD_LIMIT = 131_072;

/** A bare dtype makes a missing value an error, where TensorFlow's own default would put a 0. */
function defaultSource(table: Table, at: number, mark: string | undefined, syntax: Syntax): string {
  const { tensor, missing } = table.columns[at];
  // `naValue` holds for every column, so a text that equals it has to come back as the default.
  if (tensor.dtype === "string") return syntax.string(mark !== undefined && columnHas(table, at, mark) ? mark : "");
  return missing.length > 0 ? syntax.constant(syntax.nan, tensor.dtype) : syntax.dtype(tensor.dtype);
}

function defaultsSource(table: Table, mark: string | undefined, syntax: Syntax): string {
  const defaults = table.columns.map((_, at) => defaultSource(table, at, mark, syntax));
  const lines: string[] = [];
  for (let at = 0; at < defaults.length; ) {
    let run = 1;
    while (defaults[at + run] === defaults[at]) run++;
    if (run < SHORTEST_RUN) run = 1;
    const item = run === 1 ? defaults[at] : syntax.repeated(defaults[at], run);
    const named = run === 1 ? table.names[at] : `${table.names[at]} to ${table.names[at + run - 1]}`;
    lines.push(syntax.commented(`${item},`, escapeInvisible(named)));
    at += run;
  }
  return syntax.block("[", lines, "]");
}

function datasetCode({ path, head, compression }: OpenedFile, table: Table, syntax: Syntax): Code {
  const { header, names, delimiter, hasQuoting, bytes } = table;
  const [mark] = missingMarks(table);
  // TensorFlow's search for names is a second reader, which knows neither zlib nor a lone CR.
  const findsNames =
    names.every((name, at) => name === header?.fields[at] && !name.includes("\n")) &&
    compression !== "ZLIB" &&
    (bytes.includes(10) || !bytes.includes(13));
  const value = syntax.callOnLines(
    syntax.name("tf.data.experimental.makeCsvDataset"),
    [syntax.string(path), syntax === SYNTAX.python ? `batch_size=${BATCH_SIZE}` : `${BATCH_SIZE}`],
    {
      columnNames: findsNames ? undefined : `[${names.map(syntax.string).join(", ")}]`,
      columnDefaults: defaultsSource(table, mark, syntax),
      header: header === null ? syntax.no : undefined,
      fieldDelim: delimiter === "," ? undefined : syntax.string(delimiter),
      useQuoteDelim: !hasQuoting && bytes.includes(34) ? syntax.no : undefined,
      naValue: mark === undefined ? undefined : syntax.string(mark),
      encoding: findsNames && startsWith(head, UTF8_MARK) ? '"utf-8-sig"' : undefined,
      compressionType: compression === "" ? undefined : `"${compression}"`,
      numEpochs: "1",
      shuffle: syntax.no,
    },
  );
  return { value };
}

function csvModuleCode(
  file: OpenedFile,
  { titles, header, rows, columns, delimiter, hasQuoting, skipsSpaces }: Table,
): Code {
  const { python } = SYNTAX;
  const reader = python.call("csv.reader", ["file"], {
    delimiter: delimiter === "," ? undefined : python.string(delimiter),
    skipinitialspace: skipsSpaces ? python.yes : undefined,
    quoting:
      hasQuoting || !rows.some(({ fields }) => fields.some((text) => text[0] === '"')) ? undefined : "csv.QUOTE_NONE",
  });
  const skipped = titles.length + Number(header !== null);
  const longest = rows.reduce((most, { fields }) => Math.max(most, ...fields.map(({ length }) => length)), 0);
  const { imports, before } = pythonReading(
    file,
    ["csv"],
    [
      ...(longest < PYTHON_FIELD_LIMIT ? [] : [`csv.field_size_limit(${2 * longest})`]),
      `rows = [row for row in ${reader} if "".join(row).strip()]${skipped > 0 ? `[${skipped}:]` : ""}`,
    ],
  );

  const isUnusual = ({ missing, hasDecimalComma }: Column): boolean => missing.length > 0 || hasDecimalComma;
  const marks = [...new Set(columns.flatMap(({ missing }) => missing.map((text) => python.string(text.trim()))))];
  const digits = columns.some(({ hasDecimalComma }) => hasDecimalComma) ? 'text.replace(",", ".")' : "text";
  const number = marks.length > 0 ? `"nan" if text.strip() in [${marks.join(", ")}] else ${digits}` : digits;
  const lines = columns.map((column, at) => {
    const { dtype } = column.tensor;
    const convert = isUnusual(column) ? "number" : dtype.startsWith("int") ? "int" : "float";
    const value = dtype === "string" ? `row[${at}]` : `${convert}(row[${at}])`;
    return `${python.key(column.name)}: ${python.constant(`[${value} for row in rows]`, dtype)},`;
  });
  return {
    imports,
    before: [...(columns.some(isUnusual) ? ["def number(text):", `    return float(${number})`, ""] : []), ...before],
    value: `tf.data.Dataset.from_tensor_slices(${python.block("{", lines, "}")}).batch(${BATCH_SIZE})`,
  };
}

function untidyCode(file: OpenedFile, table: Table, syntax: Syntax): Code {
  if (syntax === SYNTAX.python) return csvModuleCode(file, table);
  return {
    value: `tf.data.Dataset.fromTensorSlices(tf.io.readTensors(${syntax.string(file.path)})).batch(${BATCH_SIZE})`,
  };
}

export function codeOf(file: OpenedFile, table: Table): CellCode {
  const obstacle = obstacleOf(file, table);
  return inBothLanguages((syntax) => {
    const code = (obstacle === undefined ? datasetCode : untidyCode)(file, table, syntax);
    const comments = [
      ...(table.isWhole
        ? []
        : [`This comes from the first ${count(table.rows.length, "row")}, so later ones may not fit.`]),
      ...(obstacle === undefined ? [] : [`${syntax.name("makeCsvDataset")} cannot read this file: ${obstacle}.`]),
    ];
    return { ...code, comments };
  });
}
