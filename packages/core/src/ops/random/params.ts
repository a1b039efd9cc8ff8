// The parameters that the random ops share.
import type { DType } from "../../dtypes/dtype.ts";
import { type ErrorClass, InvalidArgumentError, unsupported, ValueError } from "../../errors/errors.ts";
import { series } from "../../errors/words.ts";
import { Philox } from "../../kernels/random/philox.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Param } from "../../values/op.ts";
import { denseSpec, type Tensor, type TensorSpec } from "../../values/tensor.ts";
import { shapeText } from "../../values/tensor-shape.ts";
import { knownCounts, requireDtype, requireRank } from "../checks.ts";
import { toDense } from "../convert/to-tensor.ts";
import * as p from "../params.ts";
import type { Reserve } from "./seed.ts";

export type FloatDType = "float16" | "bfloat16" | "float32" | "float64";
/** Two integers. The same two always give the same numbers. */
export type StatelessSeed = TensorLike;
export interface AlgorithmOption {
  /** Both mean Philox, as they do on TensorFlow's CPU. */
  alg?: "auto_select" | "philox";
}

export function dtypeAmong(allowed: readonly DType[], Refusal: ErrorClass, fallback: DType = "float32"): Param<DType> {
  return {
    optional: true,
    convert(value, name, written) {
      const actual = p.dtype.convert(value ?? fallback, name, written);
      if (allowed.includes(actual)) return actual;
      const expected = series(allowed, "or");
      const fix = `Use ${expected}, and then \`tf.cast\`.`;
      const diagnosis = { code: "wrong-dtype", path: [name], expected, actual, fix };
      throw new Refusal(`This op cannot draw ${actual} values.`, diagnosis, { marks: [{ param: name }] });
    },
  };
}

/** A bound, mean or rate in the dtype of the result. */
export function inResultDtype(dtypes: Param<DType>): Param<Tensor> {
  return {
    convert(given, param, written) {
      const dtype = dtypes.convert(written.dtype, "dtype", written);
      const value = toDense(given, param, { dtype });
      requireDtype({ param, value }, [dtype], ValueError);
      return value;
    },
  };
}

export function drawnSpec(shape: Tensor, dtype: DType): TensorSpec {
  requireRank(shape, "shape", 1, 1, InvalidArgumentError);
  return denseSpec(knownCounts(shape, "shape"), dtype);
}

export const statelessSeed = p.ints;

export function checkSeed(seed: Tensor): void {
  requireDtype({ param: "seed", value: seed }, ["int32", "int64"]);
  if (seed.shape.isCompatibleWith([2])) return;
  const actual = shapeText(seed.shape.dims);
  throw new InvalidArgumentError(
    `A stateless op's \`seed\` is two integers, but this one has the shape ${actual}.`,
    {
      code: "seed-not-a-pair",
      path: ["seed"],
      expected: shapeText([2]),
      actual,
      fix: "Give a pair, such as `[epoch, index]`, or one row of what `tf.random.split` gives.",
    },
    { marks: [{ param: "seed" }] },
  );
}

export function statelessSequence(seed: Tensor): Reserve {
  const [first, second] = seed.storage as Int32Array | BigInt64Array;
  return () => Philox.scrambled(first, second);
}

const algorithmName = p.oneOf("auto_select", "philox");

export const algorithm: Param<string> = p.withDefault(
  {
    convert(value, name, written) {
      // Python's `tf.random.Algorithm` numbers them from 1.
      const given = typeof value === "number" ? ["philox", "threefry", "auto_select"][value - 1] : value;
      if (given === "threefry") throw unsupported("option", "the algorithm ThreeFry", `Leave \`${name}\` out.`);
      return algorithmName.convert(given, name, written);
    },
  },
  "auto_select",
);
