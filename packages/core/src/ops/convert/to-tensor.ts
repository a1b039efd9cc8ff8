import { type DType, isComplex, isNumber } from "../../dtypes/dtype.ts";
import type { Edit } from "../../errors/diagnosis.ts";
import { ValueError } from "../../errors/errors.ts";
import { checkDepth } from "../../errors/limits.ts";
import { count, kindOf, rowText } from "../../errors/words.ts";
import type { Storage } from "../../kernels/buffers/storage.ts";
import { indexOfItem } from "../../kernels/rows/level.ts";
import { opNamed } from "../../values/define.ts";
import { dispatch } from "../../values/dispatch.ts";
import { RaggedTensor } from "../../values/ragged-tensor.ts";
import { Readable } from "../../values/readable.ts";
import { SparseTensor } from "../../values/sparse-tensor.ts";
import { makeTensor, Tensor } from "../../values/tensor.ts";
import { TensorShape } from "../../values/tensor-shape.ts";
import { Value } from "../../values/value.ts";
import { backingOfAll, convertBacking, dtypeOfBacking } from "./arrays.ts";
import { firstUnevenRow, type Lists, listEvidence, scanLists, standsForTensor } from "./lists.ts";
import { tensorInConstant } from "./plain-values.ts";
import { checkFits, fits, inferDtype, refuseBeyondInt64, refuseOverflow } from "./scalars.ts";
import { storeScalars } from "./store-scalars.ts";

/** How a literal, or a list that holds tensors, gets its dtype. A tensor on its own always keeps the one it has. */
export interface Wanted {
  /** The literal must become this. */
  readonly dtype?: DType | null;
  /** The literal becomes this if it can. */
  readonly hint?: DType | null;
  /** Whether the call would work as `tf.ragged.constant`, so that uneven lists can be offered that. */
  readonly couldBeRagged?: boolean;
  /** Whether the tensors in a list keep their dtype too. */
  readonly keepsTensors?: boolean;
  /** Whether a list of another language's arrays keeps their dtype, as it does in a dataset. */
  readonly keepsArrays?: boolean;
  /** Whether tensors in a list are refused. */
  readonly plain?: boolean;
  /** Whether a refusal of one value names the parameter. */
  readonly named?: boolean;
}

function takesHint(inferred: DType | null, hint: Wanted["hint"]): hint is DType {
  return !!hint && fits(inferred, hint) && (inferred !== "bool" || hint === "bool");
}

function chosenFor(inferred: DType, { dtype, hint }: Wanted): DType {
  return dtype ?? (takesHint(inferred, hint) ? hint : inferred);
}

export function storeLists(lists: Lists, { dtype, hint }: Wanted): { dtype: DType; storage: Storage } {
  const inferred = inferDtype(lists);
  if (dtype && !fits(inferred, dtype)) checkFits(lists, dtype);
  const hinted = takesHint(inferred, hint);
  const chosen = dtype ?? (hinted ? hint : (inferred ?? "float32"));
  if (!dtype && !hinted && inferred === "uint64") refuseBeyondInt64(lists);
  const storage = storeScalars(lists, chosen);
  if (chosen === "float32" && !dtype && !hinted) refuseOverflow(lists, storage as Float32Array);
  return { dtype: chosen, storage };
}

/** The size of `axis`, which must be the same in every list. */
export function uniformSize({ levels, source }: Lists, axis: number, fix: string, edits: Edit[] = []): number {
  const level = levels[axis];
  const row = firstUnevenRow(level);
  if (row === -1) return level.rowLength(0);
  const [like, at] = [0, row].map((item) => indexOfItem(levels, axis, item));
  const [expected, actual] = [level.rowLength(0), level.rowLength(row)];
  throw new ValueError(
    `These lists are not rectangular: along axis ${axis}, ${rowText(at)} has ${count(actual, "item")} where ${rowText(like)} has ${expected}.`,
    { code: "not-rectangular", path: at, axis, row, expected, actual, fix },
    { ...listEvidence(source, at, like), edits },
  );
}

function fixForOther(value: Value): string {
  return value[Symbol.toStringTag].endsWith("Dataset")
    ? "Use its elements, in a `map` or a loop, or join them with `batch` and `getSingleElement`."
    : "Pass one of the tensors inside it. Several such values make no tensor: use one whose fields have a row for each.";
}

