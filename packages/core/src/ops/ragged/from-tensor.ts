import type { IndexDType } from "../../dtypes/dtype.ts";
import { ValueError } from "../../errors/errors.ts";
import { count } from "../../errors/words.ts";
import { itemsOfRuns, oneRun } from "../../kernels/buffers/copy.ts";
import { numbersOf, sameValue } from "../../kernels/buffers/storage.ts";
import { Level } from "../../kernels/rows/level.ts";
import { childRuns, type Tree, takeItems, takeRows } from "../../kernels/rows/tree.ts";
import { build, intTensor, specLike } from "../../values/any-tensor.ts";
import { type ArgsOf, defineStatic } from "../../values/define.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Param } from "../../values/op.ts";
import { RaggedTensor } from "../../values/ragged-tensor.ts";
import { Tensor } from "../../values/tensor.ts";
import { shapeText } from "../../values/tensor-shape.ts";
import { operandsOf, requireRank, requireSameDtype } from "../checks.ts";
import { isList } from "../convert/lists.ts";
import { moved } from "../origins.ts";
import * as p from "../params.ts";
import { entries } from "../partition/params.ts";

declare module "../../values/ragged-tensor.ts" {
  namespace RaggedTensor {
    /**
     * Cuts the rows of a dense tensor short: to the given `lengths`, or by dropping `padding` from their ends.
     * A list of length vectors makes one ragged axis for each.
     * @example tf.RaggedTensor.fromTensor([[5, 7, 0], [3, 0, 0]], { padding: 0 }) // [[5, 7], [3]]
     */
    function fromTensor(
      tensor: TensorLike,
      options?: { lengths?: TensorLike; padding?: TensorLike; raggedRank?: number; rowSplitsDtype?: IndexDType },
    ): RaggedTensor;
  }
}

/** One vector for each of the innermost ragged axes. */
const nestedLengths: Param<Tensor[]> = {
  convert(value, name, written) {
    const first: unknown = Array.isArray(value) ? value[0] : null;
    const nested = isList(first) || (first instanceof Tensor && first.shape.rank !== 0);
    return p.listOf(entries).convert(nested ? value : [value], name, written);
  },
};

const params = { tensor: p.dense };
const options = {
  lengths: p.optional(nestedLengths),
  padding: p.optional(p.filler("tensor")),
  raggedRank: p.withDefault(p.int, 1),
  rowSplitsDtype: p.withDefault(p.indexDtype, "int64"),
};
type Args = ArgsOf<typeof params & typeof options>;

function resolveRaggedRank({ lengths, padding, raggedRank }: Args): number {
  if (lengths !== null && padding !== null) {
    throw new ValueError("`lengths` and `padding` both say where rows end.", {
      code: "conflicting-options",
      fix: "Give only one of them.",
    });
  }
  const nested = lengths !== null && lengths.length > 1;
  if (raggedRank >= 1 && (!nested || raggedRank === 1 || raggedRank === lengths.length))
    return nested ? lengths.length : raggedRank;
  const expected = nested ? `${lengths.length}, one for each list of \`lengths\`` : "at least 1";
  throw new ValueError(`\`raggedRank\` is ${raggedRank}.`, {
    code: "ragged-rank-does-not-fit",
    path: ["raggedRank"],
    expected,
    actual: raggedRank,
    fix: `Make it ${expected}.`,
  });
}

/** The length of each row along `axis`, once the items at its end that equal `padding` are dropped. */
function unpaddedLengths({ levels, storage }: Tree, axis: number, padding: Tensor): Int32Array {
  const [level, width] = [levels[axis], padding.storage.length];
  const isPadding = (item: number): boolean => {
    for (let at = 0; at < width; at++) if (!sameValue(storage, item * width + at, padding.storage, at)) return false;
    return true;
  };
  return level.lengths().map((full, row) => {
    let length = full;
    while (length > 0 && isPadding(level.start(row) + length - 1)) length--;
    return length;
  });
}

function lengthsFor(args: Args): readonly Tensor[] {
  const { tensor, lengths, padding } = args;
  return padding === null
    ? (lengths ?? [])
    : [intTensor(unpaddedLengths(tensor.tree, resolveRaggedRank(args), padding), "int32")];
}

function cutRows(tree: Tree, raggedRank: number, lengths: readonly Tensor[]): Tree {
  const levels: Level[] = [];
  let items = oneRun(0, 1);
  for (const [axis, level] of tree.levels.slice(0, raggedRank + 1).entries()) {
    const given: Tensor | undefined = lengths[axis - (raggedRank + 1 - lengths.length)];
    if (given === undefined) {
      levels.push(takeRows(level, items));
      items = childRuns(level, items);
      continue;
    }
    const [rows, wanted] = [itemsOfRuns(items), numbersOf(given.storage)];
    if (wanted.length !== rows.length) {
      throw new ValueError(
        `\`lengths\` has ${count(wanted.length, "entry", "entries")} for the ${count(rows.length, "row")} along axis ${axis}.`,
        {
          code: "wrong-length",
          path: ["lengths"],
          axis,
          expected: rows.length,
          actual: wanted.length,
          fix: "Give one length for each row.",
        },
        { marks: [{ param: "tensor", axis: axis - 1 }] },
      );
    }
    const kept = Int32Array.from(wanted, (length) => Math.min(Math.max(length, 0), level.length as number));
    const starts = rows.map((row) => level.start(row));
    levels.push(Level.ofLengths(kept));
    items = { starts, ends: starts.map((start, at) => start + kept[at]) };
  }
  return takeItems(tree, levels.length, items, levels);
}

defineStatic(RaggedTensor, {
  name: "RaggedTensor.fromTensor",
  pythonParams: "... name row_splits_dtype",
  params,
  options,
  spec(args) {
    const { tensor, lengths, padding, rowSplitsDtype } = args;
    const raggedRank = resolveRaggedRank(args);
    requireRank(tensor, "tensor", raggedRank + 1, Number.POSITIVE_INFINITY, ValueError);
    requireSameDtype(operandsOf({ tensor, padding }), ValueError);
    const item = tensor.shape.get(`${raggedRank + 1}:`);
    if (padding !== null && !padding.shape.isCompatibleWith(item)) {
      const [expected, actual] = [shapeText(item.dims), shapeText(padding.shape.dims)];
      throw new ValueError(
        `\`padding\` has the shape ${actual}, but each item of a row has the shape ${expected}.`,
        {
          code: "padding-does-not-fit",
          path: ["padding"],
          expected,
          actual,
          fix: "Give one whole item as the padding.",
        },
        { marks: [{ param: "padding" }] },
      );
    }
    const cut = padding === null ? (lengths?.length ?? 0) : 1;
    const dims = tensor.shape.dims?.map((size, axis) => (axis <= raggedRank && axis > raggedRank - cut ? null : size));
    return specLike(tensor, { dims: dims ?? null, raggedRank, splitsDtype: rowSplitsDtype });
  },
  run: (args, spec) => build(spec, cutRows(args.tensor.tree, resolveRaggedRank(args), lengthsFor(args))),
  origin: {
    kind: "moved",
    // Cell numbers never equal the padding, so find the lengths first.
    prepare: (args, result, rerun) =>
      moved("tensor").prepare(
        args.padding === null ? args : { ...args, lengths: lengthsFor(args), padding: null },
        result,
        rerun,
      ),
  },
});
