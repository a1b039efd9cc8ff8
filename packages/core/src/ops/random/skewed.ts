// The gamma, Poisson and binomial distributions. Their results end in the axes of their parameters.
import type { DType } from "../../dtypes/dtype.ts";
import { InvalidArgumentError } from "../../errors/errors.ts";
import { castStorage } from "../../kernels/buffers/cast.ts";
import { numbersOf } from "../../kernels/buffers/storage.ts";
import {
  binomialBlocks,
  binomialValue,
  gammaValue,
  poissonValue,
  type Sampler,
  sampleEach,
} from "../../kernels/random/samplers.ts";
import { defineOp } from "../../values/define.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Param } from "../../values/op.ts";
import { denseSpec, Tensor, type TensorSpec } from "../../values/tensor.ts";
import { shapeText, type TensorShape } from "../../values/tensor-shape.ts";
import { operandsOf, requireSameDtype } from "../checks.ts";
import { toDense } from "../convert/to-tensor.ts";
import { zerosLike } from "../create/fill.ts";
import { add, divide, maximum } from "../math/binary.ts";
import { broadcastSpec } from "../math/broadcasting.ts";
import * as p from "../params.ts";
import type { Sizes } from "../shape/target.ts";
import {
  checkSeed,
  drawnSpec,
  dtypeAmong,
  inResultDtype,
  type StatelessSeed,
  statelessSeed,
  statelessSequence,
} from "./params.ts";
import { fromParameters } from "./scale.ts";
import { bitsFor, type Reserve, type SeedOption, seed, sequenceOf } from "./seed.ts";

type Parameters = Readonly<Record<string, Tensor | null>>;
type Float = "float16" | "float32" | "float64";
type Counted = Float | "int32" | "int64";

/** The least positive normal number, below which no gamma value is given. */
const TINY = { float16: 2 ** -14, float32: 2 ** -126, float64: 2 ** -1022 };
const FLOATS = Object.keys(TINY) as DType[];

const shapeOf = (parameters: Parameters): TensorShape =>
  broadcastSpec(operandsOf(parameters), "pair the parameters").shape;

/** A stateful op draws `shape` for each cell of its parameters. */
function appendedSpec(shape: Tensor, dtype: DType, parameters: Parameters): TensorSpec {
  return denseSpec(drawnSpec(shape, dtype).shape.concatenate(shapeOf(parameters)).dims, dtype);
}

/** A stateless op's `shape` is that of the whole result. */
function wholeSpec(shape: Tensor, seed: Tensor, dtype: DType, parameters: Parameters): TensorSpec {
  checkSeed(seed);
  const [spec, last] = [drawnSpec(shape, dtype), shapeOf(parameters)];
  const { dims } = spec.shape;
  if (dims === null || last.rank === null || last.isCompatibleWith(dims.slice(dims.length - last.rank))) return spec;
  const [param] = Object.keys(parameters);
  throw new InvalidArgumentError(
    `\`shape\` is ${shapeText(dims)}, but it must end in the shape of the parameters, ${shapeText(last.dims)}.`,
    { code: "shape-lacks-parameters", path: ["shape"], fix: "Put the parameters' sizes at the end of `shape`." },
    { marks: [{ param: "shape" }, { param }] },
  );
}

function sampled(
  spec: TensorSpec,
  width: number,
  reserve: Reserve,
  sample: Sampler,
  blocks?: (at: number) => number,
): Tensor {
  const size = spec.shape.numElements() as number;
  const values = sampleEach(bitsFor(reserve, size), size && size / width, width, sample, blocks);
  return new Tensor(spec, castStorage(values, "float64", spec.dtype));
}

/** `value`, broadcast against `other`. */
const beside = (value: Tensor, other: Tensor | null): ArrayLike<number> =>
  numbersOf((other === null ? value : (add(value, zerosLike(other)) as Tensor)).storage);

function drawGamma(alpha: Tensor, beta: Tensor | null, spec: TensorSpec, reserve: Reserve): Tensor {
  const alphas = beside(alpha, beta);
  const drawn = sampled(spec, alphas.length, reserve, (bits, at) => gammaValue(bits, alphas[at]));
  return maximum(beta === null ? drawn : divide(drawn, beta), TINY[spec.dtype as Float]) as Tensor;
}

function drawPoisson(lam: Tensor, spec: TensorSpec, reserve: Reserve): Tensor {
  const rates = numbersOf(lam.storage);
  return sampled(spec, rates.length, reserve, (bits, at) => poissonValue(bits, rates[at]));
}

const gammaDtype = dtypeAmong(FLOATS, InvalidArgumentError);
const gammaOptions = { beta: p.optional(inResultDtype(gammaDtype)), dtype: gammaDtype };
const countDtype = (fallback: DType): Param<DType> =>
  dtypeAmong([...FLOATS, "int32", "int64"], InvalidArgumentError, fallback);
