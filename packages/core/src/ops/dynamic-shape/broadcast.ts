import { InvalidArgumentError, ValueError } from "../../errors/errors.ts";
import { count } from "../../errors/words.ts";
import { sourceAt, stretch } from "../../kernels/rows/broadcast.ts";
import { type AnySpec, type AnyTensor, build, formOf, intTensor } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import {
  type DynamicRaggedShape,
  DynamicShape,
  type DynamicShapeKind,
  DynamicShapeSpec,
  makeDynamicShape,
  type RaggedTensorDynamicShape,
} from "../../values/dynamic-shape.ts";
import type { AnyTensorLike, TensorLike } from "../../values/literal.ts";
import type { OriginRule } from "../../values/op.ts";
import { denseSpec, type Tensor } from "../../values/tensor.ts";
import { Placeholder } from "../../values/value.ts";
import { broadcast, broadcastSpec, type Side } from "../math/broadcasting.ts";
import { fresh } from "../origins.ts";
import * as p from "../params.ts";
import { type Sizes, type Target, target, targetLevels, targetSpec } from "../shape/target.ts";
import { requireOneAgainstRagged, shapeParam } from "./sizes.ts";

const TOGETHER = "broadcast these shapes";
const TO_SHAPE = "broadcast to this shape";

export function shapeSpecOf(kind: DynamicShapeKind, spec: AnySpec, dtype = formOf(spec).splitsDtype): DynamicShapeSpec {
  return new DynamicShapeSpec(kind, spec.shape, formOf(spec).raggedRank, dtype);
}

/** A vector of sizes as the dynamic shape that it stands for. */
function sideOf(param: string, shape: Target): Side & { value: DynamicShape } {
  if (shape instanceof DynamicShape) return { param, value: shape };
  const tensorSpec = targetSpec(shape, param, "int32");
  const spec = shapeSpecOf("DynamicRaggedShape", tensorSpec, shape.dtype === "int32" ? "int32" : "int64");
  return {
    param,
    value: shape.placeholder
      ? spec.symbolic(new Placeholder())
      : makeDynamicShape(spec, targetLevels(shape, tensorSpec)),
  };
}

function jointSpec(kind: DynamicShapeKind, sides: readonly (Side & { value: DynamicShape })[]): DynamicShapeSpec {
  const wide = sides.some(({ value }) => value.spec.dtype === "int64");
  return shapeSpecOf(kind, broadcastSpec(sides, TOGETHER), wide ? "int64" : "int32");
}

/**
 * The shape that tensors of these two shapes broadcast to.
 * @example tf.broadcastDynamicShape([2, 1], [3]) // [2, 3]
 */
export const broadcastDynamicShape: {
  (shapeX: Sizes, shapeY: Sizes): Tensor;
  (shapeX: Sizes | DynamicRaggedShape, shapeY: Sizes | DynamicRaggedShape): DynamicRaggedShape;
} = defineOp({
  name: "broadcastDynamicShape",
  pythonParams: "...",
  params: { shapeX: target, shapeY: target },
  spec({ shapeX, shapeY }) {
    const spec = jointSpec("DynamicRaggedShape", [sideOf("shapeX", shapeX), sideOf("shapeY", shapeY)]);
    return shapeX instanceof DynamicShape || shapeY instanceof DynamicShape
      ? spec
      : denseSpec([spec.shape.rank], spec.dtype);
  },
  run({ shapeX, shapeY }, spec) {
    const { levels } = broadcast([sideOf("shapeX", shapeX), sideOf("shapeY", shapeY)], TOGETHER);
    return spec instanceof DynamicShapeSpec
      ? makeDynamicShape(spec, levels)
      : intTensor(levels.map((level) => level.length) as number[], spec.dtype);
  },
  origin: { ...fresh, broadcasts: ["shapeX", "shapeY"] },
});

const olderShape = shapeParam<RaggedTensorDynamicShape>("RaggedTensorDynamicShape");

