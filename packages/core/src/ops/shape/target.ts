// The shape that an op is asked to produce: a vector of sizes, or a dynamic shape, which may be ragged.
import type { DType } from "../../dtypes/dtype.ts";
import { InvalidArgumentError } from "../../errors/errors.ts";
import { checkDepth } from "../../errors/limits.ts";
import { denseLevels, type Level } from "../../kernels/rows/level.ts";
import type { AnySpec } from "../../values/any-tensor.ts";
import { DynamicShape } from "../../values/dynamic-shape.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Param } from "../../values/op.ts";
import { denseSpec, type Tensor } from "../../values/tensor.ts";
import type { TensorShape } from "../../values/tensor-shape.ts";
import { knownCounts, requireRank } from "../checks.ts";
import * as p from "../params.ts";

export type Sizes = TensorLike | TensorShape;
export type Target = Tensor | DynamicShape;

export const target: Param<Target> = {
  convert(value, name, written) {
    if (value instanceof DynamicShape) return value;
    const sizes = p.ints.convert(value, name, written);
    requireRank(sizes, name, 0, 1, InvalidArgumentError);
    checkDepth(sizes.shape.numElements() ?? 0);
    return sizes;
  },
};

export function targetSpec(shape: Target, name: string, dtype: DType): AnySpec {
  return shape instanceof DynamicShape ? shape.spec.tensorSpec(dtype) : denseSpec(knownCounts(shape, name), dtype);
}

/** `spec` is what `targetSpec` gave for a shape that is not symbolic. */
export function targetLevels(shape: Target, spec: AnySpec): readonly Level[] {
  return shape instanceof DynamicShape ? shape.levels : denseLevels(spec.shape.dims as number[]);
}
