import type { DType, IndexDType } from "../../dtypes/dtype.ts";
import { ValueError, WrongTypeError } from "../../errors/errors.ts";
import { checkDepth } from "../../errors/limits.ts";
import { count } from "../../errors/words.ts";
import { itemsAt, Level } from "../../kernels/rows/level.ts";
import { type AnyTensor, build, specLike } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import type { AnyTensorLike, Vector } from "../../values/literal.ts";
import type { Args } from "../../values/op.ts";
import type { RaggedTensor } from "../../values/ragged-tensor.ts";
import { denseSpec, type Tensor } from "../../values/tensor.ts";
import { type Dim, shapeText } from "../../values/tensor-shape.ts";
import { type Lists, scanLists } from "../convert/lists.ts";
import { tensorInConstant } from "../convert/plain-values.ts";
import { storeLists, toDense, uniformSize } from "../convert/to-tensor.ts";
import { fresh } from "../origins.ts";
import * as p from "../params.ts";

type RaggedLists = AnyTensorLike | readonly RaggedLists[];

interface ConstantOptions {
  dtype?: DType;
  /** How many axes after axis 0 are ragged. By default, all of them. */
  raggedRank?: number;
  /** The sizes of the uniform axes that come after the ragged ones. */
  innerShape?: readonly number[];
  rowSplitsDtype?: IndexDType;
}

const options = {
  dtype: p.optional(p.dtype),
  raggedRank: p.optional(p.int),
  innerShape: p.optional(p.listOf(p.int)),
  rowSplitsDtype: p.withDefault(p.indexDtype, "int64"),
};

function resolveRaggedRank({ levels }: Lists, given: number | null, innerRank: number | null): number {
  const depth = levels.length;
  const empty = itemsAt(levels, depth) === 0;
  const raggedRank = given ?? Math.max(empty && innerRank !== null ? 1 : 0, depth - 1 - (innerRank ?? 0));
  const rank = 1 + raggedRank + (innerRank ?? 0);
  checkDepth(rank);
  const fitting =
    depth === 0
      ? raggedRank === 0
      : empty
        ? innerRank === null || depth <= rank
        : innerRank === null
          ? rank <= depth
          : rank === depth;
  if (raggedRank >= 0 && fitting) return raggedRank;
  const inner = innerRank === null ? "" : ` and ${count(innerRank, "inner axis", "inner axes")}`;
  throw new ValueError(`These lists are ${depth} deep, which does not fit a \`raggedRank\` of ${raggedRank}${inner}.`, {
    code: "ragged-rank-does-not-fit",
    path: ["raggedRank"],
    expected: `0 to ${Math.max(0, depth - 1 - (innerRank ?? 0))}`,
    actual: raggedRank,
    fix: "Axis 0, the ragged axes and the inner axes must add up to the depth of the lists.",
  });
}

function innerSizes(lists: Lists, raggedRank: number, innerShape: readonly number[] | null): readonly number[] {
  const found = lists.levels.slice(raggedRank + 1).map((_, at) => {
    const axis = raggedRank + 1 + at;
    const edit = {
      kind: "set-argument",
      label: `Use \`raggedRank: ${axis}\``,
      param: "raggedRank",
      value: axis,
    } as const;
    return uniformSize(
      lists,
      axis,
      `Raise \`raggedRank\` to ${axis} to make that axis ragged.`,
      innerShape ? [] : [edit],
    );
  });
  if (innerShape === null || found.every((size, at) => size === innerShape[at])) return innerShape ?? found;
  throw new WrongTypeError(
    `\`innerShape\` is ${shapeText(innerShape)}, but the inner lists have the shape ${shapeText(found)}.`,
    {
      code: "inner-shape-differs",
      path: ["innerShape"],
      expected: shapeText(innerShape),
      actual: shapeText(found),
      fix: "Give the sizes that the lists have.",
    },
  );
}

function convertLists(value: unknown, _: string, written: Args): AnyTensor {
  const option = <Name extends keyof typeof options>(name: Name) =>
    options[name].convert(written[name], name, written) as ReturnType<(typeof options)[Name]["convert"]>;
  const lists = scanLists(value);
  if (lists === null) {
    const fix = Array.isArray(value) ? "Join tensors with `tf.ragged.stack`." : "Use `tf.RaggedTensor.fromTensor`.";
    throw tensorInConstant(value, "pylist", fix);
  }
  const innerShape = option("innerShape");
  const raggedRank = resolveRaggedRank(lists, option("raggedRank"), innerShape?.length ?? null);
  if (lists.levels.length === 0) return toDense(lists.source, "pylist", { dtype: option("dtype") });
  const inner = innerSizes(lists, raggedRank, innerShape);
  const dims: Dim[] = [lists.levels[0].nvals, ...new Array<Dim>(raggedRank).fill(null), ...inner];
  // Lists that are empty all the way down have fewer levels than the tensor has axes.
  const levels = dims.map((size, axis) => lists.levels[axis] ?? Level.uniform(0, size ?? 0));
  const { dtype, storage } = storeLists(lists, { dtype: option("dtype") });
  const spec = specLike(denseSpec(null, dtype), { dims, raggedRank, splitsDtype: option("rowSplitsDtype") });
  return build(spec, { levels, storage });
}

/**
 * Makes a ragged tensor from nested lists whose rows may differ in length. A flat list gives a dense tensor.
 * @example tf.ragged.constant([[3, 1, 4, 1], [], [5, 9, 2]])
 */
export const constant: {
  (pylist: readonly (readonly RaggedLists[] | Vector)[], options?: ConstantOptions): RaggedTensor;
  (pylist: RaggedLists, options?: ConstantOptions): Tensor | RaggedTensor;
} = defineOp({
  name: "ragged.constant",
  pythonParams: "... name row_splits_dtype",
  params: { pylist: { convert: convertLists } },
  options,
  spec: ({ pylist }) => pylist.spec,
  run: ({ pylist }) => pylist,
  origin: fresh,
});
