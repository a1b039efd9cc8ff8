import { RowsplitError, ValueError } from "../../errors/errors.ts";
import { denseLevels, itemsAt } from "../../kernels/level.ts";
import { multiplesOf } from "../../kernels/splits.ts";
import { allocateInts, zeroStorage } from "../../kernels/storage.ts";
import { type Collapse, collapseAxis } from "../../kernels/strings/collapse.ts";
import { joinGroups } from "../../kernels/strings/join.ts";
import { bytesOf } from "../../kernels/strings/text.ts";
import { type AnySpec, type AnyTensor, build, type Form, formOf, specLike } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import type { AnyTensorLike } from "../../values/literal.ts";
import { RaggedTensor } from "../../values/ragged-tensor.ts";
import { denseSpec, type Tensor } from "../../values/tensor.ts";
import type { Dim } from "../../values/tensor-shape.ts";
import { rankedDims, requireDtype, resolveAxes, resolveAxis } from "../checks.ts";
import { cellsSentTo } from "../origins.ts";
import * as p from "../params.ts";
import { stringsOf } from "./cells.ts";
import { fixedText, type Text } from "./params.ts";

class OutOfRangeError extends RowsplitError {
  override name = "OutOfRangeError";
}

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

function formAfter(form: Form, axis: number, keepdims: boolean): Form {
  const { raggedRank } = form;
  const dims = (form.dims as readonly Dim[]).map((size, at) => (at > axis && at <= raggedRank ? null : size));
  dims.splice(axis, 1, ...(keepdims ? [1] : []));
  const staysPartitioned = axis > raggedRank || (keepdims && axis < raggedRank && raggedRank > 1);
  return { ...form, dims, raggedRank: staysPartitioned ? raggedRank : Math.max(raggedRank - 1, 0) };
}

function reducedSpec(args: Reduction): AnySpec {
  const { inputs, axis, keepdims } = args;
  const { dims } = inputs.shape;
  requireDtype({ param: "inputs", value: inputs }, ["string"]);
  if (dims === null && !(inputs instanceof RaggedTensor)) return denseSpec(null, "string");
  if (axis === null) return denseSpec(keepdims ? (dims?.map(() => 1) ?? null) : [], "string");
  const form = passesOf(args, axis).reduce((before, pass) => formAfter(before, pass, keepdims), formOf(inputs));
  return specLike(inputs, form);
}

/** One round of joining for each axis, or a single one for the whole tensor. */
function collapsesOf(args: Reduction): (Collapse & { alongPartition: boolean })[] {
  const { inputs, axis, keepdims } = args;
  let { levels } = inputs.tree;
  if (axis === null) {
    const targets = allocateInts(stringsOf(inputs).length);
    return [{ levels: denseLevels(keepdims ? levels.map(() => 1) : []), targets, alongPartition: false }];
  }
  let form = formOf(inputs);
  return passesOf(args, axis).map((pass) => {
    const collapse = collapseAxis(levels, pass, form.raggedRank, keepdims);
    const alongPartition = form.raggedRank > 0 && pass <= form.raggedRank;
    [levels, form] = [collapse.levels, formAfter(form, pass, keepdims)];
    return { ...collapse, alongPartition };
  });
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
  spec: reducedSpec,
  run(args, spec) {
    const separator = bytesOf(args.separator);
    let { levels } = args.inputs.tree;
    let joined = stringsOf(args.inputs);
    // A dense tensor is joined as if in one round, where no strings leave no separators.
    const blank = joined.length === 0 && !(args.inputs instanceof RaggedTensor);
    for (const collapse of collapsesOf(args)) {
      levels = collapse.levels;
      joined = joinGroups(joined, collapse.targets, itemsAt(levels, levels.length), separator, collapse.alongPartition);
    }
    const exact = specLike(spec, { dims: levels.map((level) => level.length) });
    return build(exact, { levels, storage: blank ? zeroStorage("string", joined.length) : joined });
  },
  origin: {
    kind: "reduced",
    prepare(args) {
      const cells = multiplesOf(1, stringsOf(args.inputs).length);
      const ends = collapsesOf(args).reduce((places, { targets }) => places.map((place) => targets[place]), cells);
      return (cell) => cellsSentTo("inputs", ends, cell);
    },
  },
});
