// Reading a sparse tensor's indices, which nothing has checked before.
import type { Edit } from "../../errors/diagnosis.ts";
import { InvalidArgumentError } from "../../errors/errors.ts";
import { listText } from "../../errors/words.ts";
import { type NumberArray, numbersOf } from "../../kernels/buffers/storage.ts";
import { multiplesOf } from "../../kernels/rows/splits.ts";
import type { SparseTensor } from "../../values/sparse-tensor.ts";
import { shapeText } from "../../values/tensor-shape.ts";

export class SparseIndices {
  readonly count: number;
  readonly dims: readonly number[];
  readonly #numbers: NumberArray;
  readonly #param: string;

  constructor(sparse: SparseTensor, param: string) {
    this.count = sparse.contents.values.storage.length;
    this.dims = sparse.shape.dims as number[];
    this.#numbers = numbersOf(sparse.contents.indices.storage);
    this.#param = param;
  }

  at(entry: number, axis: number): number {
    return this.#numbers[entry * this.dims.length + axis];
  }

  /** Negative when `a` comes before `b` in row-major order. `b` is an entry of `other`. */
  compare(a: number, b: number, other: SparseIndices = this): number {
    for (let axis = 0; axis < this.dims.length; axis++) {
      const difference = this.at(a, axis) - other.at(b, axis);
      if (difference !== 0) return difference;
    }
    return 0;
  }

  /** The entries in the order of their indices along these axes. Ties keep their order. */
  sorted(axes: readonly number[] = [...this.dims.keys()]): Int32Array {
    return multiplesOf(1, this.count).sort((a, b) => {
      for (const axis of axes) if (this.at(a, axis) !== this.at(b, axis)) return this.at(a, axis) - this.at(b, axis);
      return a - b;
    });
  }

  fault(
    entry: number,
    problem: string,
    code: string,
    fix: string,
    axis?: number,
    edits: Edit[] = [],
  ): InvalidArgumentError {
    const index = this.dims.map((_, along) => this.at(entry, along));
    return new InvalidArgumentError(
      `\`indices[${entry}]\` is \`${listText(index)}\`, which ${problem}.`,
      { code, path: ["indices", entry], axis, row: entry, fix },
      { marks: [{ param: this.#param, index }], edits },
    );
  }

  requireInBounds(axes: readonly number[] = [...this.dims.keys()]): void {
    for (let entry = 0; entry < this.count; entry++) {
      const axis = axes.find((along) => this.at(entry, along) < 0 || this.at(entry, along) >= this.dims[along]);
      if (axis === undefined) continue;
      const problem = `lies outside the shape ${shapeText(this.dims)} along axis ${axis}`;
      throw this.fault(
        entry,
        problem,
        "sparse-index-out-of-range",
        "Correct the index, or enlarge `denseShape`.",
        axis,
      );
    }
  }

  requireOrdered(): void {
    for (let entry = 1; entry < this.count; entry++) {
      const order = this.compare(entry - 1, entry);
      if (order === 0)
        throw this.fault(entry, "repeats the index before it", "sparse-index-repeated", "Store each cell once.");
      if (order < 0) continue;
      const edit: Edit = {
        kind: "wrap-argument",
        label: "Use `tf.sparse.reorder`",
        param: this.#param,
        callee: "sparse.reorder",
      };
      throw this.fault(
        entry,
        "is out of row-major order",
        "sparse-indices-unordered",
        "Sort them with `tf.sparse.reorder`.",
        undefined,
        [edit],
      );
    }
  }
}
