import type { IndexDType } from "../../dtypes/dtype.ts";
import { InvalidArgumentError } from "../../errors/errors.ts";
import { eachOf, takeRuns } from "../../kernels/buffers/copy.ts";
import { bucketed, distinctValues } from "../../kernels/collections/distinct.ts";
import { splitsToLengths } from "../../kernels/rows/splits.ts";
import { intTensor } from "../../values/any-tensor.ts";
import { type Callable, defineOp } from "../../values/define.ts";
import type { TensorLike } from "../../values/literal.ts";
import { denseSpec, makeTensor, type Tensor } from "../../values/tensor.ts";
import { type NamedTuple, namedTuple } from "../../values/tuple.ts";
import { requireRank } from "../checks.ts";
import * as p from "../params.ts";

function defineUnique(name: string, Result: { (...parts: never[]): unknown; fields: readonly string[] }): Callable {
  const result = (...parts: unknown[]) => Result(...(parts.slice(0, Result.fields.length) as never[]));
  return defineOp({
    name,
    params: { x: p.dense },
    options: { outIdx: p.withDefault(p.indexDtype, "int32") },
    spec({ x, outIdx }) {
      requireRank(x, "x", 1, 1, InvalidArgumentError);
      return result(denseSpec([null], x.dtype), denseSpec(x.shape.dims, outIdx), denseSpec([null], outIdx));
    },
    run({ x, outIdx }) {
      const { ids, firsts } = distinctValues(x.storage);
      return result(
        makeTensor(x.dtype, [firsts.length], takeRuns(x.storage, eachOf(firsts))),
        intTensor(ids, outIdx),
        intTensor(splitsToLengths(bucketed(ids, firsts.length).splits), outIdx),
      );
    },
    origin: {
      kind: "reduced",
      prepare({ x }) {
        const { ids, firsts } = distinctValues(x.storage);
        const { items, splits } = bucketed(ids, firsts.length);
        return (at, output) =>
          Array.from(output === 1 ? [at] : items.subarray(splits[at], splits[at + 1]), (cell) => ({
            param: "x",
            cell,
          }));
      },
    },
  });
}

/**
 * The distinct values `y` of a vector, in the order in which they first appear, and each cell's position `idx` in `y`.
 * @example tf.unique([7, 2, 7]).idx // [0, 1, 0]
 */
export const unique: (x: TensorLike, options?: { outIdx?: IndexDType }) => NamedTuple<["y", "idx"], [Tensor, Tensor]> =
  defineUnique("unique", namedTuple("Unique", ["y", "idx"]));

/**
 * `tf.unique`, with how often each value occurs.
 * @example tf.uniqueWithCounts(["a", "b", "a"]).count // [2, 1]
 */
export const uniqueWithCounts: (
  x: TensorLike,
  options?: { outIdx?: IndexDType },
) => NamedTuple<["y", "idx", "count"], [Tensor, Tensor, Tensor]> = defineUnique(
  "uniqueWithCounts",
  namedTuple("UniqueWithCounts", ["y", "idx", "count"]),
);
