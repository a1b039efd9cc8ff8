// The encodings of dense, ragged and sparse tensors. A dense tensor is its own; the others travel in boxes.
import { InvalidArgumentError, ValueError, WrongTypeError } from "../errors/errors.ts";
import { count, kindOf, rowText } from "../errors/words.ts";
import { indexOfItem } from "../kernels/rows/level.ts";
import type { Tree } from "../kernels/rows/tree.ts";
import { firstUnevenRow } from "../ops/convert/lists.ts";
import { build, formOf, isAnyTensor } from "../values/any-tensor.ts";
import { RaggedTensorSpec } from "../values/ragged-tensor.ts";
import { SparseTensor, SparseTensorSpec } from "../values/sparse-tensor.ts";
import { Tensor, TensorSpec } from "../values/tensor.ts";
import { type Dim, shapeText } from "../values/tensor-shape.ts";
import type { TypeSpec } from "../values/type-spec.ts";
import { Value } from "../values/value.ts";
import { BOXES_SPEC } from "./boxes/chunks.ts";
import { boxTree, unboxTree } from "./boxes/ragged.ts";
import { boxSparse, unboxSparse } from "./boxes/sparse.ts";
import type { Codec } from "./codec.ts";

/** The spec of a dense, ragged or sparse tensor, which has one shape and one dtype. */
type Shaped = TensorSpec | RaggedTensorSpec | SparseTensorSpec;

export const isShaped = (spec: TypeSpec): spec is Shaped =>
  spec instanceof TensorSpec || spec instanceof RaggedTensorSpec || spec instanceof SparseTensorSpec;

export function cannotEncode(spec: TypeSpec, value: unknown): WrongTypeError {
  const [expected, actual] = [String(spec), value instanceof Value ? `\`${value.spec}\`` : kindOf(value)];
  return new WrongTypeError(`A value cannot be encoded as \`${expected}\` when it is ${actual}.`, {
    code: "value-does-not-fit-spec",
    expected,
    actual,
    fix: "Make the spec describe the value. In a batch encoder, `encodingSpecs` must describe what `encode` returns.",
  });
}

function cannotDecode(spec: TypeSpec, actual: string): InvalidArgumentError {
  return new InvalidArgumentError(`An encoding cannot be decoded as \`${spec}\`: ${actual}.`, {
    code: "encoding-does-not-fit-spec",
    expected: String(spec),
    actual,
    fix: "Use `null` in the spec for each size that varies. In a batch encoder, check `batch` and `encodingSpecs`.",
  });
}

function requireAxes(rank: number, minimumRank: number): void {
  if (rank >= minimumRank) return;
  const found = rank === 0 ? "a scalar has no axis 0 to cut along" : `it has only ${count(rank, "axis", "axes")}`;
  throw new ValueError(`Cannot unbatch this value${minimumRank === 1 ? "" : ` ${minimumRank} times`}: ${found}.`, {
    code: "unbatch-scalar",
    axis: rank,
    fix: "Give every component an axis 0 with one row for each element.",
  });
}

const ownBatching = {
  batch: (spec: Shaped, batchSize: Dim) => spec.batch(batchSize),
  unbatch: (spec: Shaped) => spec.unbatch(),
};
const inBoxes = { ...ownBatching, components: () => [{ path: [], spec: BOXES_SPEC }] };

function boxesOf(spec: TypeSpec, [boxed]: readonly Tensor[]): Tensor {
  if (boxed.dtype === "variant") return boxed;
  throw cannotDecode(spec, `it is ${boxed.dtype}, not variant`);
}

export const denseCodec: Codec<TensorSpec> = {
  ...ownBatching,
  components: (spec) => [{ path: [], spec }],
  encode(spec, value, minimumRank) {
    if (!(value instanceof Tensor) || value.dtype !== spec.dtype) throw cannotEncode(spec, value);
    requireAxes(value.dims.length, minimumRank);
    return [value];
  },
  decode(spec, [tensor]) {
    if (spec.isCompatibleWith(tensor)) return tensor;
    throw cannotDecode(spec, `it is ${tensor.dtype} of shape ${shapeText(tensor.dims)}`);
  },
};

