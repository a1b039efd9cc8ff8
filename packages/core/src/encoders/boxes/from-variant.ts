import type { DType, IndexDType } from "../../dtypes/dtype.ts";
import type { Edit } from "../../errors/diagnosis.ts";
import { InvalidArgumentError, type RowsplitError } from "../../errors/errors.ts";
import { checkDepth } from "../../errors/limits.ts";
import { count } from "../../errors/words.ts";
import type { Boxes, RaggedChunk } from "../../kernels/buffers/boxes.ts";
import { indexOfItem, itemOfIndex, itemsAt } from "../../kernels/rows/level.ts";
import type { Tree } from "../../kernels/rows/tree.ts";
import { toDense } from "../../ops/convert/to-tensor.ts";
import * as p from "../../ops/params.ts";
import { intTensor } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import type { Param } from "../../values/op.ts";
import { denseSpec, makeTensor, type Tensor } from "../../values/tensor.ts";
import { type NamedTuple, namedTuple } from "../../values/tuple.ts";
import { Value } from "../../values/value.ts";
import { clashIn, clashText } from "../clash.ts";
import { unboxTree } from "./ragged.ts";

const Unboxed = namedTuple("RaggedTensorFromVariant", ["outputNestedSplits", "outputDenseValues"]);

interface Request {
  readonly encodedRagged: Tensor;
  readonly inputRaggedRank: number;
  readonly outputRaggedRank: number;
  readonly Tvalues: DType;
  readonly Tsplits: DType;
}

const boxes: Param<Tensor> = {
  convert(value, name) {
    if (value instanceof Value) return toDense(value, name);
    throw p.wrongKind(name, "a variant tensor", value, "Make one with `tf.rawOps.raggedTensorToVariant`.");
  },
};

function setArgument(param: string, value: string | number): Edit {
  return { kind: "set-argument", label: `Set \`${param}\` to ${value}`, param, value };
}

function badArgument(param: keyof Request, expected: string, actual: string | number, fix: string): Error {
  return new InvalidArgumentError(
    `\`${param}\` must be ${expected}, but it is ${actual}.`,
    { code: "bad-variant-argument", path: [param], expected, actual, fix },
    { marks: [{ param }] },
  );
}

function checkArguments({ encodedRagged: { dtype }, inputRaggedRank, outputRaggedRank, Tsplits }: Request): void {
  const box = "Box it first with `tf.rawOps.raggedTensorToVariant`.";
  if (dtype !== "variant") throw badArgument("encodedRagged", "variant", dtype, box);
  if (inputRaggedRank < -1) throw badArgument("inputRaggedRank", "at least -1", inputRaggedRank, "Use -1 to infer it.");
  if (outputRaggedRank < 0)
    throw badArgument("outputRaggedRank", "at least 0", outputRaggedRank, "Use 0 for a dense result.");
  if (Tsplits !== "int32" && Tsplits !== "int64")
    throw badArgument("Tsplits", "int32 or int64", Tsplits, "Leave it out for int64.");
  checkDepth(outputRaggedRank);
}

