import { type DType, isInteger } from "../../../dtypes/dtype.ts";
import { InvalidArgumentError, OutOfRangeError, RowsplitError, ValueError } from "../../../errors/errors.ts";
import { count, quote } from "../../../errors/words.ts";
import { CR, LF } from "../../../formats/text/lines.ts";
import { type ByteStrings, ByteStringsBuilder } from "../../../kernels/buffers/byte-strings.ts";
import { int64sOf, type Storage } from "../../../kernels/buffers/storage.ts";
import { multiplesOf } from "../../../kernels/rows/splits.ts";
import { bytesOf, textAt } from "../../../kernels/strings/text.ts";
import {
  defineDtypes,
  type Entries,
  entriesOf,
  type Source,
  TableInitializer,
} from "../../../ops/lookup/initializer.ts";
import * as p from "../../../ops/params.ts";
import { stringsOf } from "../../../ops/strings/cells.ts";
import { textScalar } from "../../../ops/strings/params.ts";
import { toNumber } from "../../../ops/strings/to-number.ts";
import { declare, unfollowed } from "../../../values/define.ts";
import { dispatch } from "../../../values/dispatch.ts";
import { Resource } from "../../../values/resource.ts";
import { makeTensor, type Tensor } from "../../../values/tensor.ts";
import { openNamed } from "../disk/named.ts";

/** What a `TextFileInitializer` can take from a line, besides a column. */
export const TextFileIndex = Object.freeze({ WHOLE_LINE: -2, LINE_NUMBER: -1 });

export interface TableFile {
  readonly file: string;
  readonly keyDtype: DType;
  readonly keyIndex: number;
  readonly valueDtype: DType;
  readonly valueIndex: number;
  readonly vocabSize: number | null;
  readonly delimiter: string;
  readonly valueIndexOffset: number;
}

/** Lines count from 1 in the message, as editors show them. */
function badLine({ file }: TableFile, row: number, problem: string, code: string, fix: string): InvalidArgumentError {
  return new InvalidArgumentError(`Line ${row + 1} of ${quote(file)} ${problem}.`, { code, file, record: row, fix });
}

function linesOf(table: TableFile): ByteStrings {
  const { file, vocabSize } = table;
  const source = openNamed(file);
  if (source.size === 0)
    throw new OutOfRangeError(`The file ${quote(file)} is empty.`, {
      code: "empty-vocabulary",
      file,
      fix: "If a program wrote it, close it before the table is made.",
    });
  const [bytes, lines] = [source.read(0, source.size), new ByteStringsBuilder()];
  for (let start = 0; start < bytes.length && lines.length !== vocabSize; ) {
    const found = bytes.indexOf(LF, start);
    const stop = found === -1 ? bytes.length : found;
    const end = stop > start && bytes[stop - 1] === CR ? stop - 1 : stop;
    if (end === start)
      throw badLine(table, lines.length, "is empty", "empty-line", "Remove it: a table's file has no empty lines.");
    lines.append(bytes, start, end);
    lines.end();
    start = stop + 1;
  }
  if (vocabSize === null || lines.length === vocabSize) return lines.finish();
  throw new InvalidArgumentError(
    `\`vocabSize\` is ${vocabSize}, but ${quote(file)} has only ${count(lines.length, "line")}.`,
    {
      code: "vocabulary-too-short",
      file,
      expected: vocabSize,
      actual: lines.length,
      fix: "Leave `vocabSize` out to read the whole file.",
    },
  );
}

function fieldsOf(table: TableFile, lines: ByteStrings, column: number): ByteStrings {
  const [[delimiter], fields] = [bytesOf(table.delimiter), new ByteStringsBuilder()];
  for (let row = 0; row < lines.length; row++) {
    const line = lines.bytesAt(row);
    let start = 0;
    for (let passed = 0; passed < column; passed++) {
      start = line.indexOf(delimiter, start) + 1;
      if (start > 0) continue;
      const problem = `has ${count(passed + 1, "column")} when cut at ${quote(table.delimiter)}, so it has no column ${column}`;
      throw badLine(table, row, problem, "missing-column", "Check `delimiter`. Columns count from 0.");
    }
    const end = line.indexOf(delimiter, start);
    fields.append(line, start, end === -1 ? line.length : end);
    fields.end();
  }
  return fields.finish();
}

