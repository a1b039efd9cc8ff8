import { type ErrorClass, InvalidArgumentError, ValueError } from "../../errors/errors.ts";
import { count } from "../../errors/words.ts";
import { itemsAt } from "../../kernels/rows/level.ts";
import { joinAcross } from "../../kernels/strings/join.ts";
import { bytesOf } from "../../kernels/strings/text.ts";
import { type AnySpec, type AnyTensor, build, formOf, isAnyTensor, specLike } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import type { AnyTensorLike, TensorLike } from "../../values/literal.ts";
import type { Param } from "../../values/op.ts";
import { RaggedTensor } from "../../values/ragged-tensor.ts";
import { denseSpec, type Tensor } from "../../values/tensor.ts";
import { type Dim, shapeText, TensorShape } from "../../values/tensor-shape.ts";
import { requireSameRows } from "../array/agreement.ts";
import { itemsOf, markOf, type Operand, operandText, requireDtype } from "../checks.ts";
import * as p from "../params.ts";
import { stringsOf } from "./cells.ts";
import { fixedText, strings, type Text } from "./params.ts";

const NO_BROADCAST =
  "`join` stretches only single strings. Give the others one shape, with `tf.broadcastTo` or `tf.tile`.";

/** A list of string tensors. One tensor whose rows are dense stands for the list of those. */
const parts: Param<AnyTensor[]> = {
  convert(value, name, written) {
    const nrows = isAnyTensor(value) && formOf(value).raggedRank < 2 ? value.shape.dims?.[0] : null;
    const list =
      typeof nrows === "number" ? Array.from({ length: nrows }, (_, row) => (value as AnyTensor).get(row)) : value;
    if (Array.isArray(list)) return p.listOf(strings).convert(list, name, written);
    throw p.wrongKind(name, "a list of tensors", value, "To join the strings within one tensor, use `reduceJoin`.");
  },
};

const isRagged = ({ value }: Operand): boolean => value instanceof RaggedTensor;

/** The operands that are not single strings, led by the one whose layout the result takes. */
function shapedOperands(inputs: readonly AnyTensor[]): Operand[] {
  const shaped = itemsOf("inputs", inputs).filter(({ value }) => value.shape.rank !== 0);
  return [...shaped.filter(isRagged), ...shaped.filter((operand) => !isRagged(operand))];
}

function clash(Refusal: ErrorClass, first: Operand, other: Operand, [expected, actual]: string[], fix: string): Error {
  return new Refusal(
    `Cannot join these: ${operandText(first)} has ${expected}, and ${operandText(other)} has ${actual}.`,
    { code: "join-layouts-differ", path: ["inputs", other.item as number], expected, actual, fix },
    { marks: [markOf(first), markOf(other)] },
  );
}

/** The shape of the flat values, which are what is joined. A dense tensor is its own. */
function flatShape({ value }: Operand): TensorShape {
  const { dims, raggedRank } = formOf(value);
  if (raggedRank === 0 || dims === null) return value.shape;
  const nvals = value.placeholder === null ? itemsAt(value.tree.levels, raggedRank + 1) : null;
  return new TensorShape([nvals, ...dims.slice(raggedRank + 1)]);
}

function checkPartitionKinds(first: Operand, other: Operand): void {
  const forms = [formOf(first.value), formOf(other.value)];
  if (forms[0].raggedRank !== forms[1].raggedRank) {
    const found = forms.map(({ raggedRank }) => count(raggedRank, "ragged axis", "ragged axes"));
    throw clash(ValueError, first, other, found, NO_BROADCAST);
  }
  if (forms[0].splitsDtype === forms[1].splitsDtype) return;
  const found = forms.map(({ splitsDtype }) => `${splitsDtype} row splits`);
  throw clash(ValueError, first, other, found, "Convert one with `withRowSplitsDtype`.");
}

function checkSameRows(first: Operand, other: Operand): void {
  const pairing = { action: "join these", fix: NO_BROADCAST };
  // TensorFlow compares the numbers of rows and values in Python, before a kernel looks at the splits.
  const [mine, theirs] = [first.value.tree.levels, other.value.tree.levels];
  const depth = formOf(first.value).raggedRank + 1;
  const sizesAgree = mine.slice(0, depth).every((level, axis) => level.nvals === theirs[axis].nvals);
  try {
    requireSameRows(first, other, depth, pairing);
  } catch (error) {
    if (sizesAgree || !(error instanceof InvalidArgumentError)) throw error;
    throw new ValueError(error.problem, error.diagnosis, error.exhibits);
  }
}

function joinedSpec(inputs: readonly AnyTensor[]): AnySpec {
  for (const operand of itemsOf("inputs", inputs)) requireDtype(operand, ["string"]);
  const [first, ...others] = shapedOperands(inputs);
  if (first === undefined) return denseSpec([], "string");
  for (const other of others.filter(isRagged)) {
    checkPartitionKinds(first, other);
    if (first.value.placeholder === null && other.value.placeholder === null) checkSameRows(first, other);
  }
  let flat = flatShape(first);
  for (const other of others) {
    if (!flat.isCompatibleWith(flatShape(other))) {
      const found = [first, other].map(
        (operand) => `${isRagged(operand) ? "flat values of " : ""}shape ${shapeText(flatShape(operand).dims)}`,
      );
      throw clash(InvalidArgumentError, first, other, found, NO_BROADCAST);
    }
    flat = flat.mergeWith(flatShape(other));
  }
  const { dims, raggedRank } = formOf(first.value);
  if (raggedRank === 0) return denseSpec(flat.dims, "string");
  const inner: readonly Dim[] = flat.dims?.slice(1) ?? [];
  return specLike(first.value, { dims: dims && [...dims.slice(0, raggedRank + 1), ...inner] });
}

/**
 * Joins several string tensors cell by cell. They must have one shape, except that a single string goes with every
 * cell. To join the strings within one tensor, use `reduceJoin`.
 * @example tf.strings.join([["a", "b"], "x"], { separator: "-" }) // ["a-x", "b-x"]
 */
export const join: <T extends AnyTensor | readonly AnyTensorLike[]>(
  inputs: T,
  options?: { separator?: Text },
) => T extends TensorLike | RaggedTensor ? Tensor : RaggedTensor = defineOp({
  name: "strings.join",
  params: { inputs: parts },
  options: { separator: p.withDefault(fixedText, "") },
  spec: ({ inputs }) => joinedSpec(inputs),
  run({ inputs, separator }, spec) {
    const levels = shapedOperands(inputs)[0]?.value.tree.levels ?? [];
    const storage = joinAcross(inputs.map(stringsOf), itemsAt(levels, levels.length), bytesOf(separator));
    return build(spec, { levels, storage });
  },
  origin: {
    kind: "combined",
    prepare:
      ({ inputs }) =>
      (cell) =>
        inputs.map(({ shape }, item) => ({ param: "inputs", item, cell: shape.rank === 0 ? 0 : cell })),
  },
});
