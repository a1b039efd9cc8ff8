import { numbersOf } from "../kernels/buffers/storage.ts";
import { intTensor } from "./any-tensor.ts";
import type { Args, Op } from "./op.ts";
import { Tensor, TensorSpec } from "./tensor.ts";
import type { Dim } from "./tensor-shape.ts";
import type { Known, Value } from "./value.ts";
import { mapValues, valuesIn } from "./walk.ts";

/** A trace follows the values of tensors up to this size: enough for shapes, paddings and bounds. */
const MOST_KNOWN_CELLS = 1024;

/** The values of a small number tensor, with null for each that a trace does not know; null if even their count is open. */
export function knownNumbers(tensor: Tensor): Dim[] | null {
  const { placeholder } = tensor;
  if (placeholder === null) return Array.from(numbersOf(tensor.storage));
  const { known } = placeholder;
  if (known !== null)
    return Array.from(numbersOf(known.tensor.storage), (value, at) => (known.mask[at] ? value : null));
  const size = tensor.shape.numElements();
  return size === null || size > MOST_KNOWN_CELLS ? null : new Array<Dim>(size).fill(null);
}

/** The value of a scalar, or null while a trace does not know it. */
export function knownNumber(tensor: Tensor): Dim {
  return knownNumbers(tensor)?.[0] ?? null;
}

function isSmallInteger(spec: unknown): spec is TensorSpec {
  if (!(spec instanceof TensorSpec) || (spec.dtype !== "int32" && spec.dtype !== "int64")) return false;
  return (spec.shape.numElements() ?? Number.POSITIVE_INFINITY) <= MOST_KNOWN_CELLS;
}

function knownOf(values: readonly Dim[], spec: TensorSpec): Known {
  const numbers = values.map((value) => value ?? 0);
  return {
    tensor: intTensor(numbers, spec.dtype, spec.shape.asList() as number[]),
    mask: Uint8Array.from(values, (value) => Number(value !== null)),
  };
}

/** What a trace knows of a value that an op gave inside it, whether symbolic or real. */
export function knownPartOf(value: Value): Known | null {
  if (value.placeholder !== null) return value.placeholder.known;
  if (!isSmallInteger(value.spec)) return null;
  return { tensor: value as Tensor, mask: new Uint8Array((value as Tensor).storage.length).fill(1) };
}

function isFullyKnown({ placeholder }: Value): boolean {
  return placeholder === null || placeholder.known?.mask.includes(0) === false;
}

/** What is known of a value: all of it, part of it, or for a small integer tensor just zeros to stand in. */
function standIn(value: Value): Known {
  return value.placeholder?.known ?? knownOf(knownNumbers(value as Tensor) as Dim[], value.spec as TensorSpec);
}

/** Follows known cells through an op that only moves them, by running it on the stand-ins. */
function carryKnown(op: Op, args: Args, run: (args: Args) => unknown): Known[] | null {
  const carried = op.origin.carried ?? [];
  const followed = Object.entries(args).every(([name, arg]) =>
    valuesIn(arg).every((value) => (carried.includes(name) ? isSmallInteger(value.spec) : isFullyKnown(value))),
  );
  if (!followed) return null;
  const concrete = mapValues(args, (value) => (value.placeholder === null ? value : standIn(value).tensor));
  const result = run(concrete);
  const originsOf = op.origin.prepare(concrete, result, run);
  return valuesIn(result).map((tensor, output) => ({
    tensor: tensor as Tensor,
    mask: Uint8Array.from({ length: (tensor as Tensor).storage.length }, (_, cell) => {
      const [origin] = originsOf(cell, output);
      return origin === undefined ? 1 : standIn(valuesIn(args[origin.param])[origin.item ?? 0]).mask[origin.cell];
    }),
  }));
}

/** What a trace can know of an op's results, one entry for each; null when it knows nothing. */
export function inferKnown(
  op: Op,
  args: Args,
  specs: readonly unknown[],
  run: (args: Args) => unknown,
): Known[] | null {
  if (op.stateful || !specs.every(isSmallInteger)) return null;
  const revealed = op.known?.(args);
  if (revealed) return [knownOf(revealed, specs[0])];
  if (!valuesIn(args).every(isFullyKnown)) return op.origin.carried ? carryKnown(op, args, run) : null;
  const results = valuesIn(run(mapValues(args, (value) => value.placeholder?.known?.tensor ?? value)));
  return results.flatMap((tensor) =>
    tensor instanceof Tensor ? { tensor, mask: new Uint8Array(tensor.storage.length).fill(1) } : [],
  );
}
