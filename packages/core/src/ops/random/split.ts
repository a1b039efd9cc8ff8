// New stateless seeds from old ones.

import { InvalidArgumentError } from "../../errors/errors.ts";
import { defineComposite } from "../../values/compose.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Tensor } from "../../values/tensor.ts";
import { stack } from "../array/stack.ts";
import { requireRank } from "../checks.ts";
import * as p from "../params.ts";
import { type AlgorithmOption, algorithm, checkSeed, type StatelessSeed, statelessSeed } from "./params.ts";
import { statelessUniform } from "./uniform.ts";

const anyOf = ({ dtype }: Tensor) => ({ minval: null, maxval: null, dtype: dtype as "int32" | "int64" });

/**
 * `num` new seeds for stateless ops, one in each row. There are 2 unless told otherwise.
 * @example tf.random.split([1, 2], { num: 3 })
 */
export const split: (seed: StatelessSeed, options?: AlgorithmOption & { num?: number | Tensor }) => Tensor =
  defineComposite({
    name: "random.split",
    python: ["random.split", "random.experimental.stateless_split"],
    pythonParams: "...",
    params: { seed: statelessSeed },
    options: { num: p.withDefault(p.intScalar, 2), alg: algorithm },
    run({ seed, num }) {
      checkSeed(seed);
      return statelessUniform([num, 2], seed, anyOf(seed));
    },
  });

/**
 * A new seed for stateless ops, from an old one and a number such as an element's index.
 * @example tf.random.foldIn([1, 2], 3)
 */
export const foldIn: (seed: StatelessSeed, data: TensorLike, options?: AlgorithmOption) => Tensor = defineComposite({
  name: "random.foldIn",
  python: ["random.fold_in", "random.experimental.stateless_fold_in"],
  pythonParams: "...",
  params: { seed: statelessSeed, data: p.ints },
  options: { alg: algorithm },
  run({ seed, data }) {
    checkSeed(seed);
    requireRank(data, "data", 0, 0, InvalidArgumentError);
    return stack([statelessUniform([], seed, anyOf(data)), data]);
  },
});
