import { type DType, isFloat, isWideInteger } from "../../dtypes/dtype.ts";
import { castStorage } from "../buffers/cast.ts";
import { eachOf } from "../buffers/copy.ts";
import { copyRuns } from "../buffers/copy-runs.ts";
import { allocate, holdsBigints, type Storage, type TypedArray } from "../buffers/storage.ts";
import { type Sources, stretch } from "../rows/broadcast.ts";
import { type CellMap, writeCells } from "../rows/cell-map.ts";
import { BLOCK, blocksFor, CELLS, DOUBLES, load, store } from "./blocks.ts";

/** One function of numbers, in the forms that dtypes need. `float` serves any dtype but int64 that has no other. */
export interface Forms<OfDoubles, OfInt64s> {
  readonly float: OfDoubles;
  /** Where an intermediate result must be rounded too. */
  readonly float32?: OfDoubles;
  /** For integers of up to 32 bits. */
  readonly int?: OfDoubles;
  readonly int64?: OfInt64s;
  /** Where the sign matters, so that the form for int64 would be wrong. */
  readonly uint64?: OfInt64s;
}

/** The form for `dtype`, typed to go with `blocksFor`. */
export function formFor<Form>(forms: Forms<Form, unknown>, dtype: DType): Form {
  if (dtype === "int64") return forms.int64 as Form;
  if (dtype === "uint64") return (forms.uint64 ?? forms.int64) as Form;
  return (dtype === "float64" ? undefined : isFloat(dtype) ? forms.float32 : forms.int) ?? forms.float;
}

/** Replaces the first `n` values of the first block with the results. The second holds the other operand, if any. */
type Loop = (n: number) => void;
export type Arithmetic = Forms<Loop, Loop>;

/** An operand: its values, and which of them each result cell reads. A single value serves for all. */
export interface Input {
  readonly storage: Storage;
  readonly sources?: Sources;
}

/** An operand with one value for each result cell, or a single one. */
export function stretched({ storage, sources = null }: Input): Storage {
  return storage.length === 1 ? storage : stretch(storage, sources);
}

const [, spread] = DOUBLES;

/** Fills the second block of doubles. */
function spreadOut(values: Float64Array, { rows, starts, step }: CellMap, from: number, size: number): void {
  for (let at = 0, row = rows.rowOf(from); at < size; row++) {
    const end = Math.min(rows.start(row + 1) - from, size);
    if (at === end) continue;
    if (step === 0) for (const value = values[starts[row]]; at < end; at++) spread[at] = value;
    else for (let cell = starts[row] + from + at - rows.start(row); at < end; at++) spread[at] = values[cell++];
  }
}

/** The operand's values as `loadOperand` takes them. */
function loadable({ storage, sources }: Input, dtype: DType): TypedArray {
  const asItIs = !sources || storage.length === 1 || isWideInteger(dtype);
  return castStorage(storage as TypedArray, dtype, asItIs ? dtype : "float64");
}

/** Loads `block` for `size` result cells, from cell `from` on. It may overwrite the second block. */
function loadOperand(block: Float64Array, values: TypedArray, { sources }: Input, from: number, size: number): void {
  if (values.length === 1) block.fill(values[0] as number, 0, size);
  else if (!sources) load(block, values, from, size);
  else if (holdsBigints(values)) {
    writeCells(sources, from, size, CELLS);
    copyRuns(values, eachOf(CELLS.subarray(0, size)), block);
  } else {
    spreadOut(values as Float64Array, sources, from, size);
    if (block !== spread) block.set(spread);
  }
}

/** `size` results from operands of `dtype`. `y` is null for a function of one number. */
export function mapCells(
  arithmetic: Arithmetic,
  x: Input,
  y: Input | null,
  size: number,
  dtype: DType,
  resultDtype = dtype,
  result = allocate(resultDtype, size),
): TypedArray {
  const loop = formFor(arithmetic, dtype);
  const blocks = blocksFor(dtype);
  const left = loadable(x, dtype);
  const right = y && loadable(y, dtype);
  for (let from = 0; from < size; from += BLOCK) {
    const count = Math.min(BLOCK, size - from);
    loadOperand(blocks[0], left, x, from, count);
    if (right) loadOperand(blocks[1], right, y, from, count);
    loop(count);
    store(result, from, dtype, count);
  }
  return result;
}

export function mapUnary(arithmetic: Arithmetic, storage: Storage, dtype: DType, resultDtype = dtype): TypedArray {
  return mapCells(arithmetic, { storage }, null, storage.length, dtype, resultDtype);
}
