// Moving square blocks of pixels into the channels, and back.
import { defineComposite } from "../../values/compose.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Tensor } from "../../values/tensor.ts";
import { badArgument } from "../bad-argument.ts";
import { moved } from "../origins.ts";
import * as p from "../params.ts";
import { isSymbolic, pending } from "../pending.ts";
import { reshape } from "../shape/reshape.ts";
import { transpose } from "../shape/transpose.ts";
import { channelsLast, requireBatch } from "./windows.ts";

type BlockOp = (input: TensorLike, blockSize: number, options?: { dataFormat?: "NHWC" }) => Tensor;

function defineBlocks(name: string, toDepth: boolean): BlockOp {
  return defineComposite({
    name,
    params: { input: p.dense, blockSize: p.int },
    options: { dataFormat: channelsLast },
    origin: moved("input"),
    run({ input, blockSize: side }) {
      requireBatch(input, "input", 2);
      if (side < 2)
        throw badArgument("blockSize", `\`blockSize\` is ${side}.`, { code: "bad-size", fix: "Use 2 or more." });
      const dims = [1, side, side, side * side].map((factor, axis) => {
        const size = input.shape.get(axis);
        if (size === null || toDepth === (axis === 3)) return size === null ? null : size * factor;
        if (size % factor === 0) return size / factor;
        const problem = `Axis ${axis} has the size ${size}, which is no multiple of ${factor}.`;
        throw badArgument("input", problem, {
          code: "not-divisible",
          axis,
          fix: "Pad or crop it, or choose another `blockSize`.",
        });
      });
      if (isSymbolic(input)) return pending(dims, input.dtype);
      const [batch, height, width, channels] = input.dims;
      const blocks = toDepth
        ? [batch, height / side, side, width / side, side, channels]
        : [batch, height, width, side, side, channels / side ** 2];
      return reshape(transpose(reshape(input, blocks), { perm: [0, 1, 3, 2, 4, 5] }), dims as number[]);
    },
  });
}

/**
 * Turns each block of `blockSize` by `blockSize` pixels into one pixel with more channels.
 * @example tf.nn.spaceToDepth(tf.reshape(tf.range(4), [1, 2, 2, 1]), 2) // [[[[0, 1, 2, 3]]]]
 */
export const spaceToDepth: BlockOp = defineBlocks("nn.spaceToDepth", true);
/** The inverse of `spaceToDepth`. */
export const depthToSpace: BlockOp = defineBlocks("nn.depthToSpace", false);
