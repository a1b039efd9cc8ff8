import { Dataset } from "../../../datasets/dataset.ts";
import { atLeast, optionalCount } from "../../../datasets/declare.ts";
import { elementRules, Structure } from "../../../datasets/structure.ts";
import { DataLossError, InvalidArgumentError, ValueError } from "../../../errors/errors.ts";
import { grouped } from "../../../errors/words.ts";
import type { Fields } from "../../../formats/csv/fields.ts";
import { checkCompression } from "../../../formats/streams/compression-type.ts";
import { ByteReader, type CompressionType } from "../../../formats/streams/reader.ts";
import { CR, LF } from "../../../formats/text/lines.ts";
import { bytesOf } from "../../../kernels/strings/text.ts";
import { requireRank } from "../../../ops/checks.ts";
import * as p from "../../../ops/params.ts";
import type { ArgsOf } from "../../../values/define.ts";
import { dispatch } from "../../../values/dispatch.ts";
import type { Param } from "../../../values/op.ts";
import { denseSpec, Tensor } from "../../../values/tensor.ts";
import type { Tuple } from "../../../values/tuple.ts";
import type { Span } from "../clean-copy.ts";
import { compressionType, declareReader, filenames } from "../file-dataset.ts";
import { type FileInput, openInput } from "../input.ts";
import type { File, Files, NextLeaves } from "../turns.ts";
import { fieldsIn } from "./causes.ts";
import { Columns, type Layout } from "./columns.ts";
import { rowError } from "./faults.ts";
import {
  type CsvOptions,
  checkDefaults,
  checkIndices,
  checkSelected,
  columnIndices,
  csvOptions,
  dialectOf,
  type RecordDefaults,
  recordDefaults,
  refusal,
} from "./params.ts";
import { Rows } from "./rows.ts";

export interface CsvDatasetOptions extends CsvOptions {
  readonly compressionType?: CompressionType | null;
  /** Changes no element. */
  readonly bufferSize?: number | null;
  /** Whether to skip the first record of each file. */
  readonly header?: boolean;
  /** The only columns to read, counted from 0 and in order. */
  readonly selectCols?: readonly number[] | null;
  readonly excludeCols?: readonly number[] | null;
}

/** The records of CSV files, each a tuple of scalars. A dtype's name in `recordDefaults` makes a column required. */
export class CsvDataset extends Dataset<Tuple<Tensor[]>> {
  /** @example new tf.data.experimental.CsvDataset("flats.csv", ["int32", "float32", "?"], { header: true }) */
  constructor(
    filenames: FileInput | readonly FileInput[] | Tensor,
    recordDefaults: RecordDefaults,
    options?: CsvDatasetOptions,
  );
  constructor(...args: unknown[]) {
    const made = dispatch(op, args) as CsvDataset;
    super(made.spec, made.placeholder ?? made.contents);
    // biome-ignore lint/correctness/noConstructorReturn: a trace and a recorded step know the result by its identity.
    return made;
  }
}

const listedFiles: Param<Files> = {
  convert(value, name, written) {
    if (value instanceof Tensor) requireRank(value, name, 0, 1, InvalidArgumentError);
    if (!(value instanceof Dataset)) return filenames.convert(value, name, written);
    const fix = "Make a `CsvDataset` for each name, in its `interleave` or `flatMap`.";
    throw refusal(name, "wrong-argument-kind", "is a dataset, which `CsvDataset` does not take", fix, ValueError);
  },
};

const params = { filenames: listedFiles, recordDefaults: recordDefaults(true) };
const options = {
  compressionType,
  bufferSize: optionalCount,
  header: p.flag,
  ...csvOptions,
  selectCols: columnIndices,
  excludeCols: columnIndices,
};
type Args = ArgsOf<typeof params & typeof options>;

function layoutOf({ recordDefaults, naValue, selectCols, excludeCols }: Args): Layout {
  return {
    defaults: recordDefaults,
    naValue: bytesOf(naValue),
    selected: selectCols ?? [],
    excluded: excludeCols ?? [],
  };
}

function structureOf(args: Args): Structure {
  const { defaults, selected, excluded } = layoutOf(args);
  checkDefaults(defaults);
  dialectOf(args, "file");
  if (selected.length > 0) checkSelected(selected, defaults.length, InvalidArgumentError);
  checkIndices(excluded, "excludeCols", InvalidArgumentError);
  if (selected.length > 0 && excluded.length > 0) {
    const problem = "is given beside `selectCols`";
    throw refusal("excludeCols", "csv-columns-twice", problem, "Give only one of the two.", InvalidArgumentError);
  }
  return Structure.of(elementRules().tuple(defaults.map(({ dtype }) => denseSpec([], dtype))));
}

function recordsIn(args: Args, file: File, label: string): NextLeaves {
  const [source, layout] = [openInput(file as string | Uint8Array), layoutOf(args)];
  checkCompression(source, args.compressionType, label);
  const [rows, columns] = [
    new Rows(new ByteReader(source, args.compressionType), dialectOf(args, "file"), label),
    new Columns(layout),
  ];
  const specs = layout.defaults.map(({ dtype }) => denseSpec([], dtype));
  let header: Fields | null = null;
  const setting = () => {
    const { line } = rows;
    return { subject: `Line ${grouped(line)} of ${label}`, facts: { record: line - 1 }, line, header };
  };
  if (args.header && !rows.next()) {
    const fix = "Check that the file was written and closed, or leave it out.";
    throw new InvalidArgumentError(`Cannot skip the header of ${label}: the file is empty.`, {
      code: "empty-file",
      fix,
    });
  }
  let badHeader = rows.fields.fault && rowError({ kind: "syntax" }, rows.fields, layout, setting());
  if (args.header) header = fieldsIn(rows.fields.text.slice(), rows.fields.dialect);
  const next = () => {
    const error = badHeader;
    badHeader = null;
    if (error !== null) throw error;
    if (!rows.next()) return null;
    columns.begin(1);
    const fault = columns.add(rows.fields);
    if (fault !== null) throw rowError(fault, rows.fields, layout, setting());
    return columns.finish().map((storage, at) => new Tensor(specs[at], storage));
  };
  return Object.assign(next, { record: () => rows.line - 1 });
}

function* spans(reader: ByteReader, args: Args): Iterable<Span> {
  const rows = new Rows(reader, dialectOf(args, "file"), "the file");
  try {
    while (rows.next()) {
      const bytes = reader.bytes.subarray(rows.fields.start, reader.at);
      // A stray quote swallows the lines after it, which may be sound.
      const endsLine = (byte: number, at: number) => byte === LF || (byte === CR && bytes[at + 1] !== LF);
      const end = (rows.fields.fault !== null && bytes.findIndex(endsLine) + 1) || bytes.length;
      yield [rows.line - 1, bytes.subarray(0, end)];
      yield [null, bytes.subarray(end)];
    }
  } catch (error) {
    // The copy ends where the compressed data breaks off.
    if (!(error instanceof DataLossError) || reader.fault === null) throw error;
  }
}

const op = declareReader(CsvDataset, {
  name: "experimental.CsvDataset",
  pythonParams: "...",
  params,
  options,
  structure: structureOf,
  spans,
  readsTables: true,
  goesOnAfterFault: "always",
  unit: "line",
  reader(args) {
    if (args.bufferSize !== null) atLeast(1, args.bufferSize, "bufferSize");
    return (file, label) => recordsIn(args, file, label);
  },
});
