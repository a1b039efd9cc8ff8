import { eachOf } from "../../kernels/copy.ts";
import { permutation } from "../../kernels/random.ts";
import { takeItems } from "../../kernels/tree.ts";
import { build } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Tensor } from "../../values/tensor.ts";
import * as p from "../params.ts";
import { type SeedOption, seed, sourceFor } from "./seed.ts";

/** The order behind each result, which running the op again could not reveal. */
const orders = new WeakMap<object, Int32Array>();

/**
 * Puts the rows of a dense tensor, along axis 0, in a random order.
 * @example tf.random.shuffle([[1, 2], [3, 4], [5, 6]], { seed: 1 })
 */
export const shuffle: (value: TensorLike, options?: SeedOption) => Tensor = defineOp({
  name: "random.shuffle",
  params: { value: p.dense },
  options: { seed },
  stateful: true,
  spec: ({ value }) => value.spec,
  run({ value, seed }, spec) {
    if (value.dims.length === 0) return value;
    const order = permutation(sourceFor(seed), value.dims[0]);
    const { tree } = value;
    const shuffled = build(spec, takeItems(tree, 1, eachOf(order), tree.levels.slice(0, 1)));
    orders.set(shuffled, order);
    return shuffled;
  },
  origin: {
    kind: "moved",
    prepare({ value }, result) {
      const order = value.dims.length === 0 ? [0] : (orders.get(result as Tensor) as Int32Array);
      const width = value.storage.length / order.length;
      return (cell) => [{ param: "value", cell: order[Math.floor(cell / width)] * width + (cell % width) }];
    },
  },
});