/** Refuses rows that differ where the spec gives one size. */
function checkSizes(spec: RaggedTensorSpec, { levels }: Tree): void {
  const { dims } = spec.shape;
  if (dims === null) return;
  if (dims.length !== levels.length) throw cannotDecode(spec, `it has ${count(levels.length, "axis", "axes")}`);
  for (let axis = 0; axis < dims.length; axis++) {
    const level = levels[axis];
    if (dims[axis] === null || level.nrows === 0) continue;
    const row = level.rowLength(0) === dims[axis] ? firstUnevenRow(level) : 0;
    if (row === -1) continue;
    const where = axis === 0 ? "it" : rowText(indexOfItem(levels, axis, row));
    throw cannotDecode(spec, `along axis ${axis}, ${where} has ${count(level.rowLength(row), "item")}`);
  }
}

export const raggedCodec: Codec<RaggedTensorSpec> = {
  ...inBoxes,
  encode(spec, value, minimumRank) {
    const form = formOf(spec);
    if (!isAnyTensor(value) || value.dtype !== form.dtype) throw cannotEncode(spec, value);
    const { tree } = value;
    const tooRagged = !(value instanceof Tensor) && value.raggedRank > form.raggedRank;
    if (tooRagged || (form.raggedRank > 0 && tree.levels.length <= form.raggedRank)) throw cannotEncode(spec, value);
    requireAxes(tree.levels.length, minimumRank);
    for (let axis = 1; axis < minimumRank; axis++) {
      if (tree.levels[axis].length !== null) continue;
      throw new ValueError(`Cannot encode this with a \`minimumRank\` of ${minimumRank}: axis ${axis} is ragged.`, {
        code: "minimum-rank-ragged",
        axis,
        fix: "Unbatch one axis at a time.",
      });
    }
    return [boxTree(tree, form, minimumRank)];
  },
  decode(spec, tensors) {
    const boxed = boxesOf(spec, tensors);
    const { dims, dtype, raggedRank, splitsDtype } = formOf(spec);
    const depth = boxed.dims.length;
    const contents = { dtype, splitsDtype, raggedRank: Math.max(raggedRank - depth, 0) };
    const emptyDims = dims?.slice(depth) ?? new Array<null>(contents.raggedRank + 1).fill(null);
    const tree = unboxTree(boxed, contents, raggedRank >= depth, emptyDims);
    checkSizes(spec, tree);
    return build(spec, tree);
  },
};

export const sparseCodec: Codec<SparseTensorSpec> = {
  ...inBoxes,
  encode(spec, value, minimumRank) {
    if (!(value instanceof SparseTensor) || value.dtype !== spec.dtype) throw cannotEncode(spec, value);
    const rank = value.contents.denseShape.dims[0];
    requireAxes(rank, minimumRank);
    if (minimumRank === 0 || rank > minimumRank) return [boxSparse(value, minimumRank)];
    throw new InvalidArgumentError(
      `Cannot unbatch a sparse tensor of rank ${rank}: its rows would be sparse scalars.`,
      {
        code: "sparse-scalar-rows",
        expected: `at least ${minimumRank + 1}`,
        actual: rank,
        fix: "Make it dense with `tf.sparse.toDense`, or give it one more axis.",
      },
    );
  },
  decode(spec, tensors) {
    const boxed = boxesOf(spec, tensors);
    const value = unboxSparse(boxed, spec.dtype, spec.shape.dims?.slice(boxed.dims.length) ?? [null]);
    if (spec.isCompatibleWith(value)) return value;
    throw cannotDecode(spec, `its dense shape is ${shapeText(value.shape.dims)}`);
  },
};
