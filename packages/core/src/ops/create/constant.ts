import type { DType } from "../../dtypes/dtype.ts";
import { type ErrorClass, ValueError, WrongTypeError } from "../../errors/errors.ts";
import { count } from "../../errors/words.ts";
import { repeatStorage } from "../../kernels/buffers/copy.ts";
import { type AnyTensor, isAnyTensor } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Param } from "../../values/op.ts";
import { SparseTensor } from "../../values/sparse-tensor.ts";
import { denseSpec, Tensor, type TensorSpec } from "../../values/tensor.ts";
import { type ShapeLike, shapeText, type TensorShape } from "../../values/tensor-shape.ts";
import type { TypeSpec } from "../../values/type-spec.ts";
import { Value } from "../../values/value.ts";
import { isList } from "../convert/lists.ts";
import { toDense } from "../convert/to-tensor.ts";
import { fresh, moved } from "../origins.ts";
import * as p from "../params.ts";

const optionalDtype = p.optional(p.dtype);

/** A literal in the dtype that the call's options ask for. A tensor must have that dtype already. */
function literal(Refusal: ErrorClass, plain = false): Param<Tensor> {
  return {
    convert(value, name, written) {
      const [dtype, hint] = ["dtype", "dtypeHint"].map((option) =>
        optionalDtype.convert(written[option], option, written),
      );
      const couldBeRagged = hint === null && written.shape === undefined;
      const tensor = toDense(value, name, { dtype, hint, couldBeRagged, plain });
      if (dtype === null || tensor.dtype === dtype) return tensor;
      throw new Refusal(`\`dtype\` asks for ${dtype}, but the tensor is already ${tensor.dtype}.`, {
        code: "dtypes-differ",
        path: [name],
        expected: dtype,
        actual: tensor.dtype,
        fix: "Convert a tensor with `tf.cast`.",
      });
    },
  };
}

function checkFills(value: Tensor, shape: TensorShape): void {
  const [needed, given] = [shape.numElements(), value.shape.numElements()];
  if (needed !== null && (given === null || given === needed || given === 1)) return;
  const holds = needed === null ? "is not fully known" : `holds ${count(needed, "value")}, but ${given} are given`;
  throw new WrongTypeError(`Shape ${shapeText(shape.dims)} ${holds}.`, {
    code: "wrong-value-count",
    path: ["shape"],
    fix: "Give every size, and either one value for each cell or a single value to repeat.",
  });
}

/**
 * Makes a dense tensor from a value or from nested lists of equal length.
 * Whole numbers become int32 (int64 if they need it), and any fraction makes them all float32.
 * @example tf.constant([[1, 2], [3, 4]], { dtype: "float32" })
 */
export const constant: (value: TensorLike, options?: { dtype?: DType; shape?: ShapeLike }) => Tensor = defineOp({
  name: "constant",
  params: { value: literal(WrongTypeError, true) },
  options: { dtype: optionalDtype, shape: p.optional(p.staticShape) },
  spec({ value, shape }) {
    if (shape === null) return value.spec;
    checkFills(value, shape);
    return denseSpec(shape.dims, value.dtype);
  },
  run: ({ value, shape }, spec) =>
    shape === null ? value : new Tensor(spec, repeatStorage(value.storage, shape.numElements() as number)),
  origin: fresh,
});

/**
 * Converts a value, nested lists or a list of tensors to a dense tensor, as every op does with its arguments.
 * `dtypeHint` is used only if the values fit it.
 * @example tf.convertToTensor([tf.constant(1), 2])
 */
export const convertToTensor: (value: TensorLike, options?: { dtype?: DType; dtypeHint?: DType }) => Tensor = defineOp({
  name: "convertToTensor",
  params: { value: literal(ValueError) },
  options: { dtype: optionalDtype, dtypeHint: optionalDtype },
  spec: ({ value }) => value.spec,
  run: ({ value }) => value,
  origin: moved("value"),
});

/**
 * The spec that describes a value exactly.
 * @example tf.typeSpecFromValue(tf.ragged.constant([[1], [2, 3]])) // RaggedTensorSpec, int32, [2, null]
 */
export function typeSpecFromValue<V extends Value>(value: V): V["spec"];
export function typeSpecFromValue(value: TensorLike): TensorSpec;
export function typeSpecFromValue(value: unknown): TypeSpec {
  if (value instanceof Value) return value.spec;
  if (typeof value === "object" && !isList(value) && !(value instanceof Uint8Array)) {
    throw p.wrongKind(
      "value",
      "a tensor",
      value,
      "For a nest, use `tf.nest.mapStructure(tf.typeSpecFromValue, value)`.",
    );
  }
  return toDense(value, "value").spec;
}

/** Whether `value` is a dense, ragged or sparse tensor. */
export function isTensor(value: unknown): value is AnyTensor | SparseTensor {
  return isAnyTensor(value) || value instanceof SparseTensor;
}