/** The shape that tensors of these two shapes broadcast to. */
export const broadcastOlderShapes: (
  shapeX: RaggedTensorDynamicShape,
  shapeY: RaggedTensorDynamicShape,
) => RaggedTensorDynamicShape = defineOp({
  name: "raggedShape.broadcastDynamicShape",
  pythonParams: "...",
  params: { shapeX: olderShape, shapeY: olderShape },
  spec({ shapeX, shapeY }) {
    const spec = jointSpec("RaggedTensorDynamicShape", [sideOf("shapeX", shapeX), sideOf("shapeY", shapeY)]);
    const rank = spec.shape.rank ?? 0;
    for (const side of [shapeX, shapeY]) {
      for (let axis = rank - (side.rank ?? 0); axis < rank; axis++) {
        requireOneAgainstRagged(
          axis,
          side.spec.shape.get(axis - rank),
          axis > 0 && axis <= spec.numRowPartitions && spec.shape.get(axis) === null,
        );
      }
    }
    return spec;
  },
  run: ({ shapeX, shapeY }, spec) =>
    makeDynamicShape(spec, broadcast([sideOf("shapeX", shapeX), sideOf("shapeY", shapeY)], TOGETHER).levels),
  origin: { ...fresh, broadcasts: ["shapeX", "shapeY"] },
});

const sidesOf = (param: string, value: AnyTensor, shape: Target): Side[] => [{ param, value }, sideOf("shape", shape)];

function stretchedSpec(param: string, input: AnyTensor, shape: Target): AnySpec {
  const spec = targetSpec(shape, "shape", input.dtype);
  const [expected, actual] = [spec.shape.rank, input.shape.rank];
  if (expected !== null && actual !== null && actual > expected) {
    throw new (shape instanceof DynamicShape ? ValueError : InvalidArgumentError)(
      `Cannot ${TO_SHAPE}: it has ${count(expected, "axis", "axes")}, and \`${param}\` has ${actual}.`,
      {
        code: "wrong-rank",
        path: [param],
        expected: `at most ${expected}`,
        actual,
        fix: "Broadcasting only adds axes; remove some with `tf.squeeze`.",
      },
      { marks: [{ param }] },
    );
  }
  broadcastSpec(sidesOf(param, input, shape), TO_SHAPE, 1);
  return spec;
}

function stretched(param: string, input: AnyTensor, shape: Target, spec: AnySpec): AnyTensor {
  const { levels, sources } = broadcast(sidesOf(param, input, shape), TO_SHAPE, 1);
  return build(spec, { levels, storage: stretch(input.tree.storage, sources[0]) });
}

function stretchedOrigin(param: string): OriginRule<Readonly<Record<string, unknown>>> {
  return {
    kind: "moved",
    broadcasts: [param, "shape"],
    prepare(args) {
      const [sources] = broadcast(sidesOf(param, args[param] as AnyTensor, args.shape as Target), TO_SHAPE, 1).sources;
      return (cell) => [{ param, cell: sourceAt(sources, cell) }];
    },
  };
}

/**
 * Stretches each axis of size 1, and adds axes on the left, until `input` has this shape.
 * @example tf.broadcastTo([[1], [2]], tf.shape(tf.ragged.constant([[0, 0], [0]]))) // [[1, 1], [2]]
 */
export const broadcastTo: {
  (input: TensorLike, shape: Sizes): Tensor;
  (input: AnyTensorLike, shape: DynamicRaggedShape): AnyTensor;
} = defineOp({
  name: "broadcastTo",
  params: {
    input: {
      convert: (value, name, written): AnyTensor =>
        (written.shape instanceof DynamicShape ? p.tensor : p.dense).convert(value, name, written),
    },
    shape: target,
  },
  spec: ({ input, shape }) => stretchedSpec("input", input, shape),
  run: ({ input, shape }, spec) => stretched("input", input, shape, spec),
  origin: stretchedOrigin("input"),
});

/** Stretches each axis of size 1, and adds axes on the left, until `rtInput` has this shape. */
export const broadcastToOlderShape: (rtInput: AnyTensorLike, shape: RaggedTensorDynamicShape) => AnyTensor = defineOp({
  name: "raggedShape.broadcastTo",
  pythonParams: "... broadcast_inner_dimensions=True",
  params: { rtInput: p.tensor, shape: olderShape },
  unsupportedOptions: ["broadcastInnerDimensions"],
  spec: ({ rtInput, shape }) => stretchedSpec("rtInput", rtInput, shape),
  run: ({ rtInput, shape }, spec) => stretched("rtInput", rtInput, shape, spec),
  origin: stretchedOrigin("rtInput"),
});
