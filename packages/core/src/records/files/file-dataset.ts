import { Dataset, type DatasetSpec } from "../../datasets/dataset.ts";
import { nameOption, optionalCount, stageCall, stageSpec, tunable } from "../../datasets/declare.ts";
import { type Stage, UNKNOWN_CARDINALITY } from "../../datasets/stage.ts";
import { Structure } from "../../datasets/structure.ts";
import { InvalidArgumentError, RowsplitError, WrongTypeError } from "../../errors/errors.ts";
import { extensionOf } from "../../formats/registry.ts";
import { asCompressionType } from "../../formats/streams/compression-type.ts";
import type { ByteReader, CompressionType } from "../../formats/streams/reader.ts";
import { type ByteSource, bytesSource } from "../../formats/streams/source.ts";
import { type ByteStrings, ByteStringsBuilder } from "../../kernels/buffers/byte-strings.ts";
import { copyAsString } from "../../kernels/buffers/storage.ts";
import { type ArgsOf, type Declaration, declare, fresh } from "../../values/define.ts";
import type { Args, Op, Param, Params } from "../../values/op.ts";
import { denseSpec, Tensor, TensorSpec } from "../../values/tensor.ts";
import { Value } from "../../values/value.ts";
import { copierOf, type Span } from "./clean-copy.ts";
import { standIn } from "./disk/stand-ins.ts";
import { asFileInput, type FileInput, namesIn, openInput } from "./input.ts";
import { type File, type Files, type OpenFile, type Reading, readInTurns } from "./turns.ts";

/** One file or several. A tensor or a dataset holds names. */
export type Filenames = FileInput | readonly FileInput[] | Tensor | Dataset<Tensor>;

export interface FileDatasetOptions {
  /** As in TensorFlow, it is never guessed. If it is wrong, the error says which one the file has. */
  readonly compressionType?: CompressionType | null;
  /** Changes no element. */
  readonly bufferSize?: number | null;
  /** Takes one element from each of this many files in turn. */
  readonly numParallelReads?: number | null;
  readonly name?: string | null;
}

/** Gives a file's next item, or null at its end. */
export type NextItem = () => Uint8Array | null;
type OpenItems = (source: ByteSource, compression: CompressionType, label: string) => NextItem;

/** An element keeps only its own piece of a file alive, and memory in pieces of this size is quick to get again. */
const PIECE_BYTES = 2 ** 23;
const ROUND = 256;
const STRING = denseSpec([], "string");
export const STRINGS = Structure.of(STRING);

/**
 * A dataset never changes, whatever becomes of the caller's array, so it takes a copy. Where it can, it copies the items
 * and leaves out what frames them: elements and batches then share that memory, and need no copy of their own.
 */
function snapshot(bytes: Uint8Array, openItems: OpenItems): File {
  try {
    const next = openItems(bytesSource(bytes), "", "");
    const pieces: ByteStrings[] = [];
    for (let item = next(), left = bytes.length; item !== null; ) {
      let room = Math.max(item.length, Math.min(left, PIECE_BYTES));
      const piece = new ByteStringsBuilder(room);
      for (const size = room; item !== null && item.length <= room; item = next()) {
        // A batch that spans two pieces is copied again, so a piece ends where the usual sizes of batch do.
        if (piece.length % ROUND === 0 && left > room && (size - room) * ROUND > room * piece.length) break;
        piece.add(item);
        room -= item.length;
        left -= item.length;
      }
      pieces.push(piece.finish());
    }
    return pieces;
  } catch (error) {
    if (!(error instanceof RowsplitError)) throw error;
    // Reading the copy meets the same fault, at the element that it belongs to.
    return new Uint8Array(bytes);
  }
}

/** With `openItems`, a plain file's bytes are copied as its items. */
const filenamesFor = (openItems?: OpenItems): Param<Files> => ({
  convert(value, name, { compressionType }) {
    if (!(value instanceof Value)) {
      const files = (Array.isArray(value) ? value : [value]).map((file) => asFileInput(file, name));
      const copy = (bytes: Uint8Array): File =>
        compressionType || !openItems ? new Uint8Array(bytes) : snapshot(bytes, openItems);
      return files.map((file) => (typeof file === "string" ? file : copy(file)));
    }
    const spec = value instanceof Dataset ? value.elementSpec : value.spec;
    if (spec instanceof TensorSpec && spec.dtype === "string") return value as Files;
    throw new WrongTypeError(`\`${name}\` must hold strings, but it is \`${value.spec}\`.`, {
      code: "filenames-not-strings",
      path: [name],
      fix: "Pass files' names, or their bytes as `Uint8Array`s.",
    });
  },
});

