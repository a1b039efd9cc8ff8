import type { Level } from "../../../kernels/rows/level.ts";
import * as p from "../../../ops/params.ts";
import {
  readRowLengths,
  readRowLimits,
  readRowSplits,
  readRowStarts,
  readUniformRowLength,
  readValueRowids,
} from "../../../ops/partition/encodings.ts";

/** One way in which a `RaggedFeature`'s values are cut into rows. */
export abstract class Partition {
  /** @internal The rows into which one record's stored `entries` cut its `nvals` items. */
  abstract read(entries: ArrayLike<number>, nvals: number): Level;
  abstract get [Symbol.toStringTag](): string;
}

/** A partition that each record stores as an integer feature. */
export abstract class StoredPartition extends Partition {
  readonly key: string;

  /** @param key The feature that holds the partition. */
  constructor(key: string) {
    super();
    this.key = p.text.convert(key, "key", {});
  }
}

function storedAs(name: string, read: Partition["read"]): new (key: string) => StoredPartition {
  return class extends StoredPartition {
    read = read;

    get [Symbol.toStringTag](): string {
      return name;
    }
  };
}

/** Where each row starts, and then where the last one ends. */
export const RowSplits = storedAs("RowSplits", readRowSplits);
/** How long each row is. */
export const RowLengths = storedAs("RowLengths", readRowLengths);
/** Where each row starts. */
export const RowStarts = storedAs("RowStarts", readRowStarts);
/** Where each row ends. */
export const RowLimits = storedAs("RowLimits", readRowLimits);
/** The row of each value. */
export const ValueRowIds = storedAs("ValueRowIds", (entries, nvals) => readValueRowids(entries, nvals, null));

/** Rows of one length, which no feature stores. */
export class UniformRowLength extends Partition {
  readonly length: number;

  /** @example new tf.io.RaggedFeature.UniformRowLength(2) */
  constructor(length: number) {
    super();
    this.length = p.int.convert(length, "length", {});
  }

  /** @internal */
  read(_: ArrayLike<number>, nvals: number): Level {
    return readUniformRowLength(this.length, nvals, null);
  }

  get [Symbol.toStringTag](): string {
    return "UniformRowLength";
  }
}
