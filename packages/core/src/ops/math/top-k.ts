import { type IndexDType, NUMBER_DTYPES } from "../../dtypes/dtype.ts";
import { InvalidArgumentError } from "../../errors/errors.ts";
import { defineComposite } from "../../values/compose.ts";
import { knownNumber } from "../../values/known.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Tensor } from "../../values/tensor.ts";
import { type NamedTuple, namedTuple } from "../../values/tuple.ts";
import { gather } from "../array/gather.ts";
import { badArgument } from "../bad-argument.ts";
import { knownCounts, requireDtype, requireRank } from "../checks.ts";
import * as p from "../params.ts";
import { isSymbolic, pending } from "../pending.ts";
import { cast } from "./cast.ts";
import { argsort } from "./order.ts";

const TopK = namedTuple("TopKV2", ["values", "indices"]);

/**
 * The `k` largest `values` along the last axis, from the largest down, and their `indices`. The first wins a tie.
 * @example tf.topK([1, 9, 4], { k: 2 }).indices // [1, 2]
 */
export const topK: (
  input: TensorLike,
  options?: { k?: TensorLike; sorted?: boolean; indexType?: IndexDType | "int16" },
) => NamedTuple<["values", "indices"], [Tensor, Tensor]> = defineComposite({
  name: "topK",
  python: ["math.top_k", "nn.top_k"],
  params: { input: p.dense },
  options: {
    k: p.orLiteral(p.intScalar, 1),
    // Unsorted results may come in any order, so sorted ones serve.
    sorted: p.withDefault(p.bool, true),
    indexType: p.withDefault(p.oneOf("int16", "int32", "int64"), "int32"),
  },
  run({ input, k, indexType }) {
    requireDtype({ param: "input", value: input }, NUMBER_DTYPES);
    requireRank(input, "input", 1, Number.POSITIVE_INFINITY, InvalidArgumentError);
    knownCounts(k, "k");
    const [{ dims }, taken, length] = [input.shape, knownNumber(k), input.shape.get(-1)];
    if (taken !== null && length !== null && taken > length) {
      throw badArgument("input", `\`k\` is ${taken}, but the last axis of \`input\` has only ${length}.`, {
        code: "too-few-values",
        expected: `at least ${taken}`,
        actual: length,
        fix: "Limit `k` to that size with `tf.minimum`, or pad the input.",
      });
    }
    if (dims === null || isSymbolic(input, k)) {
      const kept = dims?.with(-1, taken) ?? null;
      return TopK(pending(kept, input.dtype), pending(kept, indexType));
    }
    const indices = argsort(input, { direction: "DESCENDING" }).get("...", { stop: taken });
    const axis = dims.length - 1;
    return TopK(gather(input, indices, { axis, batchDims: axis }), cast(indices, indexType));
  },
});
