import type { DType } from "../../dtypes/dtype.ts";
import { InvalidArgumentError } from "../../errors/errors.ts";
import type { Boxes, Crate } from "../../kernels/buffers/boxes.ts";
import type { Runs } from "../../kernels/buffers/copy.ts";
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

/** The first box after `first` that does not hold the next row, or `end`. */
function endOfRun(rows: Int32Array, first: number, end: number): number {
  let box = first + 1;
  for (const shift = rows[first] - first; box < end && rows[box] === box + shift; ) box++;
  return box;
}

function rowRuns(rows: Int32Array, first: number, end: number): Runs {
  const starts: number[] = [];
  const ends: number[] = [];
  for (let box = first; box < end; ) {
    starts.push(rows[box]);
    box = endOfRun(rows, box, end);
    ends.push(rows[box - 1] + 1);
  }
  return { starts: new Int32Array(starts), ends: new Int32Array(ends) };
}

/** Refuses boxes of another kind or dtype. */
export function stretchesOf<Kind extends Crate["kind"]>(
  boxes: Boxes,
  kind: Kind,
  dtype: DType,
): Stretch<Crate & { kind: Kind }>[] {
  const stretches: Stretch<Crate & { kind: Kind }>[] = [];
  for (let first = 0, end = 0; first < boxes.length; first = end) {
    const crate = boxes.crateAt(first);
    if (crate.kind !== kind) {
      const fix = `Decode it as a ${crate.kind} tensor.`;
      throw wrongContents(first, `it holds a ${crate.kind} tensor, not a ${kind} one`, kind, crate.kind, fix);
    }
    if (crate.dtype !== dtype) {
      const fix = "Ask for the dtype that was boxed, and use `tf.cast` afterwards.";
      throw wrongContents(first, `its values are ${crate.dtype}, not ${dtype}`, dtype, crate.dtype, fix);
    }
    end = boxes.endOfCrate(first);
    stretches.push({ crate: crate as Crate & { kind: Kind }, first, rows: rowRuns(boxes.rows, first, end) });
  }
  return stretches;
}
