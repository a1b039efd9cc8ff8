import { type DType, FLOAT_DTYPES, isFloat } from "../../dtypes/dtype.ts";
import { type ErrorClass, InvalidArgumentError, ValueError } from "../../errors/errors.ts";
import { series } from "../../errors/words.ts";
import { stretch } from "../../kernels/broadcast.ts";
import { normalFloats, uniformFloats, uniformInt32s, uniformInt64s } from "../../kernels/random.ts";
import { type NumberArray, type Storage, storageOfNumbers } from "../../kernels/storage.ts";
import { type AnySpec, type AnyTensor, build } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Param } from "../../values/op.ts";
import { denseSpec, makeTensor, Tensor, type TensorSpec } from "../../values/tensor.ts";
import { productOf } from "../../values/tensor-shape.ts";
import { Placeholder } from "../../values/value.ts";
import { knownCounts, operandsOf, requireDtype, requireRank } from "../checks.ts";
import { toDense } from "../convert/to-tensor.ts";
import { broadcast, broadcastSpec } from "../math/broadcasting.ts";
import { fresh } from "../origins.ts";
import * as p from "../params.ts";
import type { Sizes } from "../shape/target.ts";
import { type SeedOption, seed, sourceFor } from "./seed.ts";

const ACTION = "scale the random values";

function dtypeAmong(allowed: readonly DType[], Refusal: ErrorClass): Param<DType> {
  return {
    convert(value, name, written) {
      const actual = p.dtype.convert(value ?? "float32", name, written);
      if (allowed.includes(actual)) return actual;
      const expected = series(allowed, "or");
      const diagnosis = {
        code: "wrong-dtype",
        path: [name],
        expected,
        actual,
        fix: `Use ${expected}, and then \`tf.cast\`.`,
      };
      throw new Refusal(`This op cannot draw ${actual} values.`, diagnosis, { marks: [{ param: name }] });
    },
  };
}

/** A bound, mean or deviation in the dtype of the result. An integer result has no upper bound by default. */
function parameter(dtypes: Param<DType>, fallback: number): Param<Tensor> {
  return {
    convert(given, param, written) {
      const dtype = dtypes.convert(written.dtype, "dtype", written);
      if (param === "maxval" && !isFloat(dtype) && (given === undefined || given === null)) {
        const fix = "Give `maxval`: one more than the largest value to draw.";
        throw new ValueError(
          `Random ${dtype} values need an upper bound.`,
          {
            code: "missing-maxval",
            path: [param],
            fix,
          },
          { marks: [{ param: "dtype" }] },
        );
      }
      const value = toDense(given ?? fallback, param, { dtype });
      requireDtype({ param, value }, [dtype], ValueError);
      return value;
    },
  };
}

function drawnSpec(shape: Tensor, dtype: DType): TensorSpec {
  requireRank(shape, "shape", 1, 1, InvalidArgumentError);
  return denseSpec(knownCounts(shape, "shape"), dtype);
}

type Scaling = Readonly<Record<string, Tensor>>;

function scaledSpec(shape: Tensor, dtype: DType, scaling: Scaling): AnySpec {
  const drawn = drawnSpec(shape, dtype).symbolic(new Placeholder());
  return broadcastSpec(operandsOf({ shape: drawn, ...scaling }), ACTION);
}

/** Draws one value for each cell of `shape`, and only then broadcasts them against the two parameters. */
function scaled(
  spec: AnySpec,
  shape: Tensor,
  scaling: Scaling,
  draw: (size: number) => Float64Array,
  scale: (drawn: number, first: number, second: number) => number,
): AnyTensor {
  const dims = knownCounts(shape, "shape") as number[];
  const sides = operandsOf({ shape: makeTensor("float64", dims, draw(productOf(dims))), ...scaling });
  const { levels, sources } = broadcast(sides, ACTION);
  const [drawn, first, second] = sides.map(({ value }, at) => stretch(value.tree.storage, sources[at]) as NumberArray);
  const values = (drawn as Float64Array).map((value, cell) => scale(value, first[cell], second[cell]));
  return build(spec, { levels, storage: storageOfNumbers(spec.dtype, values) });
}

function drawIntegers(size: number, minval: Tensor, maxval: Tensor, ownSeed: number | null): Storage {
  const [low, high] = [minval, maxval].map((bound) => (bound.storage as Int32Array | BigInt64Array)[0]);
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
  const source = sourceFor(ownSeed);
  return typeof low === "bigint"
    ? uniformInt64s(source, size, low, high as bigint)
    : uniformInt32s(source, size, low, high as number);
}

const uniformDtype = dtypeAmong([...FLOAT_DTYPES, "int32", "int64"], ValueError);

/**
 * Values drawn evenly from `minval` up to, but not including, `maxval`: float32 from 0 to 1 unless told otherwise.
 * @example tf.random.uniform([2, 3], { maxval: 10, dtype: "int32", seed: 1 })
 */
export const uniform: (
  shape: Sizes,
  options?: SeedOption & {
    minval?: TensorLike;
    maxval?: TensorLike;
    dtype?: "float32" | "float64" | "int32" | "int64";
  },
) => Tensor = defineOp({
  name: "random.uniform",
  params: { shape: p.ints },
  options: { minval: parameter(uniformDtype, 0), maxval: parameter(uniformDtype, 1), dtype: uniformDtype, seed },
  stateful: true,
  spec({ shape, minval, maxval, dtype }): AnySpec {
    if (isFloat(dtype)) return scaledSpec(shape, dtype, { minval, maxval });
    requireRank(minval, "minval", 0, 0, InvalidArgumentError);
    requireRank(maxval, "maxval", 0, 0, InvalidArgumentError);
    return drawnSpec(shape, dtype);
  },
  run({ shape, minval, maxval, dtype, seed }, spec) {
    if (!isFloat(dtype)) {
      return new Tensor(spec as TensorSpec, drawIntegers(spec.shape.numElements() as number, minval, maxval, seed));
    }
    const draw = (size: number): Float64Array => uniformFloats(sourceFor(seed), size, dtype === "float32");
    return scaled(spec, shape, { minval, maxval }, draw, (drawn, low, high) => low + drawn * (high - low));
  },
  origin: fresh,
});

const normalDtype = dtypeAmong(FLOAT_DTYPES, InvalidArgumentError);

/**
 * Values drawn from a normal distribution: float32, with mean 0 and standard deviation 1, unless told otherwise.
 * @example tf.random.normal([2, 3], { mean: 10, stddev: 2, seed: 1 })
 */
export const normal: (
  shape: Sizes,
  options?: SeedOption & { mean?: TensorLike; stddev?: TensorLike; dtype?: "float32" | "float64" },
) => Tensor = defineOp({
  name: "random.normal",
  params: { shape: p.ints },
  options: { mean: parameter(normalDtype, 0), stddev: parameter(normalDtype, 1), dtype: normalDtype, seed },
  stateful: true,
  spec: ({ shape, mean, stddev, dtype }) => scaledSpec(shape, dtype, { mean, stddev }),
  run({ shape, mean, stddev, seed }, spec) {
    const draw = (size: number): Float64Array => normalFloats(sourceFor(seed), size);
    return scaled(spec, shape, { mean, stddev }, draw, (drawn, centre, spread) => centre + drawn * spread);
  },
  origin: fresh,
});
