import { count, KIND } from "../errors/words.ts";
import { Level } from "../kernels/rows/level.ts";
import { isAnyTensor } from "../values/any-tensor.ts";
import { DynamicShape } from "../values/dynamic-shape.ts";
import { RaggedTensorSpec } from "../values/ragged-tensor.ts";
import { RowPartition } from "../values/row-partition.ts";
import { SparseTensor, SparseTensorSpec } from "../values/sparse-tensor.ts";
import { TensorSpec } from "../values/tensor.ts";
import { TensorShape } from "../values/tensor-shape.ts";
import { TypeSpec } from "../values/type-spec.ts";
import { contrast, kindMismatch, kindText, type Mismatch } from "./mismatch.ts";
import { dtypeMismatch, isClose, levelsMismatch, shapeMismatch, sparseMismatch, tensorMismatch } from "./tensors.ts";

/** The axes of a value that has rows and no cells. */
export function outlineOf(value: unknown): readonly Level[] | undefined {
  if (value instanceof RowPartition) return [Level.uniform(1, value.level.nrows), value.level];
  return value instanceof DynamicShape ? value.levels : undefined;
}

function bytesMismatch(yours: Uint8Array, goal: Uint8Array): Mismatch | null {
  const at = yours.findIndex((byte, offset) => byte !== goal[offset]);
  if (at === -1 && yours.length === goal.length) return null;
  if (at === -1 || at === goal.length) {
    const index = [Math.min(yours.length, goal.length)];
    return contrast("has", count(yours.length, "byte"), goal.length, [{ index }]);
  }
  const hex = (bytes: Uint8Array): string => `0x${bytes[at].toString(16).padStart(2, "0")}`;
  return { clause: `byte ${at} is ${hex(yours)} in yours and ${hex(goal)} in the goal`, spots: [{ index: [at] }] };
}

/** Expects specs of one class. */
function specMismatch(yours: TypeSpec, goal: TypeSpec): Mismatch | null {
  if (yours.equals(goal)) return null;
  const inFull = contrast("is", `\`${yours}\``, `\`${goal}\``);
  if (!(yours instanceof TensorSpec || yours instanceof RaggedTensorSpec || yours instanceof SparseTensorSpec)) {
    return inFull;
  }
  const other = goal as typeof yours;
  return shapeMismatch(yours.shape.dims, other.shape.dims) ?? dtypeMismatch(yours, other) ?? inFull;
}

function isNumeric(value: unknown): value is number | bigint {
  return typeof value === "number" || typeof value === "bigint";
}

/** Two whole numbers must be equal, however large. */
function sameNumbers(yours: number | bigint, goal: number | bigint, tolerance: number): boolean {
  const areWhole = Number.isInteger(Number(yours)) && Number.isInteger(Number(goal));
  return areWhole ? BigInt(yours) === BigInt(goal) : isClose(Number(yours), Number(goal), tolerance);
}

export function leafMismatch(yours: unknown, goal: unknown, tolerance: number): Mismatch | null {
  if (yours === goal) return null;
  if (isNumeric(yours) && isNumeric(goal)) {
    return sameNumbers(yours, goal, tolerance) ? null : contrast("is", yours, goal);
  }
  const areAlike = yours instanceof Object && goal instanceof Object && yours.constructor === goal.constructor;
  if (areAlike) {
    const [mine, theirs] = [outlineOf(yours), outlineOf(goal)];
    if (mine && theirs) return levelsMismatch(mine, theirs);
    if (isAnyTensor(yours)) return tensorMismatch(yours, goal as typeof yours, tolerance);
    if (yours instanceof SparseTensor) return sparseMismatch(yours, goal as SparseTensor, tolerance);
    if (yours instanceof TypeSpec) return specMismatch(yours, goal as TypeSpec);
    if (yours instanceof TensorShape) return shapeMismatch(yours.dims, (goal as TensorShape).dims);
    if (yours instanceof Uint8Array) return bytesMismatch(yours, goal as Uint8Array);
    // Of another language's object, only its text is known.
    if (KIND in yours && String(yours) === String(goal)) return null;
  }
  const text = kindText(yours);
  return text === kindText(goal) ? { clause: `both are ${text}, but not the same one` } : kindMismatch(yours, goal);
}
