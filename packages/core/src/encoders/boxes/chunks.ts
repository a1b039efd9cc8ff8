import type { DType } from "../../dtypes/dtype.ts";
import { InvalidArgumentError } from "../../errors/errors.ts";
import type { Boxes, Chunk } from "../../kernels/buffers/boxes.ts";
import type { Runs } from "../../kernels/buffers/copy.ts";
import { denseSpec } from "../../values/tensor.ts";

/** Boxes have as many axes as the batches around them, so their spec leaves the shape open. */
export const BOXES_SPEC = denseSpec(null, "variant");

/** Neighbouring boxes that were packed together, starting with box `first`. */
export interface Stretch<C extends Chunk> {
  readonly chunk: C;
  readonly first: number;
  /** The chunk's rows that they hold. */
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
export function stretchesOf<Kind extends Chunk["kind"]>(
  boxes: Boxes,
  kind: Kind,
  dtype: DType,
): Stretch<Chunk & { kind: Kind }>[] {
  const stretches: Stretch<Chunk & { kind: Kind }>[] = [];
  for (let first = 0, end = 0; first < boxes.length; first = end) {
    const chunk = boxes.chunkAt(first);
    if (chunk.kind !== kind) {
      const fix = `Decode it as a ${chunk.kind} tensor.`;
      throw wrongContents(first, `it holds a ${chunk.kind} tensor, not a ${kind} one`, kind, chunk.kind, fix);
    }
    if (chunk.dtype !== dtype) {
      const fix = "Ask for the dtype that was boxed, and use `tf.cast` afterwards.";
      throw wrongContents(first, `its values are ${chunk.dtype}, not ${dtype}`, dtype, chunk.dtype, fix);
    }
    end = boxes.endOfChunk(first);
    stretches.push({ chunk: chunk as Chunk & { kind: Kind }, first, rows: rowRuns(boxes.rows, first, end) });
  }
  return stretches;
}
