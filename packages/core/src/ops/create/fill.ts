import { type DType, NUMBER_DTYPES } from "../../dtypes/dtype.ts";
import { InvalidArgumentError, WrongTypeError } from "../../errors/errors.ts";
import { repeatStorage } from "../../kernels/buffers/copy.ts";
import { type Storage, storageOfNumbers, zeroStorage } from "../../kernels/buffers/storage.ts";
import { itemsAt, type Level } from "../../kernels/rows/level.ts";
import { type AnySpec, type AnyTensor, build, specLike } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import type { DynamicRaggedShape } from "../../values/dynamic-shape.ts";
import type { AnyTensorLike, SameKind, TensorLike } from "../../values/literal.ts";
import type { Tensor } from "../../values/tensor.ts";
import { requireRank } from "../checks.ts";
import { fresh, moved } from "../origins.ts";
import * as p from "../params.ts";
import { type Sizes, target, targetLevels, targetSpec } from "../shape/target.ts";

interface Filler {
  (shape: Sizes, options?: { dtype?: DType }): Tensor;
  (shape: DynamicRaggedShape, options?: { dtype?: DType }): AnyTensor;
}
type FillerLike = <T extends AnyTensorLike>(input: T, options?: { dtype?: DType }) => SameKind<T>;

function filled(spec: AnySpec, levels: readonly Level[], value: Storage): AnyTensor {
  return build(spec, { levels, storage: repeatStorage(value, itemsAt(levels, levels.length)) });
}

function fillable(dtype: DType, value: 0 | 1): DType {
  if (["bool", ...NUMBER_DTYPES].includes(dtype) || (value === 0 && dtype === "string")) return dtype;
  throw new WrongTypeError(`The dtype ${dtype} has no value that stands for ${value}.`, {
    code: "wrong-dtype",
    path: ["dtype"],
    actual: dtype,
    fix: "Use `tf.fill` with a value of your own.",
  });
}

const unit = (dtype: DType, value: 0 | 1): Storage =>
  value === 0 ? zeroStorage(dtype, 1) : storageOfNumbers(dtype, [1]);

function defineFiller(name: string, value: 0 | 1): Filler {
  return defineOp({
    name,
    pythonParams: "... name layout",
    params: { shape: target },
    options: { dtype: p.withDefault(p.dtype, "float32") },
    spec: ({ shape, dtype }) => targetSpec(shape, "shape", fillable(dtype, value)),
    run: ({ shape, dtype }, spec) => filled(spec, targetLevels(shape, spec), unit(dtype, value)),
    origin: fresh,
  });
}

function defineFillerLike(name: string, value: 0 | 1): FillerLike {
  return defineOp({
    name,
    pythonParams: "... name layout",
    params: { input: p.tensor },
    options: { dtype: p.optional(p.dtype) },
    spec: ({ input, dtype }) => specLike(input, { dtype: fillable(dtype ?? input.dtype, value) }),
    run: ({ input }, spec) => filled(spec, input.tree.levels, unit(spec.dtype, value)),
    origin: fresh,
  });
}

/**
 * A tensor of zeros, float32 unless told otherwise.
 * @example tf.zeros([2, 3], { dtype: "int32" })
 */
export const zeros: Filler = defineFiller("zeros", 0);
/** A tensor of ones, float32 unless told otherwise. */
export const ones: Filler = defineFiller("ones", 1);
/** Zeros in the shape and dtype of `input`. */
export const zerosLike: FillerLike = defineFillerLike("zerosLike", 0);
/** Ones in the shape and dtype of `input`. */
export const onesLike: FillerLike = defineFillerLike("onesLike", 1);

/**
 * A tensor with `value` in every cell.
 * @example tf.fill([2, 3], "pad")
 */
export const fill: {
  (dims: Sizes, value: TensorLike): Tensor;
  (dims: DynamicRaggedShape, value: TensorLike): AnyTensor;
} = defineOp({
  name: "fill",
  pythonParams: "... name layout",
  params: { dims: target, value: p.dense },
  spec({ dims, value }) {
    requireRank(value, "value", 0, 0, InvalidArgumentError);
    return targetSpec(dims, "dims", value.dtype);
  },
  run: ({ dims, value }, spec) => filled(spec, targetLevels(dims, spec), value.storage),
  origin: moved("value"),
});
