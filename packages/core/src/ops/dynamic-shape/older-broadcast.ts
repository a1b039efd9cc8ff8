// Broadcasting a `RaggedTensorDynamicShape` one axis at a time.
import { InvalidArgumentError, ValueError } from "../../errors/errors.ts";
import { checkDepth } from "../../errors/limits.ts";
import { count } from "../../errors/words.ts";
import { withRank } from "../../kernels/rows/broadcast.ts";
import { denseLevels, itemsAt } from "../../kernels/rows/level.ts";
import { defineMethod } from "../../values/define.ts";
import { DynamicShapeSpec, makeDynamicShape, RaggedTensorDynamicShape } from "../../values/dynamic-shape.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Dim } from "../../values/tensor-shape.ts";
import { broadcast } from "../math/broadcasting.ts";
import { fresh } from "../origins.ts";
import * as p from "../params.ts";
import { forwardAxis, KIND, self } from "./older-accessors.ts";
import {
  axisSize,
  isRaggedAxis,
  isRaggedSize,
  levelOfSize,
  requireOneAgainstRagged,
  requireUniformAxisZero,
  staticSize,
} from "./sizes.ts";

declare module "../../values/dynamic-shape.ts" {
  interface RaggedTensorDynamicShape {
    /** This shape with axes of size 1 added on the left, up to `rank`. */
    broadcastToRank(rank: number): RaggedTensorDynamicShape;
    /**
     * This shape with `axis` broadcast against a size or a list of row lengths.
     * @example tf.RaggedTensorDynamicShape.fromDimSizes([2, 1]).broadcastDimension(1, [3, 2])
     */
    broadcastDimension(axis: number, lengths: TensorLike): RaggedTensorDynamicShape;
  }
}

defineMethod([RaggedTensorDynamicShape], {
  name: `${KIND}.broadcastToRank`,
  pythonParams: "...",
  params: { self, rank: p.int },
  spec({ self: { spec }, rank }) {
    checkDepth(rank);
    const dims = spec.shape.asList();
    const added = rank - dims.length;
    if (added >= 0) {
      return new DynamicShapeSpec(
        KIND,
        [...new Array<Dim>(added).fill(1), ...dims],
        spec.numRowPartitions && spec.numRowPartitions + added,
        spec.dtype,
      );
    }
    throw new ValueError(
      `This shape has ${count(dims.length, "axis", "axes")}, so it cannot be broadcast to rank ${rank}.`,
      {
        code: "wrong-rank",
        path: ["rank"],
        expected: `at least ${dims.length}`,
        actual: rank,
        fix: "Broadcasting only adds axes.",
      },
    );
  },
  run: ({ self, rank }, spec) => makeDynamicShape(spec, withRank(self.levels, rank)),
  origin: fresh,
});

defineMethod([RaggedTensorDynamicShape], {
  name: `${KIND}.broadcastDimension`,
  pythonParams: "...",
  params: { self, axis: p.int, lengths: axisSize },
  spec({ self, axis, lengths }) {
    requireUniformAxisZero(forwardAxis(self, axis), lengths, "lengths");
    const { shape, numRowPartitions, dtype } = self.spec;
    requireOneAgainstRagged(axis, shape.get(axis), isRaggedSize(lengths));
    requireOneAgainstRagged(axis, staticSize(lengths, "lengths"), isRaggedAxis(self, axis));
    const size = isRaggedSize(lengths) || shape.get(axis) === 1 ? staticSize(lengths, "lengths") : shape.get(axis);
    return new DynamicShapeSpec(
      KIND,
      shape.asList().with(axis, size),
      Math.max(numRowPartitions, isRaggedSize(lengths) ? axis : 0),
      dtype,
    );
  },
  run({ self, axis, lengths }, spec) {
    // The other side is this shape down to the axis, then the lengths, then sizes of 1 that stretch to anything.
    const level = levelOfSize(lengths, axis, itemsAt(self.levels, axis), InvalidArgumentError);
    const ones = denseLevels(
      self.levels.slice(axis + 1).map(() => 1),
      level.nvals,
    );
    const other = makeDynamicShape(spec, [...self.levels.slice(0, axis), level, ...ones]);
    return makeDynamicShape(
      spec,
      broadcast(
        [
          { param: "self", value: self },
          { param: "lengths", value: other },
        ],
        "broadcast this axis",
      ).levels,
    );
  },
  origin: fresh,
});
