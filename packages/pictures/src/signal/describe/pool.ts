import type { NumberArray } from "@rowsplit/core/internal";
import { MARKS, partStart, type Region } from "../../shared/view/region.ts";
import type { Plot } from "../schema.ts";

type Pooled = Pick<Plot, "least" | "most" | "marks">;

function addRun(pooled: Pooled, bucket: number, values: NumberArray, start: number, end: number, step: number): void {
  let least = pooled.least[bucket];
  let most = pooled.most[bucket];
  for (let at = start; at < end; at += step) {
    const value = values[at];
    if (value >= least && value <= most) continue;
    if (!Number.isFinite(value)) pooled.marks[bucket] = MARKS.nonfinite;
    else {
      if (value < least) least = value;
      if (value > most) most = value;
    }
  }
  pooled.least[bucket] = least;
  pooled.most[bucket] = most;
}

/** Reads every value of `region` once. `steps` is how far apart a matrix's rows and columns lie among `values`. */
export function pool(
  values: NumberArray,
  steps: readonly number[],
  region: Region,
  rows: number,
  columns: number,
): Pooled {
  const filled = (value: number) => new Float64Array(rows * columns).fill(value);
  const pooled = { least: filled(Infinity), most: filled(-Infinity), marks: new Uint8Array(rows * columns) };
  const [rowStep, columnStep] = steps;
  for (let y = 0; y < rows; y++) {
    const top = partStart(region.rows, rows, y) * rowStep;
    const bottom = partStart(region.rows, rows, y + 1) * rowStep;
    for (let x = 0; x < columns; x++) {
      const end = partStart(region.columns, columns, x + 1);
      for (let column = partStart(region.columns, columns, x); column < end; column++) {
        addRun(pooled, y * columns + x, values, top + column * columnStep, bottom + column * columnStep, rowStep);
      }
    }
  }
  return pooled;
}
