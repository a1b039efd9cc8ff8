import { eachOf } from "../../kernels/buffers/copy.ts";
import { permutation } from "../../kernels/random/uniform.ts";
import { takeItems } from "../../kernels/rows/tree.ts";
import { build } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { OriginRule } from "../../values/op.ts";
import type { Tensor } from "../../values/tensor.ts";
import * as p from "../params.ts";
import {
  type AlgorithmOption,
  algorithm,
  checkSeed,
  type StatelessSeed,
  statelessSeed,
  statelessSequence,
} from "./params.ts";
import { type Reserve, type SeedOption, seed, sequenceOf } from "./seed.ts";

/** The order behind each result, which running the op again could not reveal. */
const orders = new WeakMap<object, Int32Array>();

function shuffled(value: Tensor, reserve: Reserve): Tensor {
  const { tree, dims } = value;
  if (tree.storage.length <= 1 || dims[0] <= 1) return value;
  const order = permutation(reserve(Math.ceil((dims[0] - 1) / 4)), dims[0]);
  const result = build(value.spec, takeItems(tree, 1, eachOf(order), tree.levels.slice(0, 1))) as Tensor;
  orders.set(result, order);
  return result;
}

function rowOrigins(param: string): OriginRule<Readonly<Record<string, unknown>>> {
  return {
    kind: "moved",
    prepare(args, result) {
      const order = result === args[param] ? [0] : (orders.get(result as Tensor) as Int32Array);
      const width = (result as Tensor).storage.length / order.length;
      return (cell) => [{ param, cell: order[Math.floor(cell / width)] * width + (cell % width) }];
    },
  };
}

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
  run: ({ value, seed }) => shuffled(value, sequenceOf(`shuffle ${value.dtype}`, seed)),
  origin: rowOrigins("value"),
});

/**
 * `shuffle`, but the same `seed` always gives the same order.
 * @example tf.random.experimental.statelessShuffle([1, 2, 3, 4], [1, 2])
 */
export const statelessShuffle: (value: TensorLike, seed: StatelessSeed, options?: AlgorithmOption) => Tensor = defineOp(
  {
    name: "random.experimental.statelessShuffle",
    params: { value: p.dense, seed: statelessSeed },
    options: { alg: algorithm },
    spec({ value, seed }) {
      checkSeed(seed);
      return value.spec;
    },
    run: ({ value, seed }) => shuffled(value, statelessSequence(seed)),
    origin: rowOrigins("value"),
  },
);
