// A dataset's cache in files. They have TensorFlow's names, but a format of Rowsplit's own.
import type { Pass } from "../../datasets/pass.ts";
import type { Pull } from "../../datasets/stage.ts";
import type { Structure } from "../../datasets/structure.ts";
import { AlreadyExistsError, InvalidArgumentError, RowsplitError, unsupported } from "../../errors/errors.ts";
import { findingError } from "../../formats/streams/faults.ts";
import { ByteReader } from "../../formats/streams/reader.ts";
import { RecordCursor } from "../../formats/tfrecord/cursor.ts";
import { frameOf } from "../../formats/tfrecord/frame.ts";
import { type ByteStrings, ByteStringsBuilder } from "../../kernels/buffers/byte-strings.ts";
import { lossyText } from "../../kernels/strings/decode-text.ts";
import { bytesOf } from "../../kernels/strings/text.ts";
import { flatten, packSequenceAs } from "../../nest/api/whole.ts";
import { Resource } from "../../values/resource.ts";
import { Tensor, TensorSpec } from "../../values/tensor.ts";
import type { Value } from "../../values/value.ts";
import { parseTensor, serializeTensor } from "../examples/tensors/serialize-tensor.ts";
import { openNamed, readNamed, writeNamed } from "./disk/named.ts";
import { find, placeOf, quotePath } from "./disk/paths.ts";

const EXPAND = { expandComposites: true } as const;
export const partsOf = (leaves: readonly unknown[]): unknown[] => flatten(leaves, EXPAND);
const indexOf = ({ specs }: Structure): string => `Rowsplit cache, ${partsOf(specs).length} tensors in an element\n`;

/**
 * The data file holds one record for each tensor, and the index says how many make an element. The state is the latest
 * pass that began to write.
 */
export class CacheFile extends Resource<object | null> {
  readonly #index: string;
  readonly #data: string;

  constructor(prefix: string) {
    super(null);
    this.#index = `${prefix}.index`;
    this.#data = `${prefix}.data-00000-of-00001`;
  }

  get [Symbol.toStringTag](): string {
    return "CacheFile";
  }

  /** As in TensorFlow, a cache that is there is read, whichever pipeline wrote it. */
  open(pass: Pass): Pull {
    return find(this.#index) ? this.#read(pass) : this.#write(pass);
  }

  #write(pass: Pass): Pull {
    placeOf(this.#index);
    const [pull, frames, self] = [pass.input(), new ByteStringsBuilder(), {}];
    this.state = self;
    return () => {
      if (this.state !== self) {
        const fix = "Read the dataset once to its end first, or leave out `filename` to cache in memory.";
        const problem = `Two passes are writing the cache ${quotePath(this.#index)} at once.`;
        throw new AlreadyExistsError(problem, { code: "cache-in-use", file: this.#index, fix });
      }
      const element = pull();
      for (const part of partsOf(element?.leaves ?? [])) {
        if (!(part instanceof Tensor) || part.dtype === "variant")
          throw unsupported(
            "option",
            "a cache file of datasets or variants",
            "Flatten them first, or cache in memory.",
          );
        frames.append(frameOf((serializeTensor(part).storage as ByteStrings).bytesAt(0)));
      }
      if (element !== null) return pass.forward(element);
      if (pass.made > 0) writeNamed(this.#data, frames.finish().bytes);
      writeNamed(this.#index, bytesOf(indexOf(pass.stage.structure)));
      return null;
    };
  }

  #read(pass: Pass): Pull {
    const { structure } = pass.stage;
    const index = lossyText(readNamed(this.#index).subarray(0, 100));
    if (!index.startsWith("Rowsplit cache"))
      throw unsupported("cache", `the cache ${quotePath(this.#index)}, which TensorFlow wrote`, this.#cure);
    if (!find(this.#data)) return () => null;
    if (index !== indexOf(structure)) throw this.#stale(structure);
    const [cursor, specs] = [
      new RecordCursor(new ByteReader(openNamed(this.#data), ""), false),
      partsOf(structure.specs),
    ];
    return () => {
      pass.poll();
      const parts: Tensor[] = [];
      for (const spec of specs) {
        const entry = cursor.next();
        if (entry === null) return null;
        if (!("bytes" in entry)) throw findingError(entry, quotePath(this.#data));
        parts.push(this.#tensorOf(entry.bytes, spec, structure));
      }
      return pass.emit(packSequenceAs(structure.specs, parts, EXPAND) as unknown as Value[], []);
    };
  }

  #tensorOf(bytes: Uint8Array, spec: unknown, structure: Structure): Tensor {
    try {
      const tensor = spec instanceof TensorSpec && parseTensor(bytes, spec.dtype);
      if (tensor && spec.isCompatibleWith(tensor)) return tensor;
    } catch (error) {
      if (!(error instanceof RowsplitError)) throw error;
    }
    throw this.#stale(structure);
  }

  get #cure(): string {
    return "Remove the cache's files, or choose another `filename`.";
  }

  #stale({ specs }: Structure): InvalidArgumentError {
    const problem = `The cache ${quotePath(this.#index)} is left from another pipeline: its elements do not fit \`${specs.join(", ")}\`.`;
    return new InvalidArgumentError(problem, { code: "stale-cache", file: this.#index, fix: this.#cure });
  }
}
