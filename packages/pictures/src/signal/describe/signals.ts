// A value seen as lines or heat maps, judged by shape, dtype and key.
import { abs } from "@rowsplit/core";
import { type AnyTensor, isComplex, type Padding, paddingOf, unrecorded } from "@rowsplit/core/internal";
import { sum } from "d3-array";
import { blockAt, firstDims, holdsNumbers, isRegular, markPadded } from "../../shared/describe/block.ts";
import { KEYS, named } from "../../shared/describe/key-words.ts";
import { tensorOf } from "../../shared/describe/tensor-of.ts";
import type { Index } from "../../shared/view/paths.ts";
import type { Region } from "../../shared/view/region.ts";
import { type Plot, SIGNAL_LIMITS, type SignalView } from "../schema.ts";
import { pool } from "./pool.ts";

const isOtherKey = (key: string | undefined) => KEYS.records(key) || KEYS.mask(key) || isLabelKey(key);
const isLabelKey = named("label target");

/** Fewer values along an axis can be read as numbers. */
const [LONG, WIDE] = [64, 16];

export interface Signals {
  readonly tensor: AnyTensor;
  readonly isBest: boolean;
  /** How many numbers the index of one vector or matrix has. */
  readonly depth: number;
  readonly rank: 1 | 2;
}

/** One-hot labels and probabilities: each row is one example, and adds up to 1. */
function holdsShares(tensor: AnyTensor, row: Index, dims: readonly number[]): boolean {
  if (dims.length !== 2 || dims[1] === 1 || dims[1] >= WIDE || !holdsNumbers(tensor)) return false;
  const total = (at: number) => sum(blockAt(tensor, [...row, at])?.values ?? []);
  return [0, dims[0] >> 1, dims[0] - 1].every((at) => Math.abs(total(at) - 1) < 1e-3);
}

export function signalsOf(value: unknown, key: string | undefined, row: Index = []): Signals | undefined {
  const tensor = tensorOf(value);
  if (tensor === undefined || !(holdsNumbers(tensor) || isComplex(tensor.dtype))) return undefined;
  const all = firstDims(tensor, row);
  // A spectrogram often has a last axis of 1, for the convolutions that follow.
  const dims = all.length > 2 && all.at(-1) === 1 ? all.slice(0, -1) : all;
  if (dims.length === 0 || dims.includes(0)) return undefined;
  // The rows of a colour image are no signals.
  if (dims.length > 2 && (tensor.dtype === "uint8" || (dims.length > 3 && dims.at(-1) === 3))) return undefined;
  const outer = dims.slice(2).map(() => 0);
  const [short, long] = [Math.min(...dims.slice(-2)), Math.max(...dims.slice(-2))];
  if (long < WIDE || !isRegular(tensor, [...row, ...outer])) return undefined;
  const isMeasured = /float|complex|^int16/.test(tensor.dtype) && outer.length === 0 && !isOtherKey(key);
  const isLarge = long >= LONG || (dims.length > 1 && short >= WIDE && long > WIDE);
  if (!isLarge && !KEYS.signal(key) && long < 2 * WIDE) return undefined;
  const isBest = (isMeasured && isLarge && !holdsShares(tensor, row, dims)) || (KEYS.signal(key) && !isOtherKey(key));
  return { tensor, isBest, depth: row.length + outer.length, rank: dims.length === 1 ? 1 : 2 };
}

const magnitudes = new WeakMap<AnyTensor, AnyTensor>();

export function realOf(tensor: AnyTensor): AnyTensor {
  if (!isComplex(tensor.dtype)) return tensor;
  if (!magnitudes.has(tensor))
    magnitudes.set(
      tensor,
      unrecorded(() => abs(tensor)),
    );
  return magnitudes.get(tensor) as AnyTensor;
}

/** One vector or matrix, turned so that lines run along its rows. Undefined if it is empty or its rows differ. */
export function matrixAt({ tensor, rank }: Signals, slice: Index, padding: Padding | undefined = paddingOf(tensor)) {
  const block = blockAt(realOf(tensor), slice);
  if (!block?.values.length) return undefined;
  const [first, second = 1] = block.dims;
  const isLines = (time: number, lines: number) => lines <= SIGNAL_LIMITS.lines && time >= 4 * lines;
  const isTransposed = !isLines(first, second) && isLines(second, first);
  const form: Plot["form"] = rank === 1 || isTransposed || isLines(first, second) ? "lines" : "heat";
  const axes: SignalView["axes"] = rank === 1 ? "vector" : isTransposed ? "transposed" : "matrix";
  return {
    form,
    axes,
    sizes: isTransposed ? [second, first] : [first, second],
    plot(region: Region, most: { rows: number; columns: number }): Plot {
      const [rows, columns] = [Math.min(most.rows, region.rows.size), Math.min(most.columns, region.columns.size)];
      const pooled = pool(block.values, isTransposed ? [1, second] : [second, 1], region, rows, columns);
      const placeOf = (row: number, column: number) => (isTransposed ? [column, row] : [row, column].slice(0, rank));
      if (padding)
        markPadded(pooled.marks, columns, region, (row, column) => padding([...slice, ...placeOf(row, column)]));
      return { form, region, rows, columns, ...pooled };
    },
  };
}
