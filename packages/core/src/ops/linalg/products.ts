import { NUMBER_DTYPES } from "../../dtypes/dtype.ts";
import { InvalidArgumentError, ValueError } from "../../errors/errors.ts";
import { count } from "../../errors/words.ts";
import { defineComposite } from "../../values/compose.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Param } from "../../values/op.ts";
import { Tensor } from "../../values/tensor.ts";
import { shapeText } from "../../values/tensor-shape.ts";
import { roll } from "../array/roll.ts";
import { badArgument } from "../bad-argument.ts";
import { operandsOf, requireDtype, requireRank, requireSameDtype, resolveAxis } from "../checks.ts";
import { multiply, subtract } from "../math/binary.ts";
import { matmul } from "../math/matmul.ts";
import * as p from "../params.ts";
import { isSymbolic, pending } from "../pending.ts";
import { expandDims } from "../shape/expand-dims.ts";
import { squeeze } from "../shape/squeeze.ts";
import { contract } from "./contract.ts";

const factor = p.denseOperand("a", "b");
const ownFactor = p.unaided(factor);

function checkFactors(a: Tensor, b: Tensor): void {
  const operands = operandsOf({ a, b });
  requireSameDtype(operands);
  requireDtype(operands[0], NUMBER_DTYPES);
}

/** The axes of `a` and of `b` that are summed over. */
const axisPairs: Param<number[][]> = {
  convert(given, name, written) {
    const value = given instanceof Tensor ? given.toList() : given;
    const refuse = (problem: string): Error =>
      badArgument(
        name,
        problem,
        { code: "wrong-length", fix: "Give a count, or two lists as in `[[1], [0]]`." },
        ValueError,
      );
    if (Array.isArray(value)) {
      const lists = value.map((axes) => p.axes.convert(axes, name, written));
      if (lists.length === 2 && lists[0].length === lists[1].length) return lists;
      throw refuse("`axes` does not name as many axes of `a` as of `b`.");
    }
    const length = p.int.convert(value, name, written);
    if (length < 0 || length > 254) throw refuse(`\`axes\` is ${length}.`);
    return [-length, 0].map((first) => Array.from({ length }, (_, at) => first + at));
  },
};

/**
 * Sums the products of `a` and `b` over pairs of axes. A number pairs that many last axes of `a` with the first of `b`.
 * @example tf.tensordot([[1, 2], [3, 4]], [10, 1], 1) // [12, 34]
 */
export const tensordot: (
  a: TensorLike,
  b: TensorLike,
  axes: number | readonly (number | readonly number[])[],
) => Tensor = defineComposite({
  name: "tensordot",
  python: ["tensordot", "linalg.tensordot"],
  params: { a: ownFactor, b: ownFactor, axes: axisPairs },
  run({ a, b, axes }) {
    checkFactors(a, b);
    if (a.shape.rank === null || b.shape.rank === null) return pending(null, a.dtype);
    const sizes = new Map<string, number>();
    const factors = [a, b].map((tensor, side) => {
      const dims = tensor.shape.asList();
      if (axes[side].length > dims.length) {
        const problem = `\`axes\` sums over ${count(axes[side].length, "axis", "axes")}, but \`${"ab"[side]}\` has the shape ${shapeText(dims)}.`;
        throw badArgument("ab"[side], problem, { code: "wrong-rank", fix: "Sum over fewer." }, ValueError);
      }
      const summed = axes[side].map((axis) => resolveAxis(axis, dims.length, ValueError, "axes"));
      if (new Set(summed).size < summed.length)
        throw badArgument("axes", "`axes` names one axis twice.", { code: "axis-repeated", fix: "Name each once." });
      const labels = dims.map((_, axis) => (summed.includes(axis) ? `sum ${summed.indexOf(axis)}` : `${side} ${axis}`));
      for (const [axis, actual] of dims.entries()) {
        const expected = sizes.get(labels[axis]);
        if (actual === null) continue;
        // TensorFlow flattens the summed axes first, so a trace sees a clash only where it knows every size.
        if ((expected ?? actual) !== actual && a.shape.isFullyDefined() && b.shape.isFullyDefined()) {
          const problem = `Cannot sum over the shapes ${shapeText(a.shape.dims)} and ${shapeText(dims)}: axis ${axis} of \`b\` has ${count(actual, "item")}, and its partner in \`a\` has ${expected}.`;
          throw badArgument("b", problem, {
            code: "sizes-differ",
            axis,
            expected,
            actual,
            fix: "Pair axes of equal size.",
          });
        }
        sizes.set(labels[axis], actual);
      }
      return { tensor, labels };
    });
    const output = factors.flatMap(({ labels }) => labels.filter((label) => !label.startsWith("sum")));
    if (!isSymbolic(a, b)) return contract(factors, output, sizes);
    return pending(
      output.map((label) => sizes.get(label) ?? null),
      a.dtype,
    );
  },
});

/**
 * Each matrix of `a` times its vector of `b`.
 * @example tf.linalg.matvec([[1, 2], [3, 4]], [10, 1]) // [12, 34]
 */
export const matvec: (a: TensorLike, b: TensorLike, options?: { transposeA?: boolean; adjointA?: boolean }) => Tensor =
  defineComposite({
    name: "linalg.matvec",
    pythonParams: "... a_is_sparse=False b_is_sparse=False name",
    params: { a: factor, b: factor },
    options: { transposeA: p.flag, adjointA: p.flag },
    run: ({ a, b, ...options }) => squeeze(matmul(a, expandDims(b, -1), options), { axis: -1 }),
  });

/**
 * The cross product of the vectors of three values along the last axis.
 * @example tf.linalg.cross([1, 0, 0], [0, 1, 0]) // [0, 0, 1]
 */
export const cross: (a: TensorLike, b: TensorLike) => Tensor = defineComposite({
  name: "linalg.cross",
  params: { a: factor, b: factor },
  run({ a, b }) {
    checkFactors(a, b);
    requireRank(a, "a", 1, Number.POSITIVE_INFINITY, InvalidArgumentError);
    if (!a.shape.isCompatibleWith(b.shape) || (a.shape.get(-1) ?? 3) !== 3) {
      const problem = `The shapes are ${shapeText(a.shape.dims)} and ${shapeText(b.shape.dims)}.`;
      throw badArgument("a", problem, { code: "sizes-differ", fix: "Give both one shape that ends in 3." });
    }
    return subtract(multiply(roll(a, -1, -1), roll(b, 1, -1)), multiply(roll(a, 1, -1), roll(b, -1, -1)));
  },
});
