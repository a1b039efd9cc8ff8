import { type DType, isInteger, isNumber } from "../../dtypes/dtype.ts";
import { UnimplementedError } from "../../errors/errors.ts";
import { castStorage } from "../../kernels/buffers/cast.ts";
import type { TypedArray } from "../../kernels/buffers/storage.ts";
import { build, specLike } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import { knownNumbers } from "../../values/known.ts";
import type { AnyTensorLike, SameKind } from "../../values/literal.ts";
import { makeSparse, SparseTensor, SparseTensorSpec } from "../../values/sparse-tensor.ts";
import { makeTensor, Tensor } from "../../values/tensor.ts";
import { cellsOf, sameCell } from "../origins.ts";
import * as p from "../params.ts";

export function checkCastable(from: DType, to: DType): void {
  if (from === to || [from, to].every((dtype) => dtype === "bool" || isNumber(dtype))) return;
  const callee = from === "string" ? "strings.toNumber" : "strings.asString";
  throw new UnimplementedError(
    `\`tf.cast\` converts among numbers and booleans, not from ${from} to ${to}.`,
    {
      code: "cannot-cast",
      expected: "a number or bool dtype",
      actual: from === "string" ? from : to,
      fix: `Use \`tf.${callee}\`.`,
    },
    { marks: [{ param: "x" }] },
  );
}

/**
 * Converts to another dtype. Floats lose their fraction, and integers that do not fit wrap around.
 * @example tf.cast(tf.constant([1.8, -1.8]), "int32") // [1, -1]
 */
export const cast: {
  <T extends AnyTensorLike>(x: T, dtype: DType): SameKind<T>;
  (x: SparseTensor, dtype: DType): SparseTensor;
} = defineOp({
  name: "cast",
  python: ["cast", "dtypes.cast"],
  params: { x: p.tensorOrSparse, dtype: p.dtype },
  spec({ x, dtype }) {
    checkCastable(x.dtype, dtype);
    return x instanceof SparseTensor ? new SparseTensorSpec({ shape: x.shape, dtype }) : specLike(x, { dtype });
  },
  run({ x, dtype }, spec) {
    const storage = castStorage(cellsOf(x) as TypedArray, x.dtype, dtype);
    if (!(spec instanceof SparseTensorSpec)) return build(spec, { levels: (x as Tensor).tree.levels, storage });
    return makeSparse(spec, { ...(x as SparseTensor).contents, values: makeTensor(dtype, [storage.length], storage) });
  },
  known: ({ x }) => (x instanceof Tensor && isInteger(x.dtype) ? knownNumbers(x) : null),
  origin: sameCell("x"),
});
