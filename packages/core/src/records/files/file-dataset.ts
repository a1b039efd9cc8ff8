import { Dataset, DatasetSpec } from "../../datasets/dataset.ts";
import { nameOption, optionalCount, tunable } from "../../datasets/declare.ts";
import type { Pass } from "../../datasets/pass.ts";
import { type Pull, type Stage, UNKNOWN_CARDINALITY } from "../../datasets/stage.ts";
import { Structure } from "../../datasets/structure.ts";
import { InvalidArgumentError, RowsplitError, WrongTypeError } from "../../errors/errors.ts";
import { ByteStrings, ByteStringsBuilder } from "../../kernels/byte-strings.ts";
import { declare, fresh } from "../../values/define.ts";
import type { Op, Param } from "../../values/op.ts";
import { denseSpec, Tensor, TensorSpec } from "../../values/tensor.ts";
import { Value } from "../../values/value.ts";
import { asCompressionType } from "./bytes/compression-type.ts";
import { asFileInput, type FileInput, labelOf, namesIn, openInput } from "./bytes/input.ts";
import type { CompressionType } from "./bytes/reader.ts";
import { type ByteSource, bytesSource } from "./bytes/source.ts";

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
/** A name, a copy of the caller's bytes, or the items that were read from those. */
type File = string | Uint8Array | ByteStrings[];
type NextString = () => ByteStrings | null;
type Files = File[] | Tensor | Dataset;

/** An element keeps only its own piece of a file alive, and memory in pieces of this size is quick to get again. */
const PIECE_BYTES = 2 ** 23;
const ROUND = 256;
const STRING = denseSpec([], "string");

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

const filenamesFor = (openItems: OpenItems): Param<Files> => ({
  convert(value, name, { compressionType }) {
    if (!(value instanceof Value)) {
      const files = (Array.isArray(value) ? value : [value]).map((file) => asFileInput(file, name));
      const copy = (bytes: Uint8Array): File => (compressionType ? new Uint8Array(bytes) : snapshot(bytes, openItems));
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

function stringsIn(file: File, compression: CompressionType, label: string, openItems: OpenItems): NextString {
  if (Array.isArray(file)) {
    let [piece, taken] = [0, 0];
    return () => {
      if (taken === file[piece]?.length) [piece, taken] = [piece + 1, 0];
      return file[piece]?.subarray(taken, ++taken) ?? null;
    };
  }
  const next = openItems(openInput(file), compression, label);
  return () => {
    const item = next();
    // A copy, since a view would keep a whole chunk of the file alive.
    return item && new ByteStrings(new Uint8Array(item), Int32Array.of(0, item.length));
  };
}

/** Gives each file in turn, with what a message calls it. */
function fileQueue(files: Files, pass: Pass): () => { file: File; label: string } | null {
  const pull = files instanceof Dataset ? pass.input() : null;
  let waiting = files instanceof Tensor ? namesIn(files) : Array.isArray(files) ? files : [];
  let taken = 0;
  return () => {
    while (taken === waiting.length) {
      const element = pull?.();
      if (!element) return null;
      [waiting, taken] = [namesIn(element.leaves[0] as Tensor), 0];
    }
    const file = waiting[taken++];
    return { file, label: typeof file !== "string" && waiting.length > 1 ? `file ${taken - 1}` : labelOf(file) };
  };
}

function readInTurns(files: Files, width: number, open: (file: File, label: string) => NextString, pass: Pass): Pull {
  const nextFile = fileQueue(files, pass);
  const readers: (NextString | null)[] = [];
  let turn = 0;
  let moreFiles = true;
  return () => {
    if (pass.stage.inputs.length > 0) pass.poll();
    while (moreFiles || readers.some((reader) => reader !== null)) {
      const at = turn;
      const queued = readers[at] || !moreFiles ? null : nextFile();
      moreFiles &&= Boolean(readers[at] ?? queued);
      turn = (at + 1) % (moreFiles ? width : Math.max(1, readers.length));
      const reader = queued ? open(queued.file, queued.label) : readers[at];
      // If the reader throws, the rest of its file is given up, as in TensorFlow.
      readers[at] = null;
      const item = reader?.();
      if (!item) continue;
      readers[at] = reader;
      return pass.emit([new Tensor(STRING, item)], []);
    }
    return null;
  };
}

/** Declares the op behind the constructor of `Class`, a dataset of the strings that `openItems` finds in each file. */
export function declareFileDataset(
  name: string,
  Class: new (filenames: Filenames) => Dataset<Tensor>,
  openItems: OpenItems,
): Op {
  const op: Op = declare({
    name: `data.${name}`,
    params: { filenames: filenamesFor(openItems) },
    options: {
      compressionType: { convert: (value: unknown) => asCompressionType(value, InvalidArgumentError) },
      bufferSize: optionalCount,
      numParallelReads: optionalCount,
      ...nameOption,
    },
    keepsTracedSpec: true,
    spec: () => new DatasetSpec(Structure.of(STRING)),
    run(args, spec) {
      const width = tunable(1, args.numParallelReads, "numParallelReads") ?? 1;
      const open = (file: File, label: string): NextString => stringsIn(file, args.compressionType, label, openItems);
      const input = args.filenames instanceof Dataset ? args.filenames.stage : null;
      const stage: Stage = {
        name,
        call: { op, args },
        inputs: input ? [input] : [],
        size: (input?.size ?? 0) + 1,
        depth: input ? input.depth + 1 : 0,
        structure: spec.structure,
        cardinality: UNKNOWN_CARDINALITY,
        open: (pass) => readInTurns(args.filenames, width, open, pass),
      };
      return Reflect.construct(Value, [spec, stage], Class);
    },
    origin: fresh,
  });
  return op;
}