/** The ragged rank of one box. With an `outputRaggedRank` of 0, dense boxes are stacked densely. */
function boxedRank({ encodedRagged, inputRaggedRank, outputRaggedRank }: Request): number {
  const rank = encodedRagged.dims.length;
  if (outputRaggedRank === 0 && inputRaggedRank <= 0) return 0;
  const boxed = inputRaggedRank === -1 ? Math.max(outputRaggedRank - rank, 0) : inputRaggedRank;
  if (boxed + rank === outputRaggedRank) return boxed;
  const packed = encodedRagged.storage as Boxes;
  const held = packed.length === 0 ? undefined : (packed.chunkAt(0) as RaggedChunk).raggedRank;
  const expected = rank + (inputRaggedRank === -1 ? (held ?? boxed) : boxed);
  const inside = inputRaggedRank === -1 ? "" : ` and \`inputRaggedRank\` is ${boxed}`;
  const certain = held === undefined || expected === rank + held;
  throw new InvalidArgumentError(
    `\`outputRaggedRank\` is ${outputRaggedRank}, but \`encodedRagged\` has ${count(rank, "axis", "axes")}${inside}.`,
    {
      code: "ragged-ranks-do-not-add-up",
      path: ["outputRaggedRank"],
      expected,
      actual: outputRaggedRank,
      fix: `Each axis of boxes adds one ragged axis to those inside a box, so ${certain ? `ask for ${expected}` : `ask for ${rank + held}, with an \`inputRaggedRank\` of ${held}`}.`,
    },
    {
      marks: [{ param: "encodedRagged" }, { param: "outputRaggedRank" }],
      edits: certain ? [setArgument("outputRaggedRank", expected)] : [],
    },
  );
}

/** Says a refusal about one box in this op's terms, and points at that box. */
function blameBox(error: RowsplitError, { encodedRagged, Tvalues, outputRaggedRank }: Request): RowsplitError {
  const { element = 0, expected, actual } = error.diagnosis;
  const { levels } = encodedRagged.tree;
  const marks = [{ param: "encodedRagged", index: indexOfItem(levels, levels.length, element) }];
  const clash = clashIn(error);
  if (clash !== null) {
    const ragged = outputRaggedRank === 0 ? "ask for a ragged result" : "make that axis ragged before boxing";
    const fix = clash.axis === undefined ? "Box tensors of one rank." : `Pad them to one size, or ${ragged}.`;
    const diagnosis = { ...error.diagnosis, code: "boxes-differ", fix };
    return new InvalidArgumentError(`Cannot stack these boxes: ${clashText(clash, "box")}.`, diagnosis, { marks });
  }
  const packed = encodedRagged.storage as Boxes;
  const allAlike = expected === Tvalues && packed.rows.every((_, box) => packed.chunkAt(box).dtype === actual);
  const edits = allAlike ? [setArgument("Tvalues", actual as string)] : [];
  return new InvalidArgumentError(error.problem, error.diagnosis, { marks, edits });
}

function unbox(request: Request): Tree {
  const { encodedRagged, outputRaggedRank, Tvalues, Tsplits } = request;
  const contents = { dtype: Tvalues, raggedRank: boxedRank(request), splitsDtype: Tsplits as IndexDType };
  const emptyDims = new Array<null>(outputRaggedRank === 0 ? 0 : contents.raggedRank + 1).fill(null);
  try {
    return unboxTree(encodedRagged, contents, outputRaggedRank > 0, emptyDims);
  } catch (error) {
    throw error instanceof InvalidArgumentError ? blameBox(error, request) : error;
  }
}

/** The row splits and the flat values of a tree with `raggedRank` partitions. */
export function componentsOfTree(
  { levels, storage }: Tree,
  raggedRank: number,
  dtype: DType,
  splitsDtype: DType,
): [Tensor[], Tensor] {
  const splits = levels.slice(1, raggedRank + 1).map((level) => intTensor(level.splits, splitsDtype));
  const dims = levels.slice(raggedRank).map((level, at) => {
    if (at === 0) return itemsAt(levels, raggedRank + 1);
    return level.nrows === 0 ? (level.length ?? 0) : level.rowLength(0);
  });
  return [splits, makeTensor(dtype, dims, storage)];
}

const fromVariant: (...args: unknown[]) => [Tensor[], Tensor] = defineOp({
  name: "rawOps.raggedTensorFromVariant",
  python: ["raw_ops.RaggedTensorFromVariant"],
  pythonParams: "* ... name",
  params: { encodedRagged: boxes, inputRaggedRank: p.int, outputRaggedRank: p.int, Tvalues: p.dtype },
  options: { Tsplits: p.withDefault(p.dtype, "int64") },
  spec(request) {
    checkArguments(request);
    const splits = Array.from({ length: request.outputRaggedRank }, () => denseSpec([null], request.Tsplits));
    return Unboxed(splits, denseSpec(null, request.Tvalues));
  },
  run: (request) =>
    Unboxed(...componentsOfTree(unbox(request), request.outputRaggedRank, request.Tvalues, request.Tsplits)),
  origin: {
    kind: "combined",
    prepare(request) {
      const { levels } = unbox(request);
      const { outputRaggedRank, encodedRagged } = request;
      const boxOf = (depth: number, item: number): number =>
        itemOfIndex(levels, indexOfItem(levels, depth, item).slice(0, encodedRagged.dims.length));
      return (cell, output) => {
        // A split comes from the box that holds the row that it ends. The outermost splits only repeat the shape.
        const [depth, item] = output === outputRaggedRank ? [levels.length, cell] : [output + 1, cell - 1];
        return item < 0 || depth < encodedRagged.dims.length
          ? []
          : [{ param: "encodedRagged", cell: boxOf(depth, item) }];
      };
    },
  },
});

/**
 * Opens the boxes of a variant tensor and stacks what they hold in its shape. Returns the row splits and the flat
 * values of a ragged tensor, whose `outputRaggedRank` is the rank of `encodedRagged` plus `inputRaggedRank`, the ragged
 * rank inside a box. An `inputRaggedRank` of -1 is inferred. `Tsplits` is int64 unless given.
 * @example
 * const rt = tf.ragged.constant([[1, 2], [3]]);
 * const boxed = tf.rawOps.raggedTensorToVariant(rt.nestedRowSplits, rt.flatValues, true);
 * const [splits, values] = tf.rawOps.raggedTensorFromVariant(boxed, 0, 1, "int32"); // [[0, 2, 3]] and [1, 2, 3]
 */
export const raggedTensorFromVariant: (
  encodedRagged: Tensor,
  inputRaggedRank: number,
  outputRaggedRank: number,
  Tvalues: DType,
  options?: { Tsplits?: IndexDType },
) => NamedTuple<["outputNestedSplits", "outputDenseValues"], [Tensor[], Tensor]> = (...args) =>
  // A trace gives back a plain tuple.
  Unboxed(...fromVariant(...args));
