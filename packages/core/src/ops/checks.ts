// Checks that many spec rules share.
import { type DType, FLOAT_DTYPES, isFloat, isInteger, NUMBER_DTYPES } from "../dtypes/dtype.ts";
import type { Edit, Mark } from "../errors/diagnosis.ts";
import { type ErrorClass, InvalidArgumentError, ValueError } from "../errors/errors.ts";
import { count, positionsText, series } from "../errors/words.ts";
import { type AnyTensor, isAnyTensor } from "../values/any-tensor.ts";
import { knownNumbers } from "../values/known.ts";
import { RaggedTensor } from "../values/ragged-tensor.ts";
import type { Tensor } from "../values/tensor.ts";
import { type Dim, shapeText, type TensorShape } from "../values/tensor-shape.ts";

/** An argument, or one item of a list argument, with its value. */
export interface Operand<T = AnyTensor> {
  readonly param: string;
  readonly item?: number;
  readonly value: T;
}

export function operandsOf(args: Readonly<Record<string, AnyTensor | null>>): Operand[] {
  const operands: Operand[] = [];
  for (const param in args) if (args[param] !== null) operands.push({ param, value: args[param] });
  return operands;
}

export function itemsOf(param: string, values: readonly AnyTensor[]): Operand[] {
  return values.map((value, item) => ({ param, item, value }));
}

function requireSameSplits(operands: readonly Operand<unknown>[]): void {
  const splitsOf = ({ value }: Operand<unknown>) => value instanceof RaggedTensor && value.spec.rowSplitsDtype;
  const narrow = operands.find((operand) => splitsOf(operand) === "int32");
  const wide = narrow && operands.find((operand) => splitsOf(operand) === "int64");
  if (narrow === undefined || wide === undefined) return;
  const { param, item } = narrow;
  const [label, callee] = ["Use int64 row splits", ".withRowSplitsDtype"];
  throw new ValueError(
    `${operandText(narrow)} has int32 row splits and ${operandText(wide)} has int64 ones, but they must have one dtype.`,
    {
      code: "splits-dtypes-differ",
      path: [param],
      expected: "int64",
      actual: "int32",
      fix: 'Convert it with `withRowSplitsDtype("int64")`.',
    },
    { marks: [{ param, item }], edits: [{ kind: "wrap-argument", label, param, item, callee, args: ["int64"] }] },
  );
}

export function operandText({ param, item }: Operand<unknown>): string {
  return item === undefined ? `\`${param}\`` : `\`${param}[${item}]\``;
}

export function markOf({ param, item }: Operand<unknown>, place: Pick<Mark, "axis" | "index"> = {}): Mark {
  return { param, item, ...place };
}

/** TensorFlow checks ragged arguments in Python and dense ones in a kernel, so one fault has two classes. */
export function classFor(...values: readonly AnyTensor[]): ErrorClass {
  return values.some((value) => value instanceof RaggedTensor) ? ValueError : InvalidArgumentError;
}

/** `axis` counted from 0, among `rank` axes. */
export function resolveAxis(axis: number, rank: number, Refusal: ErrorClass, name = "axis"): number {
  if (axis >= -rank && axis < rank) return axis < 0 ? axis + rank : axis;
  throw new Refusal(
    `\`${name}\` is ${axis}, but there ${rank === 1 ? "is" : "are"} ${count(rank, "axis", "axes")} to choose from.`,
    {
      code: "axis-out-of-range",
      path: [name],
      expected: rank === 0 ? "no axis" : `${-rank} to ${rank - 1}`,
      actual: axis,
      fix: rank === 0 ? "A scalar has no axes." : `Use ${positionsText(rank)}.`,
    },
  );
}

/** Several axes, counted from 0 and sorted, with none named twice. */
export function resolveAxes(axes: readonly number[], rank: number, Refusal: ErrorClass): number[] {
  const resolved = axes.map((axis) => resolveAxis(axis, rank, Refusal)).sort((a, b) => a - b);
  const twice = resolved.find((axis, at) => axis === resolved[at + 1]);
  if (twice === undefined) return resolved;
  throw new InvalidArgumentError(`\`axis\` names axis ${twice} twice.`, {
    code: "axis-repeated",
    path: ["axis"],
    axis: twice,
    fix: "Name each axis once.",
  });
}

/** The sizes of a tensor whose rank an op cannot do without. */
export function rankedDims(value: { shape: TensorShape }, name: string): readonly Dim[] {
  if (value.shape.dims !== null) return value.shape.dims;
  throw new ValueError(`The rank of \`${name}\` is not known here, and this op needs it.`, {
    code: "unknown-rank",
    path: [name],
    fix: "Declare it with `tf.ensureShape`.",
  });
}

/** Refuses a known rank outside `least` to `most`. */
export function requireRank(value: AnyTensor, name: string, least: number, most: number, Refusal: ErrorClass): void {
  const { rank, dims } = value.shape;
  if (rank === null || (rank >= least && rank <= most)) return;
  const bound = rank < least ? least : most;
  const expected = `${least === most ? "" : rank < least ? "at least " : "at most "}${count(bound, "axis", "axes")}`;
  throw new Refusal(
    `\`${name}\` must have ${expected}, but its shape is ${shapeText(dims)}.`,
    {
      code: "wrong-rank",
      path: [name],
      expected,
      actual: count(rank, "axis", "axes"),
      fix:
        rank < least
          ? "Wrap it in a list, or add an axis with `tf.expandDims`."
          : name === "serialized" && most === 0
            ? "It takes one string: call it before `batch`, or on each with `tf.mapFn`."
            : "Pick one row, or use `tf.reshape`.",
    },
    { marks: [{ param: name }] },
  );
}

