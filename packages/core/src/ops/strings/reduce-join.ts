import { OutOfRangeError, ValueError } from "../../errors/errors.ts";
import { joinGroups } from "../../kernels/strings/join.ts";
import { bytesOf } from "../../kernels/strings/text.ts";
import { type AnySpec, type AnyTensor, build } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import type { AnyTensorLike } from "../../values/literal.ts";
import { RaggedTensor } from "../../values/ragged-tensor.ts";
import type { Tensor } from "../../values/tensor.ts";
import { rankedDims, requireDtype, resolveAxes, resolveAxis } from "../checks.ts";
import { reducedSpec, reductionGroups } from "../math/reduction.ts";
import { cellsSentTo } from "../origins.ts";
import * as p from "../params.ts";
import { expandedLevels, expandedSpec } from "../shape/expand-dims.ts";
import { stringsOf } from "./cells.ts";
import { fixedText, type Text } from "./params.ts";

interface Reduction {
  readonly inputs: AnyTensor;
  readonly axis: readonly number[] | null;
  readonly keepdims: boolean;
}

/**
 * The axes in the order in which they are joined, each counted among the axes that are left by then.
 * A dense tensor follows the order given, and a ragged one goes from the innermost out.
 */
function passesOf({ inputs, keepdims }: Reduction, axes: readonly number[]): number[] {
  const rank = rankedDims(inputs, "inputs").length;
  const ragged = inputs instanceof RaggedTensor;
  // A trace reports a kernel's refusal as a `ValueError`.
  const Refusal = ragged || inputs.placeholder !== null ? ValueError : OutOfRangeError;
  const sorted = resolveAxes(axes, rank, Refusal);
  if (ragged) return sorted.reverse();
  const given = axes.map((axis) => resolveAxis(axis, rank, Refusal));
  return keepdims ? given : given.map((axis, at) => axis - given.slice(0, at).filter((gone) => gone < axis).length);
}

function joinedSpec(args: Reduction): AnySpec {
  const { inputs, axis, keepdims } = args;
  requireDtype({ param: "inputs", value: inputs }, ["string"]);
  if (inputs.shape.rank === null && !(inputs instanceof RaggedTensor)) return inputs.spec;
  // This op has error classes of its own for a bad axis.
  if (axis !== null) passesOf(args, axis);
  return reducedSpec(inputs, axis, keepdims);
}

function joinAlong(input: AnyTensor, axis: number, keepdims: boolean, separator: Uint8Array): AnyTensor {
  const grouping = reductionGroups(input, [axis], false);
  const alongPartition = input instanceof RaggedTensor && axis <= input.spec.raggedRank;
  const storage = joinGroups(stringsOf(input), grouping, separator, alongPartition);
  const joined = build(reducedSpec(input, [axis], false), { levels: grouping.levels, storage });
  // The axis goes back in last, once the number of rows is known, which then stays a uniform size.
  return keepdims
    ? build(expandedSpec(joined.spec, axis), { levels: expandedLevels(joined.tree.levels, axis), storage })
    : joined;
}

/**
 * Joins the strings along one axis or several, or else all of them. As in TensorFlow, empty strings at the start of
 * a ragged row get no separator.
 * @example tf.strings.reduceJoin(tf.ragged.constant([["a", "b"], ["c"]]), { axis: 1, separator: " " }) // ["a b", "c"]
 */
export const reduceJoin: <T extends AnyTensorLike>(
  inputs: T,
  options?: { axis?: number | readonly number[] | Tensor | null; keepdims?: boolean; separator?: Text },
) => T extends RaggedTensor ? AnyTensor : Tensor = defineOp({
  name: "strings.reduceJoin",
  params: { inputs: p.tensor },
  options: { axis: p.optional(p.axes), keepdims: p.flag, separator: p.withDefault(fixedText, "") },
  spec: joinedSpec,
  run(args, spec) {
    const { inputs, axis, keepdims } = args;
    // A dense tensor is joined as if in one round, where no strings leave no separators.
    const blank = stringsOf(inputs).length === 0 && !(inputs instanceof RaggedTensor);
    const separator = bytesOf(blank ? "" : args.separator);
    if (axis === null) {
      const all = reductionGroups(inputs, null, keepdims);
      return build(spec, { levels: all.levels, storage: joinGroups(stringsOf(inputs), all, separator, false) });
    }
    return passesOf(args, axis).reduce((joined, pass) => joinAlong(joined, pass, keepdims, separator), inputs);
  },
  origin: {
    kind: "reduced",
    prepare({ inputs, axis, keepdims }) {
      const { targets } = reductionGroups(inputs, axis, keepdims);
      return (cell) => cellsSentTo("inputs", targets, cell);
    },
  },
});
