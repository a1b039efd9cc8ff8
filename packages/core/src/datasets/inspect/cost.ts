import { ByteStrings } from "../../kernels/buffers/byte-strings.ts";
import { outlineOf } from "../../nest/outline.ts";
import { nestRules } from "../../nest/rules.ts";
import { isAnyTensor } from "../../values/any-tensor.ts";
import { unrecorded } from "../../values/dispatch.ts";
import { SparseTensor } from "../../values/sparse-tensor.ts";
import { Tensor } from "../../values/tensor.ts";
import { productOf } from "../../values/tensor-shape.ts";
import type { Value } from "../../values/value.ts";
import type { Unpadded } from "../stage.ts";

export interface Cost {
  /** How many values are stored, padding included. */
  readonly cells: number;
  readonly padding: number;
  /** Of the values and the row splits or indices, in the dtypes that they report. A string counts as its own bytes. */
  readonly bytes: number;
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

function tensorsIn(value: Value): Tensor[] {
  return unrecorded(() => outlineOf(nestRules(true), value)).leaves.filter((leaf) => leaf instanceof Tensor);
}

function cellsOf(value: Value): number {
  if (isAnyTensor(value)) return value.tree.storage.length;
  if (value instanceof SparseTensor) return cellsOf(value.contents.values);
  return sum(tensorsIn(value).map(cellsOf));
}

function bytesOf({ storage }: Tensor): number {
  if (storage instanceof ByteStrings) return storage.offsets[storage.length] - storage.offsets[0];
  return ArrayBuffer.isView(storage) ? storage.byteLength : 0;
}

/** What some elements take up together. */
export function costOf(elements: readonly { leaves: readonly Value[]; unpadded?: Unpadded | null }[]): Cost {
  const leaves = elements.flatMap((element) => element.leaves);
  const padding = elements.flatMap(({ leaves: own, unpadded }) =>
    (unpadded ?? []).map((rows, leaf) => cellsOf(own[leaf]) - sum(rows.map((dims) => productOf(dims)))),
  );
  return { cells: sum(leaves.map(cellsOf)), padding: sum(padding), bytes: sum(leaves.flatMap(tensorsIn).map(bytesOf)) };
}
