import { InvalidArgumentError } from "../../errors/errors.ts";
import { type AnyTensor, build } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import type { AnyTensorLike, SameKind } from "../../values/literal.ts";
import type { Slice } from "../../values/slice.ts";
import { classFor, refuseBoxes, resolveAxes } from "../checks.ts";
import { moved } from "../origins.ts";
import * as p from "../params.ts";
import { indexedSpec, indexedTree } from "./indexing.ts";
import { EVERYTHING } from "./keys.ts";

const axisList: typeof p.axes = {
  convert(value, name, written) {
    if (typeof value !== "number") return p.axes.convert(value, name, written);
    throw new InvalidArgumentError(
      "`axis` must be a list of axes, even for one.",
      { code: "wrong-argument-kind", path: [name], fix: `Write \`[${value}]\`.` },
      { edits: [{ kind: "set-argument", label: `Use \`[${value}]\``, param: name, value: [value] }] },
    );
  },
};

function reversingKeys(tensor: AnyTensor, axis: readonly number[]): Slice[] {
  const { dims } = tensor.shape;
  const axes = dims === null ? [] : resolveAxes(axis, dims.length, classFor(tensor));
  return (dims ?? []).map((_, at) => (axes.includes(at) ? { ...EVERYTHING, step: -1 } : EVERYTHING));
}

/**
 * Reverses the order of items along each of the given axes.
 * @example tf.reverse(tf.ragged.constant([[1, 2, 3], [4]]), [1]) // [[3, 2, 1], [4]]
 */
export const reverse: <T extends AnyTensorLike>(tensor: T, axis: readonly number[]) => SameKind<T> = defineOp({
  name: "reverse",
  params: { tensor: p.tensor, axis: axisList },
  spec({ tensor, axis }) {
    refuseBoxes({ param: "tensor", value: tensor });
    return indexedSpec(tensor, reversingKeys(tensor, axis));
  },
  run: ({ tensor, axis }, spec) => build(spec, indexedTree(tensor, reversingKeys(tensor, axis))),
  origin: moved("tensor"),
});
