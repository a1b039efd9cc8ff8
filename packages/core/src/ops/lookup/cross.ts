// Feature crosses: in each row, every combination of one value from each input.
import { type DType, isInteger } from "../../dtypes/dtype.ts";
import { InvalidArgumentError, ValueError, WrongTypeError } from "../../errors/errors.ts";
import { count, kindOf } from "../../errors/words.ts";
import { ByteStrings } from "../../kernels/buffers/byte-strings.ts";
import { castStorage } from "../../kernels/buffers/cast.ts";
import type { Storage, TypedArray } from "../../kernels/buffers/storage.ts";
import { type Combinations, combinationsOf, hashCombinations, joinCombinations } from "../../kernels/rows/cross.ts";
import { Level } from "../../kernels/rows/level.ts";
import { rowidsToSplits } from "../../kernels/rows/splits.ts";
import { fingerprint } from "../../kernels/strings/fingerprint.ts";
import { asTexts, DEFAULT_SEED } from "../../kernels/strings/hashes.ts";
import { bytesOf } from "../../kernels/strings/text.ts";
import { build } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import type { AnyTensorLike } from "../../values/literal.ts";
import type { OriginRule, Param } from "../../values/op.ts";
import { RaggedTensor, RaggedTensorSpec } from "../../values/ragged-tensor.ts";
import { SparseTensor, SparseTensorSpec } from "../../values/sparse-tensor.ts";
import { Tensor } from "../../values/tensor.ts";
import type { Dim } from "../../values/tensor-shape.ts";
import { toDense } from "../convert/to-tensor.ts";
import { cellsOf } from "../origins.ts";
import * as p from "../params.ts";
import { SparseIndices } from "../sparse/indices.ts";
import { fixedText, type Text } from "../strings/params.ts";
import type { Cells } from "./cells.ts";

/** How many rows the inputs have, once each is known to be a matrix with as many as the others. */
function rowCount(inputs: readonly Cells[]): Dim {
  let nrows: Dim = inputs.length === 0 ? 0 : null;
  for (const [item, input] of inputs.entries()) {
    const { dims } = input.shape;
    const facts = { path: ["inputs", item], axis: 0 };
    if (dims !== null && dims.length !== 2) {
      throw new (input instanceof RaggedTensor ? ValueError : InvalidArgumentError)(
        `\`inputs[${item}]\` has ${count(dims.length, "axis", "axes")}, but a cross takes one row of values for each example.`,
        {
          ...facts,
          code: "wrong-rank",
          expected: 2,
          actual: dims.length,
          fix: "Give it two axes, as `tf.expandDims` does for a vector.",
        },
        { marks: [{ param: "inputs", item }] },
      );
    }
    const own = dims?.[0] ?? null;
    if (own !== null && nrows !== null && own !== nrows) {
      throw new InvalidArgumentError(
        `\`inputs[${item}]\` has ${count(own, "row")}, but an earlier input has ${nrows}.`,
        {
          ...facts,
          code: "sizes-differ",
          expected: nrows,
          actual: own,
          fix: "Give every input one row for each example.",
        },
        { marks: [{ param: "inputs", item, axis: 0 }] },
      );
    }
    nrows ??= own;
  }
  return nrows;
}

function rowsOf(input: Cells): Level {
  if (!(input instanceof SparseTensor)) return input.tree.levels[1];
  const indices = new SparseIndices(input, "inputs");
  indices.requireInBounds();
  const rowids = Int32Array.from({ length: indices.count }, (_, entry) => indices.at(entry, 0));
  // TensorFlow would silently lose values or put them in the wrong rows.
  if (rowids.some((row, entry) => row < rowids[entry - 1])) indices.requireOrdered();
  return Level.ragged(rowidsToSplits(rowids, indices.dims[0]));
}

function featuresOf(input: Cells): ByteStrings | BigInt64Array {
  const cells = cellsOf(input);
  return cells instanceof ByteStrings
    ? cells
    : (castStorage(cells as TypedArray, input.dtype, "int64") as BigInt64Array);
}

/** An integer stands for itself. */
function fingerprintsOf(input: Cells): BigUint64Array {
  const features = featuresOf(input);
  if (!(features instanceof ByteStrings)) return BigUint64Array.from(features);
  return BigUint64Array.from({ length: features.length }, (_, at) => fingerprint(features.bytesAt(at)));
}

type Combine = (combinations: Combinations, inputs: readonly Cells[]) => Storage;

const joined =
  (separator: Text): Combine =>
  (combinations, inputs) =>
    joinCombinations(combinations, inputs.map(featuresOf).map(asTexts), bytesOf(separator));

const hashed =
  (key: bigint, buckets: bigint): Combine =>
  (combinations, inputs) =>
    hashCombinations(combinations, inputs.map(fingerprintsOf), key, buckets);

function raggedSpec(inputs: readonly Cells[], dtype: DType): RaggedTensorSpec {
  const splits = inputs.flatMap((input) => (input instanceof RaggedTensor ? input.spec.rowSplitsDtype : []));
  const rowSplitsDtype = splits.includes("int32") && !splits.includes("int64") ? "int32" : "int64";
  return new RaggedTensorSpec({ shape: [rowCount(inputs), null], dtype, raggedRank: 1, rowSplitsDtype });
}

function crossed(inputs: readonly Cells[], dtype: DType, combine: Combine): RaggedTensor {
  const combinations = combinationsOf(inputs.map(rowsOf));
  const levels = [Level.uniform(1, combinations.rows.nrows), combinations.rows];
  return build(raggedSpec(inputs, dtype), { levels, storage: combine(combinations, inputs) }) as RaggedTensor;
}

