// The one way to batch: encode each value as dense tensors, stack those, and decode the stack. Unbatching runs it backwards.
// Everything here takes one leaf of a nest at a time, and values that are not symbolic.
import { AttributeError, ValueError } from "../errors/errors.ts";
import { count, pathText } from "../errors/words.ts";
import { Boxes } from "../kernels/buffers/boxes.ts";
import { joinStorage } from "../kernels/buffers/copy.ts";
import { zeroStorage } from "../kernels/buffers/storage.ts";
import { RaggedTensorSpec } from "../values/ragged-tensor.ts";
import { SparseTensorSpec } from "../values/sparse-tensor.ts";
import { denseSpec, makeTensor, Tensor, TensorSpec } from "../values/tensor.ts";
import { type Dim, productOf } from "../values/tensor-shape.ts";
import type { TypeSpec } from "../values/type-spec.ts";
import type { Value } from "../values/value.ts";
import { cannotBatch, clashOf } from "./clash.ts";
import type { Codec, Component, Rows } from "./codec.ts";
import { stackAlike, stackDenseRows, unstackDenseRows } from "./fast-paths.ts";
import { denseCodec, raggedCodec, sparseCodec } from "./tensor-codecs.ts";

export type { Rows };

const codecs = new Map<abstract new (...args: never[]) => TypeSpec, Codec>([
  [TensorSpec, denseCodec],
  [RaggedTensorSpec, raggedCodec],
  [SparseTensorSpec, sparseCodec],
]);

/** Extension types join from above, since their fields are batched by this file. */
export function registerCodec<Spec extends TypeSpec>(
  specClass: abstract new (...args: never[]) => Spec,
  codec: Codec<Spec>,
): void {
  codecs.set(specClass, codec);
}

function codecOf(spec: TypeSpec): Codec {
  for (const [specClass, codec] of codecs) if (spec instanceof specClass) return codec;
  throw new AttributeError(`A \`${spec[Symbol.toStringTag]}\` cannot be batched or unbatched.`, {
    code: "not-batchable",
    fix: "Use dense, ragged or sparse tensors, or a `BatchableExtensionType`.",
  });
}

/** The spec of `batchSize` values of `spec` stacked. Refuses a spec that is not batchable. */
export function batchSpec(spec: TypeSpec, batchSize: Dim): TypeSpec {
  return codecOf(spec).batch(spec, batchSize);
}

/** The spec of one row. Refuses a spec that is not batchable, or has no axis 0. */
export function unbatchSpec(spec: TypeSpec): TypeSpec {
  return codecOf(spec).unbatch(spec);
}

/** What `encode` returns for this spec, with the field that each tensor comes from. */
export function componentsOf(spec: TypeSpec): Component[] {
  return codecOf(spec).components(spec);
}

/** `value` as dense tensors, each of which can be unstacked `minimumRank` times. */
export function encode(spec: TypeSpec, value: Value, minimumRank = 0): Tensor[] {
  return codecOf(spec).encode(spec, value, minimumRank);
}

/** Undoes `encode`. For stacked encodings `spec` is the batched one, and for a row of an encoding the unbatched one. */
export function decode(spec: TypeSpec, tensors: readonly Tensor[]): Value {
  return codecOf(spec).decode(spec, tensors);
}

function emptyStack({ dtype, shape }: TensorSpec): Tensor {
  const dims = [0, ...(shape.dims ?? []).map((size) => size ?? 0)];
  return makeTensor(dtype, dims, dtype === "variant" ? new Boxes([], new Int32Array(0)) : zeroStorage(dtype, 0));
}

/** Stacks the encodings of values of `spec`, component by component. */
export function stackEncodings(spec: TypeSpec, encodings: readonly (readonly Tensor[])[]): Tensor[] {
  return componentsOf(spec).map((component, at) => {
    if (encodings.length === 0) return emptyStack(component.spec);
    const { dims, dtype } = encodings[0][at];
    const parts = encodings.map((encoding, element) => {
      const clash = clashOf(dims, encoding[at].dims, element);
      if (clash !== null) throw cannotBatch(clash, component.path);
      return encoding[at].storage;
    });
    return makeTensor(dtype, [encodings.length, ...dims], joinStorage(parts));
  });
}

/**
 * Stacks values of `spec`, and decodes them as `batchSpec(spec, batchSize)`. Pass `batchSize` when the batch's spec
 * states one, since an extension type's static shapes repeat it. A clash of shapes has the code `cannot-batch`.
 */
export function stackValues(spec: TypeSpec, values: readonly Value[], batchSize: Dim = null): Value {
  const alike = stackAlike(spec, values, batchSize);
  if (alike !== null) return alike;
  const batched = batchSpec(spec, batchSize);
  const quick = spec instanceof RaggedTensorSpec ? stackDenseRows(batched, values) : null;
  if (quick !== null) return quick;
  const codec = codecOf(spec);
  const encodings = values.map((value) => codec.encode(spec, value, 0));
  return decode(batched, stackEncodings(spec, encodings));
}

function commonLength(spec: TypeSpec, tensors: readonly Tensor[]): number {
  if (tensors.length === 0) {
    throw new ValueError(`Cannot unbatch \`${spec}\`: it holds no tensor, so it has no rows to count.`, {
      code: "no-components",
      fix: "Give it a tensor field.",
    });
  }
  const expected = tensors[0].dims[0];
  const odd = tensors.findIndex(({ dims }) => dims[0] !== expected);
  if (odd === -1) return expected;
  const [components, actual] = [componentsOf(spec), tensors[odd].dims[0]];
  const [first, { path }] = [components[0], components[odd]];
  throw new ValueError(
    `Cannot unbatch this value: along axis 0, ${pathText(path)} has ${count(actual, "row")} and ${pathText(first.path)} has ${expected}.`,
    { code: "row-counts-differ", path, axis: 0, expected, actual, fix: "Give every field one row for each element." },
  );
}

/** The rows of an encoding of `spec` that was made with a `minimumRank` of at least 1. */
export function unstackEncoding(spec: TypeSpec, tensors: readonly Tensor[]): Rows<Tensor[]> {
  const length = commonLength(spec, tensors);
  const cutters = tensors.map(({ dims, dtype, storage }) => {
    const [rowSpec, size] = [denseSpec(dims.slice(1), dtype), productOf(dims.slice(1))];
    return (index: number) => new Tensor(rowSpec, storage.subarray(index * size, (index + 1) * size));
  });
  return { length, at: (index) => cutters.map((cut) => cut(index)) };
}

/** The rows of `value`, whose spec is `spec`. Each is decoded as `unbatchSpec(spec)` when it is asked for. */
export function unstackValue(spec: TypeSpec, value: Value): Rows {
  const quick = unstackDenseRows(spec, value);
  if (quick !== null) return quick;
  const rowSpec = unbatchSpec(spec);
  const rows = unstackEncoding(spec, encode(spec, value, 1));
  const codec = codecOf(rowSpec);
  return { length: rows.length, at: (index) => codec.decode(rowSpec, rows.at(index)) };
}
