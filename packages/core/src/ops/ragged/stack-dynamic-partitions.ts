import { ValueError } from "../../errors/errors.ts";
import { eachOf } from "../../kernels/buffers/copy.ts";
import { groupSizes, oneByOne } from "../../kernels/math/groups.ts";
import { Level } from "../../kernels/rows/level.ts";
import { takeItems } from "../../kernels/rows/tree.ts";
import { build, formOf, specLike } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import type { AnyTensorLike, TensorLike } from "../../values/literal.ts";
import type { RaggedTensor } from "../../values/ragged-tensor.ts";
import { type Pairing, requireSameRows } from "../array/agreement.ts";
import { readIds } from "../array/ids.ts";
import { knownCounts, operandsOf, rankedDims, requireRank } from "../checks.ts";
import { moved } from "../origins.ts";
import * as p from "../params.ts";
import { numberOf } from "../partition/params.ts";
import { raggedDims } from "../shape/static-dims.ts";

const pairing: Pairing = {
  action: "match these partitions to the data",
  fix: "Give one partition for each item along the first axes of `data`.",
};

/**
 * Sorts items into rows: row `i` holds, in order, the items of `data` whose entry in `partitions` is `i`.
 * @example tf.ragged.stackDynamicPartitions(["a", "b", "c"], [2, 0, 2], 3) // [["b"], [], ["a", "c"]]
 */
export const stackDynamicPartitions: (
  data: AnyTensorLike,
  partitions: AnyTensorLike,
  numPartitions: TensorLike,
) => RaggedTensor = defineOp({
  name: "ragged.stackDynamicPartitions",
  params: { data: p.tensor, partitions: p.indices, numPartitions: p.intScalar },
  spec({ data, partitions, numPartitions }) {
    const [depth, { dims, raggedRank: own }] = [rankedDims(partitions, "partitions").length, formOf(data)];
    requireRank(data, "data", depth, Number.POSITIVE_INFINITY, ValueError);
    const raggedRank = own === 0 ? 1 : Math.max(1, own - depth + 2);
    const nrows = knownCounts(numPartitions, "numPartitions")?.[0] ?? null;
    return specLike(data, { dims: dims && raggedDims([nrows, null, ...dims.slice(depth)], raggedRank), raggedRank });
  },
  run({ data, partitions, numPartitions }, spec) {
    const [[first, second], depth] = [operandsOf({ data, partitions }), partitions.shape.rank as number];
    requireSameRows(first, second, depth, pairing);
    const top = Level.uniform(1, numberOf(numPartitions));
    const targets = readIds(second, top.nvals, "numPartitions");
    const rows = Level.ofLengths(groupSizes({ levels: [top], targets: oneByOne(targets) }));
    const [items, next] = [new Int32Array(targets.length), rows.splits.slice()];
    for (let item = 0; item < targets.length; item++) items[next[targets[item]]++] = item;
    return build(spec, takeItems(data.tree, depth, eachOf(items), [top, rows]));
  },
  origin: moved("data"),
});
