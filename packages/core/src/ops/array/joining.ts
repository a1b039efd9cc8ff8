// What `concat` and `stack` both check of their inputs.
import { ValueError } from "../../errors/errors.ts";
import { count } from "../../errors/words.ts";
import { type AnyTensor, formOf } from "../../values/any-tensor.ts";
import type { Dim } from "../../values/tensor-shape.ts";
import { classFor, itemsOf, markOf, type Operand, operandText } from "../checks.ts";
import { type Pairing, requireSameRows, requireSameSize } from "./agreement.ts";

/** The rank that all the operands have, or null while a trace knows none. */
export function commonRank(operands: readonly Operand[], verb: string): Dim {
  if (operands.length === 0) {
    throw new ValueError(`There is nothing to ${verb}: \`values\` is empty.`, {
      code: "no-values",
      path: ["values"],
      fix: "Give at least one tensor.",
    });
  }
  const ranked = operands.filter(({ value }) => value.shape.rank !== null);
  const odd = ranked.find(({ value }) => value.shape.rank !== ranked[0].value.shape.rank);
  if (odd === undefined) return ranked[0]?.value.shape.rank ?? null;
  const [expected, actual] = [ranked[0], odd].map(({ value }) => value.shape.rank as number);
  throw new (classFor(...operands.map(({ value }) => value)))(
    `Cannot ${verb} these: ${operandText(ranked[0])} has ${count(expected, "axis", "axes")} and ${operandText(odd)} has ${actual}.`,
    {
      code: "ranks-differ",
      path: ["values", odd.item as number],
      expected,
      actual,
      fix: "Give them one rank, for example with `tf.expandDims`.",
    },
    { marks: [markOf(ranked[0]), markOf(odd)] },
  );
}

/** The size that all the operands have along `axis`. */
export function commonSize(operands: readonly Operand[], axis: number, pairing: Pairing): Dim {
  const sized = operands.find(({ value }) => value.shape.get(axis) !== null);
  if (sized === undefined) return null;
  for (const operand of operands) requireSameSize(sized, operand, axis, pairing);
  return sized.value.shape.get(axis);
}

export const mostPartitions = (values: readonly AnyTensor[]): number =>
  values.reduce((most, value) => Math.max(most, formOf(value).raggedRank), 0);
export const raggedOrFirst = (values: readonly AnyTensor[]): AnyTensor =>
  values.find((value) => formOf(value).raggedRank > 0) ?? values[0];

export function requireSameRowsAbove(values: readonly AnyTensor[], axis: number, pairing: Pairing): void {
  const [first, ...others] = itemsOf("values", values);
  for (const other of others) requireSameRows(first, other, axis, pairing);
}

export const MATCH_THE_REST = "They must match along every axis before that one, and along each uniform axis after it.";
