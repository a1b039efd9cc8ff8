import { type DType, FLOAT_DTYPES } from "../../dtypes/dtype.ts";
import { InvalidArgumentError, WrongTypeError } from "../../errors/errors.ts";
import { castStorage } from "../../kernels/buffers/cast.ts";
import { normalFloats, truncatedNormalFloats } from "../../kernels/random/normal.ts";
import type { AnySpec } from "../../values/any-tensor.ts";
import { type Callable, defineOp } from "../../values/define.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Param } from "../../values/op.ts";
import { Tensor } from "../../values/tensor.ts";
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

export interface NormalOptions {
  mean?: TensorLike;
  stddev?: TensorLike;
  dtype?: FloatDType;
}

interface Normal {
  readonly shape: Tensor;
  readonly mean: Tensor | null;
  readonly stddev: Tensor | null;
  readonly dtype: DType;
}

type Kernel = typeof normalFloats;

function optionsIn(dtype: Param<DType>) {
  const parameter = p.optional(inResultDtype(dtype));
  return { mean: parameter, stddev: parameter, dtype };
}
export const normalOptions = optionsIn(dtypeAmong(FLOAT_DTYPES, InvalidArgumentError));

export const normalSpec = ({ shape, mean, stddev, dtype }: Normal): AnySpec =>
  scaledSpec(shape, dtype, { mean, stddev });

export function drawNormal(kernel: Kernel, { shape, mean, stddev, dtype }: Normal, reserve: Reserve): Tensor {
  const spec = drawnSpec(shape, dtype);
  const size = spec.shape.numElements() as number;
  const drawn = kernel(bitsFor(reserve, size), size, dtype === "float64");
  return scaled(new Tensor(spec, castStorage(drawn, "float64", dtype)), stddev, mean);
}

function defineStateful(name: string, kernel: Kernel): Callable {
  return defineOp({
    name,
    params: { shape: p.ints },
    options: { ...normalOptions, seed },
    stateful: true,
    spec: normalSpec,
    run: (args) => drawNormal(kernel, args, sequenceOf(`${name} ${args.dtype}`, args.seed)),
    origin: fromParameters("mean", "stddev"),
  });
}

function defineStateless(name: string, kernel: Kernel): Callable {
  return defineOp({
    name,
    pythonParams: "... name alg",
    params: { shape: p.ints, seed: statelessSeed },
    options: { ...optionsIn(dtypeAmong(FLOAT_DTYPES, WrongTypeError)), alg: algorithm },
    spec(args) {
      checkSeed(args.seed);
      return normalSpec(args);
    },
    run: (args) => drawNormal(kernel, args, statelessSequence(args.seed)),
    origin: fromParameters("mean", "stddev"),
  });
}

type Stateful = (shape: Sizes, options?: SeedOption & NormalOptions) => Tensor;
type Stateless = (shape: Sizes, seed: StatelessSeed, options?: AlgorithmOption & NormalOptions) => Tensor;

/**
 * Values drawn from a normal distribution: float32, with mean 0 and standard deviation 1, unless told otherwise.
 * @example tf.random.normal([2, 3], { mean: 10, stddev: 2, seed: 1 })
 */
export const normal: Stateful = defineStateful("random.normal", normalFloats);

/**
 * `normal`, but a value more than two deviations from the mean is drawn again.
 * @example tf.random.truncatedNormal([2, 3], { stddev: 0.1, seed: 1 })
 */
export const truncatedNormal: Stateful = defineStateful("random.truncatedNormal", truncatedNormalFloats);

/**
 * `normal`, but the same `seed` always gives the same values.
 * @example tf.random.statelessNormal([2, 3], [1, 2])
 */
export const statelessNormal: Stateless = defineStateless("random.statelessNormal", normalFloats);

/**
 * `truncatedNormal`, but the same `seed` always gives the same values.
 * @example tf.random.statelessTruncatedNormal([2, 3], [1, 2])
 */
export const statelessTruncatedNormal: Stateless = defineStateless(
  "random.statelessTruncatedNormal",
  truncatedNormalFloats,
);
