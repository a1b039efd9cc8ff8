import type { Boxes } from "../../kernels/buffers/boxes.ts";
import { type AnyTensor, build } from "../../values/any-tensor.ts";
import { RaggedTensorSpec } from "../../values/ragged-tensor.ts";
import type { SparseTensor } from "../../values/sparse-tensor.ts";
import { makeTensor, type Tensor } from "../../values/tensor.ts";
import { componentsOfTree } from "./from-variant.ts";
import { unboxTree } from "./ragged.ts";
import { unboxSparse } from "./sparse.ts";

/** What one box holds. A boxed row with no ragged axis left is a dense `value` with no `splits`. */
export type OpenBox =
  | { readonly kind: "ragged"; readonly value: AnyTensor; readonly splits: Tensor[]; readonly values: Tensor }
  | { readonly kind: "sparse"; readonly value: SparseTensor };

/** Opens the box at a flat position in a variant tensor, and leaves no step. Expects a position within bounds. */
export function openBox(variant: AnyTensor, cell: number): OpenBox {
  const boxes = (variant.tree.storage as Boxes).subarray(cell, cell + 1);
  const [boxed, chunk] = [makeTensor("variant", [], boxes), boxes.chunkAt(0)];
  if (chunk.kind === "sparse") return { kind: "sparse", value: unboxSparse(boxed, chunk.dtype, []) };
  const { dtype, raggedRank, splitsDtype } = chunk;
  const tree = unboxTree(boxed, chunk, true, []);
  const [splits, values] = componentsOfTree(tree, raggedRank, dtype, splitsDtype);
  const value = build(new RaggedTensorSpec({ dtype, raggedRank, rowSplitsDtype: splitsDtype }), tree);
  return { kind: "ragged", value, splits, values };
}
