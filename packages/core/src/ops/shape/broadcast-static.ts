import { InvalidArgumentError, ValueError } from "../../errors/errors.ts";
import { defineOp } from "../../values/define.ts";
import type { ShapeLike, TensorShape } from "../../values/tensor-shape.ts";
import { operandsOf } from "../checks.ts";
import { broadcastSpec } from "../math/broadcasting.ts";
import { fresh } from "../origins.ts";
import * as p from "../params.ts";
import { pending } from "../pending.ts";

/**
 * The static shape that two static shapes broadcast to.
 * @example tf.broadcastStaticShape([null, 1], [3]).asList() // [null, 3]
 */
export const broadcastStaticShape: (shapeX: ShapeLike, shapeY: ShapeLike) => TensorShape = defineOp({
  name: "broadcastStaticShape",
  pythonParams: "...",
  params: { shapeX: p.staticShape, shapeY: p.staticShape },
  spec: null,
  run({ shapeX, shapeY }) {
    const sides = operandsOf({ shapeX: pending(shapeX.dims, "bool"), shapeY: pending(shapeY.dims, "bool") });
    try {
      return broadcastSpec(sides, "broadcast these shapes").shape;
    } catch (error) {
      throw error instanceof InvalidArgumentError ? new ValueError(error.problem, error.diagnosis) : error;
    }
  },
  origin: fresh,
});
