import { type DType, FLOAT_DTYPES, isFloat } from "../../dtypes/dtype.ts";
import { InvalidArgumentError, ValueError } from "../../errors/errors.ts";
import type { Storage } from "../../kernels/buffers/storage.ts";
import type { Philox } from "../../kernels/random/philox.ts";
import { randomBits, uniformFloats, uniformInt32s, uniformInt64s } from "../../kernels/random/uniform.ts";
import type { AnySpec } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Args, Param } from "../../values/op.ts";
import { Tensor } from "../../values/tensor.ts";
import { requireRank } from "../checks.ts";
import { subtract } from "../math/binary.ts";
import * as p from "../params.ts";
import type { Sizes } from "../shape/target.ts";
import {
  type AlgorithmOption,
  algorithm,
  checkSeed,
  drawnSpec,
  dtypeAmong,
  type FloatDType,
  inResultDtype,
  type StatelessSeed,
  statelessSeed,
  statelessSequence,
} from "./params.ts";
import { fromParameters, scaled, scaledSpec } from "./scale.ts";
import { bitsFor, type Reserve, type SeedOption, seed, sequenceOf } from "./seed.ts";

export interface UniformOptions<Integer = never> {
  minval?: TensorLike | null;
  maxval?: TensorLike | null;
  dtype?: FloatDType | "int32" | "int64" | Integer;
}

interface Bounds {
  readonly minval: Tensor | null;
  readonly maxval: Tensor | null;
  readonly dtype: DType;
}

type Uniform = Bounds & { readonly shape: Tensor };

const RANGED_DTYPES: DType[] = [...FLOAT_DTYPES, "int32", "int64"];

const isMissing = (bound: unknown): boolean => bound === undefined || bound === null;

/** Why these bounds do not suit `dtype`, and the fix; null if they do. */
function boundsFault({ minval, maxval }: Args, dtype: DType, takesNoBounds: boolean): [string, string] | null {
  const wholeRange = "Pass `null` for both `minval` and `maxval` to draw from the whole dtype.";
  if (takesNoBounds && !isFloat(dtype) && minval === null && isMissing(maxval)) return null;
  if (!RANGED_DTYPES.includes(dtype)) return [`Random ${dtype} values take no bounds.`, wholeRange];
  if (minval === null)
    return ["`minval` is `null`, but these values need a lower bound.", "Leave it out to start at 0."];
  if (isFloat(dtype) || !isMissing(maxval)) return null;
  return [`Random ${dtype} values need an upper bound.`, "Give `maxval`: one more than the largest value to draw."];
}

/** With `takesNoBounds`, integers whose bounds are both null cover their whole dtype. */
export function uniformOptions(takesNoBounds: boolean): { [Name in keyof Bounds]: Param<Bounds[Name]> } {
  const dtype = dtypeAmong(takesNoBounds ? [...RANGED_DTYPES, "uint32", "uint64"] : RANGED_DTYPES, ValueError);
  const minval = p.optional(inResultDtype(dtype));
  const maxval: Param<Tensor | null> = {
    convert(given, param, written) {
      const fault = boundsFault(written, dtype.convert(written.dtype, "dtype", written), takesNoBounds);
      if (fault === null) return minval.convert(given, param, written);
      const diagnosis = { code: "missing-maxval", path: [param], fix: fault[1] };
      throw new ValueError(fault[0], diagnosis, { marks: [{ param: "dtype" }] });
    },
  };
  return { minval, maxval, dtype };
}

export function uniformSpec({ shape, minval, maxval, dtype }: Uniform): AnySpec {
  if (isFloat(dtype)) return scaledSpec(shape, dtype, { minval, maxval });
  if (minval !== null) requireRank(minval, "minval", 0, 0, InvalidArgumentError);
  if (maxval !== null) requireRank(maxval, "maxval", 0, 0, InvalidArgumentError);
  return drawnSpec(shape, dtype);
}

function integers(bits: Philox, size: number, { minval, maxval, dtype }: Uniform): Storage {
  if (maxval === null) return randomBits(bits, size, dtype);
  const [low, high] = [minval, maxval].map((bound) => (bound?.storage as Int32Array | BigInt64Array)?.[0] ?? 0);
  if (size > 0 && low >= high) {
    throw new InvalidArgumentError(
      `No whole number is at least \`minval\`, ${low}, and below \`maxval\`, ${high}.`,
      {
        code: "empty-range",
        path: ["maxval"],
        expected: `more than ${low}`,
        actual: String(high),
        fix: "Raise `maxval`.",
      },
      { marks: [{ param: "minval" }, { param: "maxval" }] },
    );
  }
  return typeof high === "bigint"
    ? uniformInt64s(bits, size, BigInt(low), high)
    : uniformInt32s(bits, size, low as number, high);
}

export function drawUniform(args: Uniform, reserve: Reserve): Tensor {
  const { shape, minval, maxval, dtype } = args;
  const spec = drawnSpec(shape, dtype);
  const size = spec.shape.numElements() as number;
  const bits = bitsFor(reserve, size);
  if (!isFloat(dtype)) return new Tensor(spec, integers(bits, size, args));
  const width = minval === null ? maxval : (subtract(maxval ?? 1, minval) as Tensor);
  return scaled(new Tensor(spec, uniformFloats(bits, size, dtype)), width, minval);
}

/**
 * Values drawn evenly from `minval` up to, but not including, `maxval`: float32 from 0 to 1 unless told otherwise.
 * @example tf.random.uniform([2, 3], { maxval: 10, dtype: "int32", seed: 1 })
 */
export const uniform: (shape: Sizes, options?: SeedOption & UniformOptions) => Tensor = defineOp({
  name: "random.uniform",
  params: { shape: p.ints },
  options: { ...uniformOptions(false), seed },
  stateful: true,
  spec: uniformSpec,
  run: (args) => drawUniform(args, sequenceOf(`uniform ${args.dtype}`, args.seed)),
  origin: fromParameters("minval", "maxval"),
});

/**
 * `uniform`, but the same `seed` always gives the same values. Integers whose bounds are both null cover their dtype.
 * @example tf.random.statelessUniform([2, 3], [1, 2], { maxval: 10, dtype: "int32" })
 */
export const statelessUniform: (
  shape: Sizes,
  seed: StatelessSeed,
  options?: AlgorithmOption & UniformOptions<"uint32" | "uint64">,
) => Tensor = defineOp({
  name: "random.statelessUniform",
  pythonParams: "... name alg",
  params: { shape: p.ints, seed: statelessSeed },
  options: { ...uniformOptions(true), alg: algorithm },
  spec(args) {
    checkSeed(args.seed);
    return uniformSpec(args);
  },
  run: (args) => drawUniform(args, statelessSequence(args.seed)),
  origin: fromParameters("minval", "maxval"),
});
