import type { DType } from "../../dtypes/dtype.ts";
import { defineComposite } from "../../values/compose.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Tensor } from "../../values/tensor.ts";
import { zerosLike } from "../create/fill.ts";
import * as p from "../params.ts";
import { notEqual } from "./binary.ts";
import { cast } from "./cast.ts";
import { reduceSum } from "./reduce.ts";

/**
 * Counts the cells that are not zero, false or empty, along `axis` or over all axes.
 * @example tf.countNonzero([[0, 1, 0], [1, 1, 0]], { axis: 1 }) // [1, 2]
 */
export const countNonzero: (
  input: TensorLike,
  options?: { axis?: number | readonly number[] | null; keepdims?: boolean; dtype?: DType },
) => Tensor = defineComposite({
  name: "countNonzero",
  python: ["math.count_nonzero"],
  params: { input: p.dense },
  options: { axis: p.optional(p.axes), keepdims: p.flag, dtype: p.withDefault(p.dtype, "int64") },
  run: ({ input, axis, keepdims, dtype }) =>
    reduceSum(cast(notEqual(input, zerosLike(input)), dtype), { axis, keepdims }),
});
