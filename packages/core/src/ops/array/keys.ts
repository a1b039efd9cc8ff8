// The keys of `x.get(...)`: Python's indexing, spelled for JavaScript.

import { isInteger } from "../../dtypes/dtype.ts";
import { untypedInteger } from "../../dtypes/typed-number.ts";
import { InvalidArgumentError, WrongTypeError } from "../../errors/errors.ts";
import { indexed, sliceKey, terms } from "../../errors/language.ts";
import { kindOf, quote } from "../../errors/words.ts";
import type { AnyTensor } from "../../values/any-tensor.ts";
import { knownNumber } from "../../values/known.ts";
import type { Param } from "../../values/op.ts";
import { checkOptions, isPlainObject } from "../../values/options.ts";
import { RaggedTensor } from "../../values/ragged-tensor.ts";
import { Readable } from "../../values/readable.ts";
import { parseSlice, type Slice } from "../../values/slice.ts";
import { Tensor } from "../../values/tensor.ts";
import type { Dim } from "../../values/tensor-shape.ts";

type Position = number | Tensor;

/**
 * One part of an index: a position, a slice such as `"1:"` or `"::-1"`, `"..."` for all the axes between,
 * or null for a new axis. A slice with computed bounds is `{ start, stop, step }`.
 */
export type IndexKey =
  Position | string | null | { start?: Position | null; stop?: Position | null; step?: Position | null };

export const NEW_AXIS = "new-axis";
const ELLIPSIS = "...";
export const EVERYTHING: Slice = { start: null, stop: null, step: null };

export type Key = Position | Slice<Position> | typeof NEW_AXIS | typeof ELLIPSIS;
/** A key that consumes one axis. */
export type AxisKey = Position | Slice<Position>;

export const isSlice = (key: Key): key is Slice<Position> => isPlainObject(key);
export const isEverything = (key: Key): boolean =>
  isSlice(key) && key.start === null && key.stop === null && key.step === null;
export const positionOf = (key: Position): Dim => (key instanceof Tensor ? knownNumber(key) : key);

/** The slice with plain numbers, or null while a trace does not know one of its bounds. */
export function knownSlice(slice: Slice<Position>): Slice | null {
  const given = [slice.start, slice.stop, slice.step];
  const [start, stop, step] = given.map((bound) => (bound === null ? null : positionOf(bound)));
  if (step === 0) {
    throw new InvalidArgumentError("A slice cannot have a step of 0.", {
      code: "zero-step",
      fix: "Use 1 to go forward or -1 to go back.",
    });
  }
  return [start, stop, step].some((bound, at) => bound === null && given[at] !== null) ? null : { start, stop, step };
}

function toPosition(given: unknown): Position {
  const value = given instanceof Readable ? given.read() : untypedInteger(given);
  if (Number.isInteger(value)) return value as number;
  if (typeof value === "bigint") return Number(value);
  if (value instanceof Tensor && isInteger(value.dtype) && (value.shape.rank ?? 0) === 0) return value;
  const several = Array.isArray(value) || value instanceof Tensor;
  if (value instanceof RaggedTensor) {
    throw new WrongTypeError("An index cannot be a `RaggedTensor`.", {
      code: "bad-index",
      fix: `Use \`${value.dtype === "bool" ? "tf.ragged.booleanMask" : "tf.gather"}\`.`,
    });
  }
  throw new WrongTypeError(`An index cannot be ${kindOf(value)}.`, {
    code: "bad-index",
    actual: kindOf(value),
    fix: several
      ? `Pass one whole number for each axis, as in ${indexed("x", 1, 2)}. To pick several rows, use \`tf.gather\` or \`tf.booleanMask\`.`
      : `Use a whole number, a slice such as ${sliceKey("1:3")}, ${sliceKey("...")}, or \`null\` for a new axis.`,
  });
}

/** A name as an index shows that the tensor was taken for a dict, most often a record that is not parsed yet. */
export function refuseNamedKey(tensor: AnyTensor, name: string): never {
  const parse = `If it is a serialized \`Example\`, parse it first, with \`tf.io.parseExample\` and a spec for ${quote(name)}.`;
  throw new WrongTypeError(
    `There is no key ${quote(name)} here: this is a tensor of ${tensor.dtype === "string" ? "bytes" : tensor.dtype}, and not ${terms.aDict}.`,
    {
      code: "bad-index",
      actual: kindOf(name),
      fix: tensor.dtype === "string" ? parse : `Index it by position, or with a slice such as ${sliceKey("1:3")}.`,
    },
  );
}

export const key: Param<Key> = {
  convert(value, _, { self }) {
    if (typeof value === "string" && /^\p{L}/u.test(value)) refuseNamedKey(self as AnyTensor, value);
    if (value === null) return NEW_AXIS;
    if (value === ELLIPSIS) return ELLIPSIS;
    if (!isPlainObject(value)) return (typeof value === "string" && parseSlice(value)) || toPosition(value);
    checkOptions("get", value, ["start", "stop", "step"]);
    const [start, stop, step] = [value.start, value.stop, value.step].map((bound) =>
      (bound ?? null) === null ? null : toPosition(bound),
    );
    return { start, stop, step };
  },
};

/** The keys with `...` spelled out. Where the rank is unknown and `...` is not last, null. */
export function expandKeys(keys: readonly Key[], rank: Dim): (AxisKey | typeof NEW_AXIS)[] | null {
  const at = keys.indexOf(ELLIPSIS);
  if (at !== keys.lastIndexOf(ELLIPSIS)) {
    throw new InvalidArgumentError(`An index can hold ${sliceKey("...")} only once.`, {
      code: "two-ellipses",
      fix: `Write the other axes as ${sliceKey(":")}.`,
    });
  }
  if (at === -1) return keys as AxisKey[];
  if (rank === null && at < keys.length - 1) return null;
  const spare = (rank ?? 0) - keys.filter((item) => item !== NEW_AXIS && item !== ELLIPSIS).length;
  return keys.toSpliced(at, 1, ...new Array<Slice>(Math.max(0, spare)).fill(EVERYTHING)) as AxisKey[];
}
