import type { DType, IndexDType } from "../../dtypes/dtype.ts";
import type { Level } from "../rows/level.ts";
import type { Tree } from "../rows/tree.ts";
import type { Storage } from "./storage.ts";

/** Dense or ragged tensors side by side: row `i` of the forest's first level is one of them. */
export interface RaggedCrate {
  readonly kind: "ragged";
  readonly dtype: DType;
  readonly forest: Tree;
  /** Of one tensor, not of the forest. */
  readonly raggedRank: number;
  readonly splitsDtype: IndexDType;
}

/** Sparse tensors of one dense shape side by side: row `i` of `entries` holds the cells that one of them stores. */
export interface SparseCrate {
  readonly kind: "sparse";
  readonly dtype: DType;
  readonly entries: Level;
  readonly indices: BigInt64Array;
  readonly values: Storage;
  readonly denseShape: BigInt64Array;
}

/** The contents of boxes that were packed together. They share it, so that boxing a million rows copies none. */
export type Crate = RaggedCrate | SparseCrate;

/** The cells of a variant tensor. Box `i` holds row `rows[i]` of `crateAt(i)`. */
export class Boxes {
  /** One for each box, or one for all. */
  private readonly crates: readonly Crate[];
  readonly rows: Int32Array;

  constructor(crates: readonly Crate[], rows: Int32Array) {
    this.crates = crates;
    this.rows = rows;
  }

  /** One box for each of the crate's `size` rows. */
  static of(crate: Crate, size: number): Boxes {
    const rows = new Int32Array(size);
    for (let row = 1; row < size; row++) rows[row] = row;
    return new Boxes([crate], rows);
  }

  static join(parts: readonly Boxes[], rows: Int32Array): Boxes {
    const crates: Crate[] = [];
    for (const part of parts) {
      for (let box = 0; box < part.length; box++) {
        rows[crates.length] = part.rows[box];
        crates.push(part.crateAt(box));
      }
    }
    return new Boxes(crates, rows);
  }

  get length(): number {
    return this.rows.length;
  }

  crateAt(box: number): Crate {
    return this.crates[this.crates.length === 1 ? 0 : box];
  }

  /** The first box after `box` that is in another crate, or the length. */
  endOfCrate(box: number): number {
    const { crates } = this;
    if (crates.length === 1) return this.length;
    let end = box + 1;
    while (crates[end] === crates[box]) end++;
    return end;
  }

  subarray(start: number, end: number): Boxes {
    const { crates } = this;
    return new Boxes(crates.length === 1 ? crates : crates.slice(start, end), this.rows.slice(start, end));
  }

  take(boxes: Int32Array): Boxes {
    const { crates } = this;
    const rows = boxes.map((box) => this.rows[box]);
    return new Boxes(crates.length === 1 ? crates : Array.from(boxes, (box) => crates[box]), rows);
  }

  /** The shape of what box `index` holds, with null for each ragged axis. */
  dimsAt(index: number): (number | null)[] {
    const crate = this.crateAt(index);
    if (crate.kind === "sparse") return Array.from(crate.denseShape, Number);
    return crate.forest.levels.map((level, axis) => {
      if (axis === 0) return level.rowLength(this.rows[index]);
      return axis <= crate.raggedRank ? null : level.length;
    });
  }

  /** A closed box in a few words: `<ragged int32 [2, null]>`. */
  read(index: number): string {
    const crate = this.crateAt(index);
    const kind = crate.kind === "ragged" && crate.raggedRank === 0 ? "dense" : crate.kind;
    return `<${kind} ${crate.dtype} [${this.dimsAt(index).map(String).join(", ")}]>`;
  }
}
