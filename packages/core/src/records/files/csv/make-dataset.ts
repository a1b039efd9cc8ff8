import { Dataset } from "../../../datasets/dataset.ts";
import { elementRules } from "../../../datasets/structure.ts";
import { ValueError, WrongTypeError } from "../../../errors/errors.ts";
import { kindOf, listText, quote } from "../../../errors/words.ts";
import { asCompressionType } from "../../../formats/streams/compression-type.ts";
import type { CompressionType } from "../../../formats/streams/reader.ts";
import { zeroStorage } from "../../../kernels/buffers/storage.ts";
import * as p from "../../../ops/params.ts";
import { defineComposite } from "../../../values/compose.ts";
import { type ArgsOf, fresh } from "../../../values/define.ts";
import { makeTensor, Tensor } from "../../../values/tensor.ts";
import type { Tuple } from "../../../values/tuple.ts";
import { nearestKey } from "../../examples/parse/nearest.ts";
import { matchingPaths } from "../disk/glob.ts";
import { compareNames } from "../disk/named.ts";
import { noMatch } from "../disk/ops.ts";
import { type EpochOptions, epochOptions, inEpochs } from "../epochs.ts";
import { CsvDataset } from "./dataset.ts";
import { columnFacts } from "./faults.ts";
import {
  type CsvOptions,
  checkDefaults,
  checkSelected,
  csvOptions,
  dialectOf,
  type RecordDefaults,
  recordDefaults,
  refusal,
} from "./params.ts";
import { causeInHeader, inferDtypes, namesInHeader, type Probe } from "./probe.ts";

type Features = Record<string, Tensor>;

export interface MakeCsvDatasetOptions extends CsvOptions, EpochOptions {
  /** Read from the header unless given. */
  readonly columnNames?: readonly string[] | null;
  /** One for each selected column. Unless given, dtypes are guessed, and the defaults are 0 and "". */
  readonly columnDefaults?: RecordDefaults | null;
  /** By name or by position. They come in the order of the file. */
  readonly selectColumns?: readonly (string | number)[] | null;
  /** Whether each file starts with a header. True unless given. */
  readonly header?: boolean;
  readonly numParallelReads?: number | null;
  /** Changes no element here. */
  readonly sloppy?: boolean;
  /** How many rows the dtypes are guessed from: 100 unless given, and all for null. */
  readonly numRowsForInference?: number | null;
  readonly compressionType?: CompressionType | null;
  /** Whether to skip the records that cannot be read. */
  readonly ignoreErrors?: boolean;
  /** Of the names and the guessing only. A string column keeps the file's bytes. */
  readonly encoding?: string;
}

const params = {
  filePattern: { convert: (value: unknown, name: string) => p.listOf(p.text).convert([value].flat(), name, {}) },
  batchSize: p.intScalar,
};
const options = {
  columnNames: p.optional(p.listOf(p.text)),
  columnDefaults: p.optional(recordDefaults(true)),
  labelName: p.optional(p.anything),
  selectColumns: p.optional(p.listOf(p.anything)),
  ...csvOptions,
  header: p.withDefault(p.bool, true),
  ...epochOptions,
  numParallelReads: p.withDefault(p.int, 1),
  sloppy: p.flag,
  numRowsForInference: {
    convert: (value: unknown, name: string) =>
      value === null ? Number.POSITIVE_INFINITY : p.int.convert(value ?? 100, name, {}),
  },
  compressionType: { convert: (value: unknown) => asCompressionType(value) },
  ignoreErrors: p.flag,
  encoding: p.withDefault(p.text, "utf-8"),
};
type Args = ArgsOf<typeof params & typeof options>;

type MakeRow = (entries: [string, Tensor][]) => unknown;
let makeRow: MakeRow = Object.fromEntries;

/** Runs `body` with another container for the columns, such as the `OrderedDict` that Python expects. */
export function withCsvRows<T>(own: MakeRow, body: () => T): T {
  const outer = makeRow;
  makeRow = own;
  try {
    return body();
  } finally {
    makeRow = outer;
  }
}

function badName(param: string, problem: string, fix: string, args: Args, probe: Probe): Error {
  const found = args.columnNames === null ? causeInHeader(probe) : null;
  return new ValueError(
    `${problem}.${found?.cause ? ` ${found.cause}` : ""}`,
    { code: "csv-column-name", path: [param], file: probe.files[0], fix: found?.fix ?? fix },
    { marks: [{ param }] },
  );
}

function columnNamed(name: unknown, names: readonly string[], param: string, args: Args, probe: Probe): number {
  const column = names.indexOf(name as string);
  if (column !== -1) return column;
  const given = typeof name === "string" ? quote(name) : kindOf(name);
  const meant = typeof name === "string" ? nearestKey(name, names) : null;
  const fix = meant ? `The nearest name is ${quote(meant)}.` : "Name one of those.";
  throw badName(
    param,
    `\`${param}\` has ${given}, but the columns are ${listText(names.map(quote))}`,
    fix,
    args,
    probe,
  );
}

