// Checks that two operands have the same sizes, or the same rows, along the axes where an op pairs them up.
import type { Diagnosis, Edit } from "../../errors/diagnosis.ts";
import { type ErrorClass, InvalidArgumentError } from "../../errors/errors.ts";
import { count, rowText } from "../../errors/words.ts";
import { indexOfItem } from "../../kernels/rows/level.ts";
import { markOf, type Operand, operandText } from "../checks.ts";

/** Who needs the agreement, and why. */
export interface Pairing {
  /** Completes "Cannot …". */
  readonly action: string;
  readonly fix: string;
  readonly edits?: readonly Edit[];
}

/** `a` has `expected` items where `b` has `actual`: along all of `axis`, or only in the row at `index`. */
export function sizesDiffer(
  [a, b]: readonly [Operand, Operand],
  found: { axis: number; expected: number; actual: number; index?: number[]; otherAxis?: number },
  { action, fix, edits }: Pairing,
  Refusal: ErrorClass = InvalidArgumentError,
): Error {
  const { axis, expected, actual, index, otherAxis = axis } = found;
  const sizes =
    index === undefined
      ? `${operandText(a)} has size ${expected} and ${operandText(b)} has ${actual}`
      : `${rowText(index)} has ${count(expected, "item")} in ${operandText(a)} and ${actual} in ${operandText(b)}`;
  const diagnosis: Diagnosis = {
    code: index === undefined ? "sizes-differ" : "row-lengths-differ",
    axis,
    row: index?.at(-1),
    expected,
    actual,
    fix,
  };
  return new Refusal(`Cannot ${action}: along axis ${axis}, ${sizes}.`, diagnosis, {
    marks: [markOf(a, { axis, index }), markOf(b, { axis: otherAxis, index })],
    edits,
  });
}

/** Compares what the static shapes know of `axis`. */
export function requireSameSize(a: Operand, b: Operand, axis: number, pairing: Pairing, Refusal?: ErrorClass): void {
  const [expected, actual] = [a.value.shape.get(axis), b.value.shape.get(axis)];
  if (expected === null || actual === null || expected === actual) return;
  throw sizesDiffer([a, b], { axis, expected, actual }, pairing, Refusal);
}

/** Compares every row along the first `depth` axes. */
export function requireSameRows(a: Operand, b: Operand, depth: number, pairing: Pairing): void {
  const [mine, theirs] = [a.value.tree.levels, b.value.tree.levels];
  for (let axis = 0; axis < depth; axis++) {
    requireSameSize(a, b, axis, pairing);
    const row = mine[axis].firstDifference(theirs[axis]);
    if (row === -1) continue;
    const [expected, actual] = [mine[axis].rowLength(row), theirs[axis].rowLength(row)];
    throw sizesDiffer([a, b], { axis, expected, actual, index: indexOfItem(mine, axis, row) }, pairing);
  }
}
