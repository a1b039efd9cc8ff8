// Dealing rows out into several tensors, and putting them back together.
import { InvalidArgumentError, ValueError } from "../../errors/errors.ts";
import { checkSize, MAX_RESULTS } from "../../errors/limits.ts";
import { count } from "../../errors/words.ts";
import { joinStorage, takeRuns } from "../../kernels/buffers/copy.ts";
import { allocateInts, zeroStorage } from "../../kernels/buffers/storage.ts";
import { blocksOf, bucketed } from "../../kernels/collections/distinct.ts";
import { defineOp } from "../../values/define.ts";
import { knownNumbers } from "../../values/known.ts";
import type { TensorLike } from "../../values/literal.ts";
import { denseSpec, makeTensor, Tensor } from "../../values/tensor.ts";
import { type Dim, productOf, shapeText, TensorShape } from "../../values/tensor-shape.ts";
import { badArgument } from "../bad-argument.ts";
import { itemsOf, markOf, type Operand, operandText, requireDtype, requireSameDtype } from "../checks.ts";
import { moved } from "../origins.ts";
import * as p from "../params.ts";
import { readIds } from "./ids.ts";

/** The shape of each item of `data` that one of the `ids` stands for. */
export function itemDims(data: Operand, ids: Operand): readonly Dim[] | null {
  const [dims, leading] = [data.value.shape.dims, ids.value.shape.dims];
  if (dims === null || leading === null) return null;
  if (ids.value.shape.isCompatibleWith(dims.slice(0, leading.length))) return dims.slice(leading.length);
  throw new InvalidArgumentError(
    `${operandText(data)} has the shape ${shapeText(dims)}, which does not start with the shape ${shapeText(leading)} of ${operandText(ids)}.`,
    {
      code: "sizes-differ",
      path: [ids.param],
      expected: shapeText(dims.slice(0, leading.length)),
      actual: shapeText(leading),
      fix: `Give one number for each item along the first axes of ${operandText(data)}.`,
    },
    { marks: [markOf(data), markOf(ids)] },
  );
}

/**
 * Deals the items of `data` out into a list of tensors, each to the one that `partitions` names.
 * @example tf.dynamicPartition([10, 20, 30], [1, 0, 1], 2) // [[20], [10, 30]]
 */
export const dynamicPartition: (data: TensorLike, partitions: TensorLike, numPartitions: number) => Tensor[] = defineOp(
  {
    name: "dynamicPartition",
    params: { data: p.dense, partitions: p.ints, numPartitions: p.int },
    spec({ data, partitions, numPartitions }) {
      const ids = { param: "partitions", value: partitions };
      requireDtype(ids, ["int32"]);
      if (numPartitions < 1)
        throw badArgument("numPartitions", `\`numPartitions\` is ${numPartitions}.`, {
          code: "bad-size",
          fix: "Use 1 or more.",
        });
      const inner = itemDims({ param: "data", value: data }, ids);
      const length = checkSize(numPartitions, "tensors", MAX_RESULTS);
      return Array.from({ length }, () => denseSpec(inner && [null, ...inner], data.dtype));
    },
    run({ data, partitions, numPartitions }, specs) {
      const ids = readIds({ param: "partitions", value: partitions }, numPartitions, "numPartitions");
      const [{ items, splits }, inner] = [bucketed(ids, numPartitions), data.dims.slice(partitions.dims.length)];
      return specs.map((_, id) => {
        const own = items.subarray(splits[id], splits[id + 1]);
        return makeTensor(data.dtype, [own.length, ...inner], takeRuns(data.storage, blocksOf(own, productOf(inner))));
      });
    },
    origin: moved("data"),
  },
);

function stitchedRows(indices: readonly Tensor[]): Dim {
  let rows = 0;
  for (const part of indices) {
    for (const index of knownNumbers(part) ?? [null]) {
      if (index === null) return null;
      rows = Math.max(rows, index + 1);
    }
  }
  return rows;
}

/**
 * The inverse of `dynamicPartition`: puts each item of `data[i]` into the row that `indices[i]` names. The last wins.
 * @example tf.dynamicStitch([[1], [0, 2]], [[20], [10, 30]]) // [10, 20, 30]
 */
export const dynamicStitch: (indices: readonly TensorLike[], data: readonly TensorLike[]) => Tensor = defineOp({
  name: "dynamicStitch",
  params: { indices: p.listOf(p.ints), data: p.denseTensors },
  spec({ indices, data }) {
    if (indices.length !== data.length || data.length === 0) {
      const problem = `\`indices\` has ${count(indices.length, "tensor")} and \`data\` has ${data.length}.`;
      throw badArgument(
        "data",
        problem,
        { code: "wrong-length", fix: "Give as many of each, and at least one." },
        ValueError,
      );
    }
    const [parts, ids] = [itemsOf("data", data), itemsOf("indices", indices)];
    let inner = new TensorShape(null);
    for (const [item, part] of parts.entries()) {
      requireDtype(ids[item], ["int32"]);
      const own = itemDims(part, ids[item]);
      if (!inner.isCompatibleWith(own)) {
        const problem = `The items of \`data[${item}]\` have the shape ${shapeText(own)}, and those before have ${shapeText(inner.dims)}.`;
        throw badArgument("data", problem, { code: "sizes-differ", fix: "Give all the items one shape." });
      }
      inner = inner.mergeWith(own);
    }
    return denseSpec(inner.dims && [stitchedRows(indices), ...inner.dims], requireSameDtype(parts));
  },
  run({ indices, data }, spec) {
    const [rows, ...inner] = spec.shape.dims as number[];
    const [width, total] = [productOf(inner), indices.reduce((sum, part) => sum + part.storage.length, 0)];
    // A row that no index names reads an item of zeros, which follows the others.
    const sources = allocateInts(rows).fill(total);
    let item = 0;
    for (const part of itemsOf("indices", indices))
      for (const row of readIds(part, rows, "size")) sources[row] = item++;
    const all = joinStorage([...data.map(({ storage }) => storage), zeroStorage(spec.dtype, width)]);
    return new Tensor(spec, takeRuns(all, blocksOf(sources, width)));
  },
  origin: moved("data"),
});
