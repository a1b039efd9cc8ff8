import { type DType, FLOAT_DTYPES } from "../../dtypes/dtype.ts";
import { InvalidArgumentError, ValueError } from "../../errors/errors.ts";
import { allocate, type NumberArray, storageOfNumbers } from "../../kernels/buffers/storage.ts";
import { classPicker } from "../../kernels/random/samplers.ts";
import { defineOp } from "../../values/define.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Args, OriginRule, Param } from "../../values/op.ts";
import { denseSpec, Tensor, type TensorSpec } from "../../values/tensor.ts";
import { shapeText } from "../../values/tensor-shape.ts";
import { knownCounts, requireDtype } from "../checks.ts";
import { toDense } from "../convert/to-tensor.ts";
import * as p from "../params.ts";
import { checkSeed, dtypeAmong, type StatelessSeed, statelessSeed, statelessSequence } from "./params.ts";
import { seedCells } from "./scale.ts";
import { bitsFor, type Reserve, type SeedOption, seed, sequenceOf } from "./seed.ts";

interface Categorical {
  readonly logits: Tensor;
  readonly numSamples: Tensor;
  readonly dtype: DType;
}

const logits: Param<Tensor> = { convert: (value, name) => toDense(p.floats.convert(value, name, {}), name) };
const dtype = dtypeAmong(["int32", "int64"], ValueError, "int64");

function categoricalSpec({ logits, numSamples, dtype }: Categorical): TensorSpec {
  requireDtype({ param: "logits", value: logits }, FLOAT_DTYPES);
  const { dims } = logits.shape;
  if (dims !== null && (dims.length !== 2 || dims[1] === 0)) {
    throw new InvalidArgumentError(
      `\`logits\` must be a matrix with a row for each distribution and a column for each class, but its shape is ${shapeText(dims)}.`,
      {
        code: "wrong-rank",
        path: ["logits"],
        actual: shapeText(dims),
        fix: "For one distribution, put it in brackets: `[logits]`.",
      },
      { marks: [{ param: "logits" }] },
    );
  }
  return denseSpec([dims?.[0] ?? null, knownCounts(numSamples, "numSamples")?.[0] ?? null], dtype);
}

function drawClasses({ logits }: Categorical, spec: TensorSpec, reserve: Reserve): Tensor {
  const [[rows, count], classes] = [spec.shape.dims as number[], logits.dims[1]];
  const bits = bitsFor(reserve, rows * Math.ceil(count / 4) * 8);
  const picks = allocate("int32", rows * count) as Int32Array;
  for (let row = 0; row < rows; row++) {
    const pick = classPicker((logits.storage as NumberArray).subarray(row * classes, (row + 1) * classes));
    for (let at = 0; at < count; at++) picks[row * count + at] = pick(bits);
  }
  return new Tensor(spec, storageOfNumbers(spec.dtype, picks));
}

const fromRow: OriginRule<Args> = {
  kind: "reduced",
  prepare(args, result) {
    const [length, count] = [(args.logits as Tensor).dims[1], (result as Tensor).dims[1]];
    return (cell) => [
      ...Array.from({ length }, (_, at) => ({ param: "logits", cell: Math.floor(cell / count) * length + at })),
      ...seedCells(args),
    ];
  },
};

interface ClassOptions {
  /** int64 unless given. */
  dtype?: "int32" | "int64";
}

/**
 * For each row of `logits`, `numSamples` class numbers, each drawn in proportion to the `exp` of its logit.
 * @example tf.random.categorical(tf.log([[0.25, 0.75]]), 5, { seed: 1 })
 */
export const categorical: (
  logits: TensorLike,
  numSamples: number | Tensor,
  options?: SeedOption & ClassOptions,
) => Tensor = defineOp({
  name: "random.categorical",
  params: { logits, numSamples: p.intScalar },
  options: { dtype, seed },
  stateful: true,
  spec: categoricalSpec,
  run: (args, spec) => drawClasses(args, spec, sequenceOf(`classes ${args.logits.dtype} ${args.dtype}`, args.seed)),
  origin: fromRow,
});

/**
 * `categorical`, but the same `seed` always gives the same classes.
 * @example tf.random.statelessCategorical(tf.log([[0.25, 0.75]]), 5, [1, 2])
 */
export const statelessCategorical: (
  logits: TensorLike,
  numSamples: number | Tensor,
  seed: StatelessSeed,
  options?: ClassOptions,
) => Tensor = defineOp({
  name: "random.statelessCategorical",
  params: { logits, numSamples: p.intScalar, seed: statelessSeed },
  options: { dtype },
  spec(args) {
    checkSeed(args.seed);
    return categoricalSpec(args);
  },
  run: (args, spec) => drawClasses(args, spec, statelessSequence(args.seed)),
  origin: fromRow,
});