function castEdit({ param, item }: Operand<unknown>, dtype: DType): Edit {
  return { kind: "wrap-argument", label: `Cast to ${dtype}`, param, item, callee: "cast", args: [dtype] };
}

function dtypesText(allowed: readonly DType[]): string {
  if (allowed === NUMBER_DTYPES) return "numbers";
  return allowed === FLOAT_DTYPES ? "floats" : series(allowed, "or");
}

export function requireDtype(
  operand: Operand<{ dtype: DType }>,
  allowed: readonly DType[],
  Refusal: ErrorClass = InvalidArgumentError,
): void {
  const { dtype } = operand.value;
  if (allowed.includes(dtype)) return;
  const target = (["int32", "int64", "float32", "bool"] as const).find((candidate) => allowed.includes(candidate));
  const castable = dtype !== "string" && target !== undefined;
  const parse =
    target === undefined
      ? "Write numbers as text with `tf.strings.asString`."
      : "Read numbers from text with `tf.strings.toNumber`.";
  throw new Refusal(
    `${operandText(operand)} is ${dtype}, but this op works only on ${dtypesText(allowed)}.`,
    {
      code: "wrong-dtype",
      path: [operand.param],
      expected: dtypesText(allowed),
      actual: dtype,
      fix: castable ? `Convert it with \`tf.cast(${operand.param}, "${target}")\`.` : parse,
    },
    { marks: [markOf(operand)], edits: castable ? [castEdit(operand, target)] : [] },
  );
}

/** For the ops that move cells, but that TensorFlow lacks for variants. */
export function refuseBoxes(operand: Operand, Refusal: ErrorClass = InvalidArgumentError): void {
  if (operand.value.dtype !== "variant") return;
  throw new Refusal(
    `${operandText(operand)} holds variants, and TensorFlow has no such op for them.`,
    {
      code: "wrong-dtype",
      path: [operand.param],
      actual: "variant",
      fix: "Rearrange boxes with `tf.reshape`, `tf.gather`, `tf.stack` or a slice.",
    },
    { marks: [markOf(operand)] },
  );
}

const isEmpty = (value: unknown): boolean =>
  isAnyTensor(value) && value.placeholder === null && value.tree.storage.length === 0;

/** The dtype that all the operands have. TensorFlow never converts one to another by itself. */
export function requireSameDtype(
  operands: readonly Operand<{ dtype: DType }>[],
  Refusal: ErrorClass = InvalidArgumentError,
): DType {
  requireSameSplits(operands);
  const [first] = operands;
  const odd = operands.find(({ value }) => value.dtype !== first.value.dtype);
  if (odd === undefined) return first.value.dtype;
  const [expected, actual] = [first.value.dtype, odd.value.dtype];
  const oddIsWider = isFloat(actual)
    ? expected !== "float64"
    : isInteger(actual) && (expected === "bool" || (actual === "int64" && isInteger(expected)));
  const [narrow, dtype] = oddIsWider ? [first, actual] : [odd, expected];
  const castable = expected !== "string" && actual !== "string";
  const empty = [first, odd].find(({ value }) => value.dtype === "float32" && isEmpty(value));
  const note = empty
    ? ` ${operandText(empty)} has no values, and an empty list is float32 unless it is given a \`dtype\`.`
    : "";
  // Users call their own variables x and y too, and not always in this order.
  const sides =
    first.param === "x" && odd.param === "y" ? ["The left side", "the right side"] : [first, odd].map(operandText);
  throw new Refusal(
    `${sides[0]} is ${expected} and ${sides[1]} is ${actual}, but they must have one dtype.${note}`,
    {
      code: "dtypes-differ",
      path: [narrow.param],
      expected: dtype,
      actual: narrow.value.dtype,
      fix: castable
        ? `Convert the ${narrow.value.dtype} one to ${dtype} with \`tf.cast\`.`
        : "Convert one with `tf.strings.toNumber` or `tf.strings.asString`.",
    },
    { marks: [markOf(first), markOf(odd)], edits: castable ? [castEdit(narrow, dtype)] : [] },
  );
}

/** Counts, such as sizes or multiples, as far as they are known. None may be negative. */
export function knownCounts(value: Tensor, name: string, Refusal: ErrorClass = InvalidArgumentError): Dim[] | null {
  const counts = knownNumbers(value);
  const at = counts?.findIndex((size) => size !== null && size < 0) ?? -1;
  if (at === -1) return counts;
  const [actual, index] = [counts?.[at] as number, value.shape.rank === 1 ? [at] : []];
  throw new Refusal(
    `\`${name}\` holds ${actual}, but a count cannot be negative.`,
    {
      code: "negative-count",
      path: [name, ...index],
      expected: "at least 0",
      actual,
      fix: name === "paddings" ? "Padding never cuts, so slice what is too long first." : "Use 0 or more.",
    },
    { marks: [{ param: name, index }] },
  );
}

/** `actual`, if it is at least `least`. `alternative` goes on the fix, as in ", or -1 for all". */
export function requireAtLeast(
  actual: number,
  name: string,
  least: number,
  Refusal: ErrorClass,
  alternative = "",
): number {
  if (actual >= least) return actual;
  throw new Refusal(
    `\`${name}\` is ${actual}, but it must be at least ${least}.`,
    {
      code: "count-too-small",
      path: [name],
      expected: `at least ${least}`,
      actual,
      fix: `Use ${least} or more${alternative}.`,
    },
    { marks: [{ param: name }] },
  );
}