function columnOf(table: TableFile, lines: ByteStrings, index: number, dtype: DType): Storage {
  if (index === TextFileIndex.LINE_NUMBER) return int64sOf(multiplesOf(1, lines.length, table.valueIndexOffset));
  const fields = index === TextFileIndex.WHOLE_LINE ? lines : fieldsOf(table, lines, index);
  if (dtype === "string") return fields;
  if (dtype === "bool") throw badLine(table, 0, "cannot be read as bool", "wrong-dtype", "Read the column as int32.");
  try {
    return toNumber(makeTensor("string", [fields.length], fields), { outType: dtype as "int64" }).storage;
  } catch (error) {
    const row = error instanceof RowsplitError ? error.diagnosis.row : undefined;
    if (row === undefined) throw error;
    const problem = `has ${quote(textAt(fields, row))}, which is no ${dtype}`;
    throw badLine(table, row, problem, "not-a-number", "Check the column and its dtype, and remove any header line.");
  }
}

export function readTableFile(table: TableFile): Entries {
  if (bytesOf(table.delimiter).length !== 1) {
    throw new InvalidArgumentError(`\`delimiter\` is ${quote(table.delimiter)}.`, {
      code: "bad-delimiter",
      path: ["delimiter"],
      fix: "Use one ASCII character.",
    });
  }
  const lines = linesOf(table);
  const keys = columnOf(table, lines, table.keyIndex, table.keyDtype);
  const values = columnOf(table, lines, table.valueIndex, table.valueDtype);
  return entriesOf(table, keys, values, (row) => `on line ${row + 1} of ${quote(table.file)}`);
}

function refuse(param: string, problem: string, fix: string): never {
  throw new ValueError(problem, { code: "bad-table-file", path: [param], fix });
}

function checkColumn(side: "key" | "value", index: number, dtype: DType): void {
  const [column, option] = [`${side}Index`, `${side}Dtype`];
  if (index < TextFileIndex.WHOLE_LINE)
    refuse(column, `\`${column}\` is ${index}.`, "Use a column from 0, or a member of `tf.lookup.TextFileIndex`.");
  if (index === TextFileIndex.LINE_NUMBER && dtype !== "int64")
    refuse(option, `Line numbers are int64, but \`${option}\` is ${dtype}.`, 'Use `"int64"`.');
  if (index === TextFileIndex.WHOLE_LINE && dtype !== "string" && !isInteger(dtype))
    refuse(
      option,
      `A whole line cannot be read as ${dtype}.`,
      `Use a string or an integer dtype, or 0 for \`${column}\`.`,
    );
}

const fromFile = declare({
  name: "lookup.TextFileInitializer",
  pythonParams: "... name value_index_offset",
  params: { filename: textScalar, keyDtype: p.dtype, keyIndex: p.int, valueDtype: p.dtype, valueIndex: p.int },
  options: {
    vocabSize: p.optional(p.int),
    delimiter: p.withDefault(p.text, "\t"),
    valueIndexOffset: p.withDefault(p.int, 0),
  },
  spec: null,
  run({ filename, ...args }): TextFileInitializer {
    const { keyDtype, valueDtype, vocabSize } = args;
    const file = textAt(stringsOf(filename), 0);
    if (file === "") refuse("filename", "`filename` is empty.", "Give the name of the file.");
    checkColumn("key", args.keyIndex, keyDtype);
    checkColumn("value", args.valueIndex, valueDtype);
    if (vocabSize !== null && vocabSize <= 0)
      refuse("vocabSize", `\`vocabSize\` is ${vocabSize}.`, "Leave it out to read the whole file.");
    const summary = `${keyDtype} keys and ${valueDtype} values from ${quote(file)}`;
    const source: Source = { keyDtype, valueDtype, summary, read: () => readTableFile({ ...args, file }) };
    return Reflect.construct(Resource, [source], TextFileInitializer);
  },
  origin: unfollowed,
});

/** A table's entries, one for each line of a file. An index is a column, or a member of `TextFileIndex`. */
export class TextFileInitializer extends TableInitializer {
  /** @example new tf.lookup.TextFileInitializer("vocab.txt", "string", tf.lookup.TextFileIndex.WHOLE_LINE, "int64", tf.lookup.TextFileIndex.LINE_NUMBER) */
  constructor(
    filename: string | Tensor,
    keyDtype: DType,
    keyIndex: number,
    valueDtype: DType,
    valueIndex: number,
    options?: { vocabSize?: number; delimiter?: string; valueIndexOffset?: number },
  );
  constructor(...args: unknown[]) {
    super((dispatch(fromFile, args) as TextFileInitializer).state);
  }

  get [Symbol.toStringTag](): string {
    return "TextFileInitializer";
  }
}

defineDtypes(TextFileInitializer, fromFile.name);