export const filenames = filenamesFor();
export const compressionType = { convert: (value: unknown) => asCompressionType(value, InvalidArgumentError) };
export const fileOptions = {
  compressionType,
  bufferSize: optionalCount,
  numParallelReads: optionalCount,
  ...nameOption,
};

/** Opens files whose elements are the strings that `openItems` finds. */
export function itemReader(compression: CompressionType, openItems: OpenItems): OpenFile {
  return (file, label) => {
    if (Array.isArray(file)) {
      let [piece, taken] = [0, 0];
      return () => {
        if (taken === file[piece]?.length) [piece, taken] = [piece + 1, 0];
        return piece === file.length ? null : [new Tensor(STRING, file[piece].subarray(taken, ++taken))];
      };
    }
    const next = openItems(openInput(file), compression, label);
    return () => {
      const item = next();
      // A copy, since a view would keep a whole chunk of the file alive.
      return item && [new Tensor(STRING, copyAsString(item))];
    };
  };
}

interface ReaderDeclaration<P extends Params, O extends Params>
  extends Reading,
    Pick<Declaration<P, O, DatasetSpec>, "name" | "pythonParams" | "params" | "options"> {
  readonly structure: (args: NoInfer<ArgsOf<P> & ArgsOf<O>>) => Structure;
  readonly reader: (args: NoInfer<ArgsOf<P> & ArgsOf<O>>) => OpenFile;
  /** Cuts a file into its records as they are written, for a copy without some. */
  readonly spans: (reader: ByteReader, args: NoInfer<ArgsOf<P> & ArgsOf<O>>) => Iterable<Span>;
  readonly readsTables?: boolean;
}

/** Declares the op behind the constructor of `Class`, a dataset that reads `filenames`. Its name is under `tf.data`. */
export function declareReader<P extends Params & { filenames: Param<Files> }, O extends Params>(
  Class: new (...args: never[]) => object,
  { name, structure, reader, spans, readsTables, goesOnAfterFault, unit, ...signature }: ReaderDeclaration<P, O>,
): Op {
  const op: Op = declare({
    ...signature,
    name: `data.${name}`,
    keepsTracedSpec: true,
    failsLater: true,
    spec: (args) => stageSpec(structure(args), args),
    run(args, spec) {
      const { filenames, numParallelReads = null } = args as Args as { filenames: Files; numParallelReads?: Tensor };
      const [width, open] = [tunable(1, numParallelReads, "numParallelReads") ?? 1, reader(args)];
      // Its files open later, maybe only to be drawn. Two datasets must not come to read one file under two names.
      for (const file of filenames instanceof Tensor ? namesIn(filenames) : [filenames].flat())
        if (typeof file === "string") standIn(file, "list");
      const input = filenames instanceof Dataset ? filenames.stage : null;
      const stage: Stage = {
        name: name.slice(name.lastIndexOf(".") + 1),
        call: stageCall(op, args, spec),
        inputs: input ? [input] : [],
        size: (input?.size ?? 0) + 1,
        depth: input ? input.depth + 1 : 0,
        structure: spec.structure,
        cardinality: UNKNOWN_CARDINALITY,
        open: (pass) => readInTurns(filenames, width, open, { goesOnAfterFault, unit }, pass),
        copierOf(file) {
          const compression = (args as Args).compressionType as CompressionType;
          const isTable = readsTables || ["csv", "tsv"].includes(extensionOf(file));
          const holds = unit !== "line" ? "records" : isTable ? "table" : "lines";
          return copierOf(openInput(file), compression, (bytes) => spans(bytes, args), holds);
        },
      };
      return Reflect.construct(Value, [spec, stage], Class);
    },
    origin: fresh,
  });
  return op;
}

/** Declares a dataset of the strings that `openItems` finds in each file. */
export function declareFileDataset(
  name: string,
  Class: new (filenames: Filenames) => Dataset<Tensor>,
  reading: Reading & { spans: (reader: ByteReader) => Iterable<Span> },
  openItems: OpenItems,
): Op {
  return declareReader(Class, {
    name,
    params: { filenames: filenamesFor(openItems) },
    options: fileOptions,
    ...reading,
    structure: () => STRINGS,
    reader: (args) => itemReader(args.compressionType, openItems),
  });
}