function notDense(value: Value, name: string): ValueError {
  const callee = value instanceof RaggedTensor ? ".toTensor" : value instanceof SparseTensor ? "sparse.toDense" : null;
  const spelled = callee === ".toTensor" ? "toTensor()" : `tf.${callee}`;
  const rowwise = value instanceof RaggedTensor ? ", or work on its `flatValues`" : "";
  return new ValueError(
    `\`${name}\` must be a dense tensor, but it is ${kindOf(value)}.`,
    {
      code: "not-dense",
      path: [name],
      expected: "Tensor",
      actual: value[Symbol.toStringTag],
      fix: callee === null ? fixForOther(value) : `Fill in its missing cells with \`${spelled}\`${rowwise}.`,
    },
    {
      marks: [{ param: name }],
      edits: callee === null ? [] : [{ kind: "wrap-argument", label: `Use \`${spelled}\``, param: name, callee }],
    },
  );
}

function firstTensorIn(value: unknown, depth = 0): Value | Readable | undefined {
  checkDepth(depth);
  if (!Array.isArray(value)) return standsForTensor(value) ? value : undefined;
  for (const item of value) {
    const found = firstTensorIn(item, depth + 1);
    if (found !== undefined) return found;
  }
  return undefined;
}

function castTensorsIn(value: unknown, dtype: DType, name: string, depth = 0): unknown {
  checkDepth(depth);
  if (Array.isArray(value)) return value.map((item) => castTensorsIn(item, dtype, name, depth + 1));
  return standsForTensor(value) ? dispatch(opNamed("cast"), [toDense(value, name), dtype]) : value;
}

/**
 * A list with tensors inside becomes a `stack`, so that `[2, n]` works where `n` is symbolic. As in TensorFlow, they
 * are all cast to the wanted dtype, but only if the first one lacks it.
 */
function pack(items: readonly unknown[], name: string, wanted: Wanted, depth: number): Tensor {
  checkDepth(depth);
  const first = firstTensorIn(items);
  if (first instanceof RaggedTensor) {
    throw new ValueError(`\`${name}\` is a list that holds a \`RaggedTensor\`, so it makes no dense tensor.`, {
      code: "not-dense",
      path: [name],
      fix: "Join the items with `tf.ragged.stack`, or make each one dense with `toTensor()`.",
    });
  }
  const { dtype } = toDense(first, name);
  // JavaScript has no complex numbers, so Python's arrive as tensors.
  if (wanted.plain && !isComplex(dtype)) throw tensorInConstant(items, name, "Join tensors with `tf.stack`.");
  const target = (wanted.keepsTensors || wanted.plain ? null : (wanted.dtype ?? wanted.hint)) ?? dtype;
  if (target !== dtype && [target, dtype].every((each) => isNumber(each) || each === "bool"))
    return pack(castTensorsIn(items, target, name) as unknown[], name, {}, depth);
  const parts = items.map((item) => toDense(item, name, { dtype, keepsTensors: true }, depth + 1));
  return dispatch(opNamed("stack"), [parts]) as Tensor;
}

/** Converts a literal to a dense tensor, and passes a dense tensor on. `name` is the parameter, for errors. */
export function toDense(value: unknown, name: string, wanted: Wanted = {}, depth = 0): Tensor {
  if (value instanceof Tensor) return value;
  if (value instanceof Readable) return toDense(value.read(), name);
  if (value instanceof Value) throw notDense(value, name);
  const backing = backingOfAll(value);
  const converted =
    backing &&
    convertBacking(
      backing,
      chosenFor(wanted.keepsArrays ? backing.dtype : dtypeOfBacking(backing, value), wanted),
      value,
      wanted.named ? name : undefined,
    );
  if (converted) return converted;
  const lists = scanLists(value instanceof TensorShape ? value.asList() : value);
  if (lists === null) return pack(value as unknown[], name, wanted, depth);
  const label = "Use `tf.ragged.constant`";
  const edits: Edit[] = wanted.couldBeRagged ? [{ kind: "replace-callee", label, callee: "ragged.constant" }] : [];
  const dims = lists.levels.map((_, axis) =>
    uniformSize(lists, axis, `${label} for rows of different lengths.`, edits),
  );
  const { dtype, storage } = storeLists(wanted.named ? { ...lists, name } : lists, wanted);
  return makeTensor(dtype, dims, storage);
}

export function toAny(value: unknown, name: string, wanted: Wanted = {}): Tensor | RaggedTensor {
  return value instanceof RaggedTensor ? value : toDense(value, name, wanted);
}
