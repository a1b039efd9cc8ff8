// What a layer makes of its arguments before it computes.
import { type DType, isFloat } from "../dtypes/dtype.ts";
import { ValueError } from "../errors/errors.ts";
import { currentLanguage } from "../errors/language.ts";
import { checkDepth } from "../errors/limits.ts";
import { kindOf } from "../errors/words.ts";
import { currentAdapter } from "../nest/adapter.ts";
import { isList } from "../ops/convert/lists.ts";
import { toDense } from "../ops/convert/to-tensor.ts";
import { cast } from "../ops/math/cast.ts";
import { type AnyTensor, isAnyTensor } from "../values/any-tensor.ts";
import type { Param } from "../values/op.ts";
import { Resource } from "../values/resource.ts";
import { SparseTensor } from "../values/sparse-tensor.ts";
import type { Tensor } from "../values/tensor.ts";
import { Value } from "../values/value.ts";

export type LayerTensor = AnyTensor | SparseTensor;

export function isLayerTensor(value: unknown): value is LayerTensor {
  return isAnyTensor(value) || value instanceof SparseTensor;
}

export function mapNest(tree: unknown, replace: (leaf: unknown) => unknown, depth = 0): unknown {
  checkDepth(depth);
  const adapter = currentAdapter();
  const branch = adapter.open(tree);
  if (branch === null) return replace(tree);
  const children = branch.children.map((child) => mapNest(child, replace, depth + 1));
  return adapter.rebuild(tree, branch, children);
}

/** `cast`, which leaves no call behind when the dtype is already right. */
export function castTo<T extends LayerTensor>(value: T, dtype: DType): T {
  return value.dtype === dtype ? value : (cast(value as AnyTensor, dtype) as LayerTensor as T);
}

/** Keras gives every float input the layer's dtype, and leaves the others as they are. */
export function autocast<T>(inputs: T, dtype: DType): T {
  return mapNest(inputs, (leaf) => (isLayerTensor(leaf) && isFloat(leaf.dtype) ? castTo(leaf, dtype) : leaf)) as T;
}

/** A nest of tensors. A numpy array is a leaf and converts, while a list is a container and its numbers do not. */
export const tensorNest: Param = {
  convert: (value, name) =>
    mapNest(value, (leaf) => {
      if (leaf instanceof Value || leaf instanceof Resource || leaf === null || leaf === undefined) return leaf;
      if (Array.isArray(leaf) || ArrayBuffer.isView(leaf)) return toDense(leaf, name);
      throw new ValueError(`This layer takes only tensors by position, but \`${name}\` holds ${kindOf(leaf)}.`, {
        code: "layer-input-not-tensor",
        path: [name],
        expected: "a tensor",
        actual: kindOf(leaf),
        fix: "Convert the data with `tf.constant`, and pass a setting by its name.",
      });
    }),
};

/** Applies an op that takes no sparse tensor to the values that one stores. */
export function mapStored(value: LayerTensor, replace: (values: AnyTensor) => AnyTensor): LayerTensor {
  return value instanceof SparseTensor ? value.withValues(replace(value.values) as Tensor) : replace(value);
}

/** Whether Keras would find a shape on it: a numpy array in Python, and any array in TypeScript, which has no other. */
export function isArrayLike(value: unknown): boolean {
  return isList(value) && (currentLanguage() !== "python" || currentAdapter().open(value) === null);
}
