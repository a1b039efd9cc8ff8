import { Dataset } from "../../datasets/dataset.ts";
import { TypedNumber, untypedInteger } from "../../dtypes/typed-number.ts";
import { ValueError, WrongTypeError } from "../../errors/errors.ts";
import { count, kindOf } from "../../errors/words.ts";
import { pythonPermutation } from "../../kernels/random/permutations.ts";
import { multiplesOf } from "../../kernels/rows/splits.ts";
import { gather } from "../../ops/array/gather.ts";
import { stack } from "../../ops/array/stack.ts";
import { toDense } from "../../ops/convert/to-tensor.ts";
import * as p from "../../ops/params.ts";
import { intTensor } from "../../values/any-tensor.ts";
import { defineOp, unfollowed } from "../../values/define.ts";
import { knownNumber } from "../../values/known.ts";
import type { Tensor } from "../../values/tensor.ts";
import { shapeText } from "../../values/tensor-shape.ts";
import { isTuple, type Tuple, tupleOf } from "../../values/tuple.ts";
import { valuesIn } from "../../values/walk.ts";
import { piecesOf } from "../adapt.ts";
import { castTo, isArrayLike, mapNest } from "../inputs.ts";
import { badOption } from "../params.ts";
import { anySeed } from "./seed.ts";

/** The examples of a dataset as one nest of tensors, with a row for each. */
function stacked(dataset: Dataset, isBatched: boolean): unknown {
  const columns = dataset.structure.specs.map((): Tensor[] => []);
  for (const element of piecesOf(isBatched ? dataset.unbatch() : dataset, null)) {
    let at = 0;
    mapNest(element, (leaf) => columns[at++].push(toDense(leaf, "dataset")));
  }
  for (const column of columns) {
    const element = column.findIndex(({ dims }) => shapeText(dims) !== shapeText(column[0].dims));
    if (element === -1) continue;
    const [expected, actual] = [shapeText(column[0].dims), shapeText(column[element].dims)];
    throw new ValueError(
      `\`splitDataset\` needs examples of one shape, but example ${element} has ${actual} where the first has ${expected}.`,
      { code: "sizes-differ", element, expected, actual, fix: "Split with `take` and `skip`." },
    );
  }
  if (columns[0].length === 0)
    throw badOption("dataset", "`dataset` has no elements.", "Check its filters and its files.");
  return dataset.structure.pack(columns.map((column) => stack(column)));
}

function arraysOf(data: unknown): Tensor | Tuple<Tensor[]> {
  if (isArrayLike(data) && !isTuple(data)) {
    const array = toDense(data, "dataset");
    // Keras passes a vector's items on as plain numbers, whose dtype TensorFlow then infers.
    const fits =
      array.dtype === "int64" && (array.storage as BigInt64Array).every((item) => BigInt.asIntN(32, item) === item);
    return array.dims.length === 1 && fits ? castTo(array, "int32") : array;
  }
  if (!Array.isArray(data))
    throw new WrongTypeError(`\`splitDataset\` takes a dataset or arrays, but \`dataset\` is ${kindOf(data)}.`, {
      code: "wrong-argument-kind",
      path: ["dataset"],
      fix: "Make a dataset of it with `tf.data.Dataset.fromTensorSlices`.",
    });
  if (data.length === 0 || !data.every(isArrayLike))
    throw badOption(
      "dataset",
      "`dataset` must be one array or several, but it holds something else.",
      "Make a dataset of it with `tf.data.Dataset.fromTensorSlices`.",
    );
  const arrays = Array.from(data, (array) => toDense(array, "dataset"));
  if (arrays.every(({ dims }) => dims[0] === arrays[0].dims[0])) return tupleOf(arrays);
  throw badOption(
    "dataset",
    `The arrays of \`dataset\` have ${arrays.map(({ dims }) => dims[0]).join(", ")} rows.`,
    "Give each one row for each example.",
  );
}

/** A share is rounded as Python rounds, with a half going to the even side. */
function sizeOf(given: unknown, param: string, total: number): number | null {
  if (given === null) return null;
  const size = untypedInteger(given);
  if (Number.isInteger(size) && (size as number) > 0 && (size as number) < total) return size as number;
  const share = typeof size === "number" || size instanceof TypedNumber ? Number(size) : Number.NaN;
  if (!(share > 0 && share < 1))
    throw badOption(
      param,
      `\`${param}\` is ${kindOf(given)}, and there are ${count(total, "example")}.`,
      `Use a share between 0 and 1, or a number below ${total}.`,
    );
  const rounded = Math.round(share * total);
  return rounded - share * total === 0.5 ? rounded - (rounded % 2) : rounded;
}

/** The batch size of a dataset whose last stage is `batch`, which Keras undoes and then applies again. */
function batchSizeOf({ stage }: Dataset): number | null {
  return stage.name === "batch" ? knownNumber(stage.call.args.batchSize as Tensor) : null;
}

/**
 * Reads all the examples, and splits them in two: the first `leftSize` and the last `rightSize`, each a number or a share.
 * @example tf.keras.utils.splitDataset(tf.data.Dataset.range(10), { leftSize: 0.8 })
 */
export const splitDataset: (
  dataset: unknown,
  options: { leftSize?: number; rightSize?: number; shuffle?: boolean; seed?: number },
) => Tuple<[Dataset, Dataset]> = defineOp({
  name: "keras.utils.splitDataset",
  pythonParams: "... preferred_backend",
  params: { dataset: p.anything },
  options: {
    leftSize: p.optional(p.anything),
    rightSize: p.optional(p.anything),
    shuffle: p.flag,
    seed: p.optional(p.int),
  },
  spec: null,
  run({ dataset, leftSize, rightSize, shuffle, seed }) {
    if (leftSize === null && rightSize === null)
      throw badOption("leftSize", "`splitDataset` got no size for either side.", "Give `leftSize` or `rightSize`.");
    const batchSize = dataset instanceof Dataset ? batchSizeOf(dataset) : null;
    const examples = dataset instanceof Dataset ? stacked(dataset, batchSize !== null) : arraysOf(dataset);
    const [total] = (valuesIn(examples)[0] as Tensor).dims;
    const [givenLeft, givenRight] = [sizeOf(leftSize, "leftSize", total), sizeOf(rightSize, "rightSize", total)];
    const [left, right] = [givenLeft ?? total - (givenRight as number), givenRight ?? total - (givenLeft as number)];
    if (left === 0 || right === 0 || left + right > total)
      throw badOption(
        "leftSize",
        `${count(total, "example")} cannot be split into ${left} and ${right}.`,
        "Leave each side at least one, and no more than there are in all.",
      );
    const order = shuffle ? pythonPermutation(total, seed ?? anySeed()) : multiplesOf(1, total);
    const sides = [order.subarray(0, left), order.subarray(total - right)].map((rows) => {
      const side = Dataset.fromTensorSlices(
        mapNest(examples, (column) => gather(column as Tensor, intTensor(rows, "int32"))),
      );
      return batchSize === null ? side : side.batch(batchSize);
    });
    return tupleOf(sides);
  },
  origin: unfollowed,
});
