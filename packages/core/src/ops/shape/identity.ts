import { InvalidArgumentError } from "../../errors/errors.ts";
import { defineOp } from "../../values/define.ts";
import type { AnyTensorLike, SameKind, TensorLike } from "../../values/literal.ts";
import type { SparseTensor } from "../../values/sparse-tensor.ts";
import { denseSpec, type Tensor } from "../../values/tensor.ts";
import { clashingAxis, type Dim, type ShapeLike, shapeText } from "../../values/tensor-shape.ts";
import { moved } from "../origins.ts";
import * as p from "../params.ts";

/** The same value. */
export const identity: {
  <T extends AnyTensorLike>(input: T): SameKind<T>;
  (input: SparseTensor): SparseTensor;
} = defineOp({
  name: "identity",
  params: { input: p.tensorOrSparse },
  spec: ({ input }) => input.spec,
  run: ({ input }) => input,
  origin: moved("input"),
});

/** The same list of values. */
export const identityN: (input: readonly TensorLike[]) => Tensor[] = defineOp({
  name: "identityN",
  params: { input: p.listOf(p.dense) },
  spec: ({ input }) => input.map(({ spec }) => spec),
  run: ({ input }) => input,
  origin: moved("input"),
});

/** The same value, since nothing here has a gradient. */
export const stopGradient: typeof identity = defineOp({
  name: "stopGradient",
  params: { input: p.tensorOrSparse },
  spec: ({ input }) => input.spec,
  run: ({ input }) => input,
  origin: moved("input"),
});

function unexpectedShape(actual: readonly Dim[], expected: readonly Dim[]): InvalidArgumentError {
  const axis = actual.length === expected.length ? clashingAxis(actual, expected) : undefined;
  const where = axis === undefined ? "in rank" : `along axis ${axis}`;
  return new InvalidArgumentError(
    `\`x\` has the shape ${shapeText(actual)}, which differs ${where} from the declared ${shapeText(expected)}.`,
    {
      code: "unexpected-shape",
      axis,
      expected: shapeText(expected),
      actual: shapeText(actual),
      fix: "`tf.ensureShape` checks a shape and never changes it; use `null` for a size that varies.",
    },
    { marks: [{ param: "x", axis }] },
  );
}

/**
 * Checks that `x` has this shape, with null for any size, and tells a trace that it does.
 * @example tf.ensureShape(tf.zeros([2, 3]), [null, 3])
 */
export const ensureShape: (x: TensorLike, shape: ShapeLike) => Tensor = defineOp({
  name: "ensureShape",
  params: { x: p.dense, shape: p.staticShape },
  spec({ x, shape }) {
    if (!x.shape.isCompatibleWith(shape)) throw unexpectedShape(x.shape.asList(), shape.asList());
    return denseSpec(x.shape.mergeWith(shape).dims, x.dtype);
  },
  run: ({ x }) => x,
  origin: moved("x"),
});