const rate: Param<Tensor> = { convert: (value, name) => toDense(value, name, { hint: "float32" }) };
const trials: Param<Tensor> = {
  convert: (value, name, written) =>
    toDense(value, name, { hint: rate.convert(written.probs, "probs", written).dtype }),
};

interface GammaOptions {
  /** The inverse of the scale. It is 1 unless given. */
  beta?: TensorLike | null;
  dtype?: Float;
}

/**
 * Gamma-distributed values: an array of `shape` for each `alpha`, whose axes come last.
 * @example tf.random.gamma([4], 0.2, { seed: 1 })
 */
export const gamma: (shape: Sizes, alpha: TensorLike, options?: SeedOption & GammaOptions) => Tensor = defineOp({
  name: "random.gamma",
  params: { shape: p.ints, alpha: inResultDtype(gammaDtype) },
  options: { ...gammaOptions, seed },
  stateful: true,
  spec: ({ shape, alpha, beta, dtype }) => appendedSpec(shape, dtype, { alpha, beta }),
  run: ({ alpha, beta, dtype, seed }, spec) => drawGamma(alpha, beta, spec, sequenceOf(`gamma ${dtype}`, seed)),
  origin: fromParameters("alpha", "beta"),
});

/**
 * `gamma`, but the same `seed` always gives the same values, and `shape` includes the axes of `alpha`.
 * @example tf.random.statelessGamma([4, 2], [1, 2], [0.5, 2])
 */
export const statelessGamma: (shape: Sizes, seed: StatelessSeed, alpha: TensorLike, options?: GammaOptions) => Tensor =
  defineOp({
    name: "random.statelessGamma",
    params: { shape: p.ints, seed: statelessSeed, alpha: inResultDtype(gammaDtype) },
    options: gammaOptions,
    spec: ({ shape, seed, alpha, beta, dtype }) => wholeSpec(shape, seed, dtype, { alpha, beta }),
    run: ({ alpha, beta, seed }, spec) => drawGamma(alpha, beta, spec, statelessSequence(seed)),
    origin: fromParameters("alpha", "beta"),
  });

/**
 * Poisson-distributed counts, as float32 unless told otherwise: an array of `shape` for each rate in `lam`, whose axes
 * come last.
 * @example tf.random.poisson([4], 3, { dtype: "int32", seed: 1 })
 */
export const poisson: (shape: Sizes, lam: TensorLike, options?: SeedOption & { dtype?: Counted }) => Tensor = defineOp({
  name: "random.poisson",
  params: { shape: p.ints, lam: rate },
  options: { dtype: countDtype("float32"), seed },
  stateful: true,
  spec: ({ shape, lam, dtype }) => appendedSpec(shape, dtype, { lam }),
  run: ({ lam, dtype, seed }, spec) => drawPoisson(lam, spec, sequenceOf(`poisson ${lam.dtype} ${dtype}`, seed)),
  origin: fromParameters("lam"),
});

/**
 * `poisson`, but the same `seed` always gives the same counts, which are int32, and `shape` includes the axes of `lam`.
 * @example tf.random.statelessPoisson([4, 2], [1, 2], [3, 30])
 */
export const statelessPoisson: (
  shape: Sizes,
  seed: StatelessSeed,
  lam: TensorLike,
  options?: { dtype?: Counted },
) => Tensor = defineOp({
  name: "random.statelessPoisson",
  params: { shape: p.ints, seed: statelessSeed, lam: rate },
  options: { dtype: countDtype("int32") },
  spec: ({ shape, seed, lam, dtype }) => wholeSpec(shape, seed, dtype, { lam }),
  run: ({ lam, seed }, spec) => drawPoisson(lam, spec, statelessSequence(seed)),
  origin: fromParameters("lam"),
});

/**
 * How many of `counts` trials succeed, each with the chance `probs`. The same `seed` always gives the same numbers, and
 * `shape` includes the axes of the parameters.
 * @example tf.random.statelessBinomial([4], [1, 2], 10, 0.3)
 */
export const statelessBinomial: (
  shape: Sizes,
  seed: StatelessSeed,
  counts: TensorLike,
  probs: TensorLike,
  options?: { outputDtype?: Counted },
) => Tensor = defineOp({
  name: "random.statelessBinomial",
  params: { shape: p.ints, seed: statelessSeed, counts: trials, probs: rate },
  options: { outputDtype: countDtype("int32") },
  spec({ shape, seed, counts, probs, outputDtype }) {
    requireSameDtype(operandsOf({ counts, probs }));
    return wholeSpec(shape, seed, outputDtype, { counts, probs });
  },
  run({ seed, counts, probs }, spec) {
    const [sizes, chances] = [beside(counts, probs), beside(probs, counts)];
    const sample: Sampler = (bits, at) => binomialValue(bits, sizes[at], chances[at]);
    return sampled(spec, sizes.length, statelessSequence(seed), sample, (at) => binomialBlocks(sizes[at], chances[at]));
  },
  origin: fromParameters("counts", "probs"),
});
