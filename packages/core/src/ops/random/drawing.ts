// True origins for a composed op that draws: its draws are kept, so that its body can run again to the same result.

import { chained } from "../../values/chained-origins.ts";
import type { Args, OriginRule } from "../../values/op.ts";
import type { Tensor } from "../../values/tensor.ts";
import { valuesIn } from "../../values/walk.ts";
import type { Sizes } from "../shape/target.ts";
import type { UniformOptions } from "./uniform.ts";

export type Draw = (shape: Sizes, options?: UniformOptions) => Tensor;
export type Drawing<A = Args> = (args: A, draw: Draw) => unknown;

/** By the first tensor of a result, since a step keeps a copy of the container around it. */
const drawsOf = new WeakMap<object, readonly Tensor[]>();

export function keepingDraws<A>(body: Drawing<A>, args: A, draw: Draw): unknown {
  const draws: Tensor[] = [];
  const result = body(args, (...request) => draws[draws.push(draw(...request)) - 1]);
  if (draws.length > 0) drawsOf.set(valuesIn(result)[0], draws);
  return result;
}

/** The origin rule of an op that runs `body` through `keepingDraws`. */
export function redrawn(body: Drawing): OriginRule<Args> {
  return {
    kind: "reduced",
    prepare(args, result, rerun) {
      const draws = [...(drawsOf.get(valuesIn(result)[0]) ?? [])];
      return chained((copies) => body(copies, () => draws.shift() as Tensor)).prepare(args, result, rerun);
    },
  };
}
