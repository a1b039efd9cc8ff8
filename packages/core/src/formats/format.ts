// What each file format provides. `registry.ts` lists them.
import type { AnyTensor } from "../values/any-tensor.ts";
import type { CellCode } from "./cell.ts";
import type { CompressionType } from "./streams/reader.ts";
import type { ByteSource } from "./streams/source.ts";

/** A tensor, or an object of more such nests. */
export type TensorNest = AnyTensor | { readonly [key: string]: TensorNest };

/** A file, with as much of it as a format is recognised by. */
export interface OpenedFile {
  readonly source: ByteSource;
  /** As a cell would write it. */
  readonly path: string;
  /** What a message calls the file. */
  readonly label: string;
  /** The last part of its name in lower case, such as "csv", without any ".gz". */
  readonly extension: string;
  readonly compression: CompressionType;
  /** The first few thousand unpacked bytes. */
  readonly head: Uint8Array;
  /** The same as text, or null if they are none. */
  readonly text: string | null;
}

export interface FileContents {
  /** Such as "CSV" and "344 rows". The first names the format. */
  readonly facts: readonly string[];
  /** Whatever was left out, guessed or read in an unusual way, as sentences. */
  readonly notes: readonly string[];
  /** A map keeps its order where an object would put a column named "2019" first. */
  readonly value: TensorNest | ReadonlyMap<string, AnyTensor>;
  /** The kind of picture that suits the value, where its shape and dtype do not tell. */
  readonly picture?: "table" | "image" | "signal";
  /** Gives the same values. Its Python needs only TensorFlow. */
  readonly code: CellCode;
}

/** A `sample` of a large file is its start, with a note that says so. */
export type Extent = "sample" | "whole";

export interface FileFormat {
  recognises(file: OpenedFile): boolean;
  /** Refuses a file that it cannot read, naming the cause. */
  read(file: OpenedFile, extent: Extent): FileContents;
}
