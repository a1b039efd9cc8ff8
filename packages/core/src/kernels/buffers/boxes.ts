import type { DType, IndexDType } from "../../dtypes/dtype.ts";
import type { Level } from "../rows/level.ts";
import type { Tree } from "../rows/tree.ts";
import type { Storage } from "./storage.ts";

/** Dense or ragged tensors side by side: row `i` of the forest's first level is one of them. */
export interface RaggedChunk {
  readonly kind: "ragged";
  readonly dtype: DType;
  readonly forest: Tree;
  /** Of one tensor, not of the forest. */
  readonly raggedRank: number;
  readonly splitsDtype: IndexDType;
}

/** Sparse tensors of one dense shape side by side: row `i` of `entries` holds the cells that one of them stores. */
export interface SparseChunk {
  readonly kind: "sparse";
  readonly dtype: DType;
  readonly entries: Level;
  readonly indices: BigInt64Array;
  readonly values: Storage;
  readonly denseShape: BigInt64Array;
}

/** The contents of boxes that were packed together. They share it, so that boxing a million rows copies none. */
export type Chunk = RaggedChunk | SparseChunk;

/** The cells of a variant tensor. Box `i` holds row `rows[i]` of `chunkAt(i)`. */
export class Boxes {
  /** One for each box, or one for all. */
  private readonly chunks: readonly Chunk[];
  readonly rows: Int32Array;

  constructor(chunks: readonly Chunk[], rows: Int32Array) {
    this.chunks = chunks;
    this.rows = rows;
  }

  /** One box for each of the chunk's `size` rows. */
  static of(chunk: Chunk, size: number): Boxes {
    const rows = new Int32Array(size);
    for (let row = 1; row < size; row++) rows[row] = row;
    return new Boxes([chunk], rows);
  }

  static join(parts: readonly Boxes[], rows: Int32Array): Boxes {
    const chunks: Chunk[] = [];
    for (const part of parts) {
      for (let box = 0; box < part.length; box++) {
        rows[chunks.length] = part.rows[box];
        chunks.push(part.chunkAt(box));
      }
    }
    return new Boxes(chunks, rows);
  }

  get length(): number {
    return this.rows.length;
  }

  chunkAt(box: number): Chunk {
    return this.chunks[this.chunks.length === 1 ? 0 : box];
  }

  /** The first box after `box` that is in another chunk, or the length. */
  endOfChunk(box: number): number {
    const { chunks } = this;
    if (chunks.length === 1) return this.length;
    let end = box + 1;
    while (chunks[end] === chunks[box]) end++;
    return end;
  }

  subarray(start: number, end: number): Boxes {
    const { chunks } = this;
    return new Boxes(chunks.length === 1 ? chunks : chunks.slice(start, end), this.rows.slice(start, end));
  }

  take(boxes: Int32Array): Boxes {
    const { chunks } = this;
    const rows = boxes.map((box) => this.rows[box]);
    return new Boxes(chunks.length === 1 ? chunks : Array.from(boxes, (box) => chunks[box]), rows);
  }

  /** The shape of what box `index` holds, with null for each ragged axis. */
  dimsAt(index: number): (number | null)[] {
    const chunk = this.chunkAt(index);
    if (chunk.kind === "sparse") return Array.from(chunk.denseShape, Number);
    return chunk.forest.levels.map((level, axis) => {
      if (axis === 0) return level.rowLength(this.rows[index]);
      return axis <= chunk.raggedRank ? null : level.length;
    });
  }

  /** A closed box in a few words: `<ragged int32 [2, null]>`. */
  read(index: number): string {
    const chunk = this.chunkAt(index);
    const kind = chunk.kind === "ragged" && chunk.raggedRank === 0 ? "dense" : chunk.kind;
    return `<${kind} ${chunk.dtype} [${this.dimsAt(index).map(String).join(", ")}]>`;
  }
}