function allNames(args: Args, probe: Probe): readonly string[] {
  if (args.columnNames === null && !args.header) {
    const fix = "Give `columnNames`.";
    throw refusal("header", "csv-no-names", "is `false`, so the file has no names for its columns", fix, ValueError);
  }
  const names = args.columnNames ?? namesInHeader(probe);
  const seen = new Set<string>();
  const twice = names.find((name) => seen.has(name) || !seen.add(name));
  if (twice === undefined && names.length > 0) return names;
  const problem = twice === undefined ? "No column has a name" : `Two columns are named ${quote(twice)}`;
  const fix = "Give each a name of its own in `columnNames`. If the file has no header, also set `header` to `false`.";
  throw badName("columnNames", problem, fix, args, probe);
}

function selectedColumns(names: readonly string[], args: Args, probe: Probe): number[] {
  if (args.selectColumns === null) return names.map((_, column) => column);
  const isPosition = (item: unknown): item is number => typeof item === "number" && names[item] !== undefined;
  return args.selectColumns
    .map((item) => (isPosition(item) ? item : columnNamed(item, names, "selectColumns", args, probe)))
    .sort((a, b) => a - b);
}

function defaultsOf(names: readonly string[], columns: readonly number[], args: Args, probe: Probe): Tensor[] {
  const { columnDefaults, naValue, numRowsForInference: rows } = args;
  if (args.selectColumns)
    checkSelected(columns, columnDefaults?.length ?? Math.max(1, columns.length), ValueError, "selectColumns");
  const defaults =
    columnDefaults?.map((given) => new Tensor(given.spec, given.storage)) ??
    inferDtypes(probe, names.length, columns, naValue, rows).map((dtype) =>
      makeTensor(dtype, [], zeroStorage(dtype, 1)),
    );
  checkDefaults(defaults, "columnDefaults");
  const inferredFrom = columnDefaults === null && Number.isFinite(rows) ? rows : null;
  for (const [at, fallback] of defaults.entries())
    columnFacts.set(fallback, { name: names[columns[at]], inferredFrom });
  return defaults;
}

function pipelineOf(args: Args): unknown {
  const { filePattern, compressionType, fieldDelim, useQuoteDelim, naValue, header, encoding, labelName } = args;
  const files = filePattern.flatMap(matchingPaths).sort(compareNames);
  if (files.length === 0) throw noMatch(filePattern, ValueError);
  const probe = {
    files,
    compression: compressionType,
    dialect: dialectOf(args, "probe", WrongTypeError),
    encoding,
    header,
  };
  const all = allNames(args, probe);
  const columns = selectedColumns(all, args, probe);
  const [names, defaults] = [columns.map((column) => all[column]), defaultsOf(all, columns, args, probe)];
  const label = labelName === null ? -1 : columnNamed(labelName, names, "labelName", args, probe);

  const selectCols = args.selectColumns && columns;
  const read = (file: Tensor) => {
    const records = new CsvDataset(file, defaults, {
      compressionType,
      header,
      fieldDelim,
      useQuoteDelim,
      naValue,
      selectCols,
    });
    return args.ignoreErrors ? records.ignoreErrors() : records;
  };
  const named = (...values: Tensor[]): unknown => {
    const entries = values.slice(0, names.length).map((value, at): [string, Tensor] => [names[at], value]);
    const features = makeRow(entries.filter((_, at) => at !== label));
    return label === -1 ? features : elementRules().tuple([features, values[label]]);
  };
  const listed = Dataset.fromTensorSlices(files) as Dataset<Tensor>;
  const ordered = args.shuffle ? listed.shuffle(files.length, { seed: args.shuffleSeed }) : listed;
  return inEpochs(ordered.interleave(read, { cycleLength: args.numParallelReads }), args, named);
}

/**
 * Shuffled batches from CSV files, each with one tensor for each column. Names come from the header, and dtypes from
 * the first 100 rows. With `labelName`, a batch is the features and that column. It never ends unless `numEpochs` says so.
 * @example tf.data.experimental.makeCsvDataset("flats.csv", 32, { labelName: "sold", numEpochs: 1 })
 */
export const makeCsvDataset: {
  (
    filePattern: string | readonly string[],
    batchSize: number,
    options: MakeCsvDatasetOptions & { labelName: string },
  ): Dataset<Tuple<[Features, Tensor]>>;
  (filePattern: string | readonly string[], batchSize: number, options?: MakeCsvDatasetOptions): Dataset<Features>;
} = defineComposite({
  name: "data.experimental.makeCsvDataset",
  pythonParams: "...",
  params,
  options,
  stateful: true,
  run: pipelineOf,
  origin: fresh,
});
