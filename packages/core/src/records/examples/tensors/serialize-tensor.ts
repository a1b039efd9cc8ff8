import type { DType } from "../../../dtypes/dtype.ts";
import { InvalidArgumentError, unsupported } from "../../../errors/errors.ts";
import { checkSize } from "../../../errors/limits.ts";
import { count } from "../../../errors/words.ts";
import { recordKind } from "../../../formats/protobuf/scan.ts";
import { readTensorProto, type WireDType, writeTensorProto } from "../../../formats/protobuf/tensor-proto.ts";
import { valuesOf } from "../../../formats/protobuf/tensor-values.ts";
import { ByteStrings } from "../../../kernels/buffers/byte-strings.ts";
import { requireDtype, requireRank } from "../../../ops/checks.ts";
import { toDense } from "../../../ops/convert/to-tensor.ts";
import * as p from "../../../ops/params.ts";
import { defineOp } from "../../../values/define.ts";
import type { TensorLike } from "../../../values/literal.ts";
import type { Param } from "../../../values/op.ts";
import { denseSpec, makeTensor, type Tensor } from "../../../values/tensor.ts";
import { productOf, shapeText } from "../../../values/tensor-shape.ts";
import type { Serialized } from "../messages/message.ts";

export const byteStrings: Param<Tensor> = {
  convert(given, param) {
    const value = toDense(given, param, { dtype: "string" });
    requireDtype({ param, value }, ["string"]);
    return value;
  },
};

function refuseVariant(dtype: DType): asserts dtype is Exclude<DType, "variant"> {
  if (dtype !== "variant") return;
  throw unsupported(
    "variant-bytes",
    "serialized variant tensors",
    "Serialize the values and the row splits one by one.",
  );
}

/**
 * A dense tensor as one string that also holds its dtype and shape. `parseTensor` reads it back.
 * @example new tf.TfExampleBuilder().addBytesFeature("grid", tf.io.serializeTensor([[1, 2], [3, 4]]))
 */
export const serializeTensor: (tensor: TensorLike) => Tensor = defineOp({
  name: "io.serializeTensor",
  params: { tensor: p.dense },
  spec: () => denseSpec([], "string"),
  run({ tensor: { dtype, dims, storage } }) {
    refuseVariant(dtype);
    return makeTensor("string", [], ByteStrings.from([writeTensorProto(dtype, dims, storage)]));
  },
  origin: {
    kind: "reduced",
    prepare: ({ tensor }) =>
      function* () {
        for (let cell = 0; cell < tensor.storage.length; cell++) yield { param: "tensor", cell };
      },
  },
});

function notATensor(bytes: Uint8Array, reason: string): InvalidArgumentError {
  const isRecord = bytes.length > 0 && recordKind(bytes) !== "other";
  return new InvalidArgumentError(
    `\`serialized\` has ${count(bytes.length, "byte")} and is no serialized tensor: ${reason}.`,
    {
      code: "not-a-serialized-tensor",
      path: ["serialized"],
      fix: isRecord
        ? "It is a whole record: take the feature out with `tf.io.parseSingleExample` first."
        : "Pass all that `tf.io.serializeTensor` gave, or read bare values with `tf.io.decodeRaw`.",
    },
    { marks: [{ param: "serialized" }] },
  );
}

function otherDtype(actual: WireDType, dims: readonly number[], expected: DType): InvalidArgumentError {
  const isOurs = !actual.startsWith("complex");
  return new InvalidArgumentError(
    `The serialized tensor is ${actual} with shape ${shapeText(dims)}, but \`outType\` is ${expected}.`,
    {
      code: "serialized-dtype-mismatch",
      path: ["outType"],
      expected,
      actual,
      fix: isOurs
        ? `Parse it as ${actual}, then convert it with \`tf.cast\`.`
        : `Rowsplit lacks ${actual}: write the tensor in another dtype.`,
    },
    { edits: isOurs ? [{ kind: "set-argument", label: `Parse as ${actual}`, param: "outType", value: actual }] : [] },
  );
}

/**
 * Reads back what `serializeTensor` wrote. In a trace even its rank is unknown: declare it with `tf.ensureShape`.
 * @example tf.io.parseTensor(tf.io.serializeTensor([[1, 2], [3, 4]]), "int32") // [[1, 2], [3, 4]]
 */
export const parseTensor: (serialized: Serialized, outType: DType) => Tensor = defineOp({
  name: "io.parseTensor",
  params: { serialized: byteStrings, outType: p.dtype },
  spec: ({ outType }) => denseSpec(null, outType),
  run({ serialized, outType }) {
    // TensorFlow checks this only when it runs.
    requireRank(serialized, "serialized", 0, 0, InvalidArgumentError);
    refuseVariant(outType);
    const bytes = (serialized.storage as ByteStrings).bytesAt(0);
    const proto = readTensorProto(bytes);
    if (proto === null) throw notATensor(bytes, "it is cut short, or lacks a dtype and a shape");
    if (proto.dtype !== outType) throw otherDtype(proto.dtype, proto.dims, outType);
    for (const size of proto.dims) checkSize(size);
    const values = valuesOf(proto, checkSize(productOf(proto.dims)));
    if (values === null)
      throw notATensor(bytes, `its values do not fit its header, ${outType} ${shapeText(proto.dims)}`);
    return makeTensor(outType, proto.dims, values);
  },
  origin: { kind: "combined", prepare: () => () => [{ param: "serialized", cell: 0 }] },
});