function sparseSpec(inputs: readonly Cells[], dtype: DType): SparseTensorSpec {
  rowCount(inputs);
  return new SparseTensorSpec({ shape: [null, null], dtype });
}

/** The sparse ops put their sparse inputs before the dense ones. */
const sparseFirst = (inputs: readonly Cells[]): Cells[] =>
  inputs.toSorted((a, b) => Number(a instanceof Tensor) - Number(b instanceof Tensor));

function fromOneOfEach(ordered: (inputs: readonly Cells[]) => readonly Cells[]): OriginRule<{ inputs: Cells[] }> {
  return {
    kind: "combined",
    prepare({ inputs }) {
      const columns = ordered(inputs);
      const { picks } = combinationsOf(columns.map(rowsOf));
      const items: number[] = [];
      for (const column of columns)
        items.push(inputs.findIndex((input, at) => input === column && !items.includes(at)));
      return (cell) => items.map((item, column) => ({ param: "inputs", item, cell: picks[column][cell] }));
    },
  };
}

const sparseInputs = p.listOf<Cells>({
  convert(value, name) {
    if (value instanceof Tensor || value instanceof SparseTensor) return value;
    const fix = value instanceof RaggedTensor ? "Use `tf.ragged.cross`." : "Convert it with `tf.constant`.";
    throw new WrongTypeError(`\`${name}\` must hold dense and sparse tensors, but it holds ${kindOf(value)}.`, {
      code: "wrong-argument-kind",
      path: [name],
      fix,
    });
  },
});

const raggedInputs = p.listOf<Cells>({
  convert(value, name) {
    const input = value instanceof SparseTensor || value instanceof RaggedTensor ? value : toDense(value, name);
    if (input.dtype === "string" || isInteger(input.dtype)) return input;
    throw new ValueError(`\`${name}\` holds a ${input.dtype} tensor, but only strings and integers can be crossed.`, {
      code: "wrong-dtype",
      path: [name],
      actual: input.dtype,
      fix: "Put the numbers in bins first, as `tf.keras.layers.Discretization` does.",
    });
  },
});

const bucketCount: Param<bigint> = {
  convert(value, name, written) {
    const buckets = p.bigInt.convert(value, name, written);
    if (buckets >= 0n) return buckets;
    throw new InvalidArgumentError(`\`${name}\` is ${buckets}.`, {
      code: "count-too-small",
      path: [name],
      fix: "Use a positive number, or 0 for the whole range of int64.",
    });
  },
};

const hashing = { numBuckets: p.withDefault(bucketCount, 0), hashKey: p.optional(p.bigInt) };

interface HashOptions {
  /** The ids stay below this, unless it is 0. */
  numBuckets?: number;
  hashKey?: number | bigint;
}

/**
 * Joins, in each row, every combination of one value from each input. Sparse inputs come before dense ones.
 * @example tf.sparse.cross([tf.constant([["a"]]), tf.constant([["x", "y"]])])
 */
export const sparseCross: (inputs: readonly (Tensor | SparseTensor)[], options?: { separator?: Text }) => SparseTensor =
  defineOp({
    name: "sparse.cross",
    pythonParams: "... name separator",
    params: { inputs: sparseInputs },
    options: { separator: p.optional(fixedText) },
    spec: ({ inputs }) => sparseSpec(inputs, "string"),
    run: ({ inputs, separator }) => crossed(sparseFirst(inputs), "string", joined(separator ?? "_X_")).toSparse(),
    origin: fromOneOfEach(sparseFirst),
  });

/**
 * Like `cross`, with an int64 id for each combination.
 * @example tf.sparse.crossHashed([tf.constant([["a"]]), tf.constant([["x", "y"]])], { numBuckets: 100 })
 */
export const sparseCrossHashed: (inputs: readonly (Tensor | SparseTensor)[], options?: HashOptions) => SparseTensor =
  defineOp({
    name: "sparse.crossHashed",
    params: { inputs: sparseInputs },
    options: hashing,
    spec: ({ inputs }) => sparseSpec(inputs, "int64"),
    run: ({ inputs, numBuckets, hashKey }) =>
      crossed(sparseFirst(inputs), "int64", hashed(hashKey || DEFAULT_SEED, BigInt(numBuckets))).toSparse(),
    origin: fromOneOfEach(sparseFirst),
  });

/**
 * Joins, in each row, every combination of one value from each input.
 * @example tf.ragged.cross([[["a"], ["b"]], tf.ragged.constant([["x", "y"], []])]) // [["a_X_x", "a_X_y"], []]
 */
export const raggedCross: (inputs: readonly (AnyTensorLike | SparseTensor)[]) => RaggedTensor = defineOp({
  name: "ragged.cross",
  params: { inputs: raggedInputs },
  spec: ({ inputs }) => raggedSpec(inputs, "string"),
  run: ({ inputs }) => crossed(inputs, "string", joined("_X_")),
  origin: fromOneOfEach((inputs) => inputs),
});

/**
 * Like `cross`, with an int64 id for each combination.
 * @example tf.ragged.crossHashed([[["a"], ["b"]], tf.ragged.constant([["x", "y"], []])], { numBuckets: 100 })
 */
export const raggedCrossHashed: (
  inputs: readonly (AnyTensorLike | SparseTensor)[],
  options?: HashOptions,
) => RaggedTensor = defineOp({
  name: "ragged.crossHashed",
  params: { inputs: raggedInputs },
  options: hashing,
  spec: ({ inputs }) => raggedSpec(inputs, "int64"),
  run: ({ inputs, numBuckets, hashKey }) =>
    crossed(inputs, "int64", hashed(hashKey ?? DEFAULT_SEED, BigInt(numBuckets))),
  origin: fromOneOfEach((inputs) => inputs),
});
