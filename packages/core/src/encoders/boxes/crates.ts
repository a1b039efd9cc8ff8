import type { DType } from "../../dtypes/dtype.ts";
import { InvalidArgumentError } from "../../errors/errors.ts";
import type { Boxes, Crate } from "../../kernels/boxes.ts";
import type { Runs } from "../../kernels/copy.ts";
import { denseSpec } from "../../values/tensor.ts";

/** Boxes have as many axes as the batches around them, so their spec leaves the shape open. */
export const BOXES_SPEC = denseSpec(null, "variant");

/** Neighbouring boxes that were packed together, starting with box `first`. */
export interface Stretch<C extends Crate> {
  readonly crate: C;
  readonly first: number;
  /** The crate's rows that they hold. */
  readonly rows: Runs;
}

/** A box holds something other than what the caller asked for. */
export function wrongContents(
  box: number,
  found: string,
  expected: string | number,
  actual: string | number,
  fix: string,
): InvalidArgumentError {
  return new InvalidArgumentError(`Cannot open box ${box}: ${found}.`, {
    code: "box-contents-differ",
    element: box,
    expected,
    actual,
    fix,
  });
}

function rowRuns(rows: Int32Array, first: number, end: number): Runs {
  const starts = [rows[first]];
  const ends: number[] = [];
  for (let box = first + 1; box < end; box++) {
    if (rows[box] === rows[box - 1] + 1) continue;
    ends.push(rows[box - 1] + 1);
    starts.push(rows[box]);
  }
  ends.push(rows[end - 1] + 1);
  return { starts: new Int32Array(starts), ends: new Int32Array(ends) };
}

/** Refuses boxes of another kind or dtype. */
export function stretchesOf<Kind extends Crate["kind"]>(
  { crates, rows }: Boxes,
  kind: Kind,
  dtype: DType,
): Stretch<Crate & { kind: Kind }>[] {
  const stretches: Stretch<Crate & { kind: Kind }>[] = [];
  for (let first = 0, end = 0; first < crates.length; first = end) {
    const crate = crates[first];
    if (crate.kind !== kind) {
      const fix = `Decode it as a ${crate.kind} tensor.`;
      throw wrongContents(first, `it holds a ${crate.kind} tensor, not a ${kind} one`, kind, crate.kind, fix);
    }
    if (crate.dtype !== dtype) {
      const fix = "Ask for the dtype that was boxed, and use `tf.cast` afterwards.";
      throw wrongContents(first, `its values are ${crate.dtype}, not ${dtype}`, dtype, crate.dtype, fix);
    }
    while (crates[end] === crate) end++;
    stretches.push({ crate: crate as Crate & { kind: Kind }, first, rows: rowRuns(rows, first, end) });
  }
  return stretches;
}
