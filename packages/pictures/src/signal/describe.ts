import { isComplex } from "@rowsplit/core/internal";
import type { Describer, Surroundings } from "../shared/describe/describer.ts";
import { clampIndex, tensorSource } from "../shared/describe/grid.ts";
import { summaryAs } from "../shared/describe/tensor-of.ts";
import { clamped, zoomInto } from "../shared/view/region.ts";
import { describeStatistics } from "../statistics/describe.ts";
import { matrixAt, realOf, signalsOf } from "./describe/signals.ts";
import { SIGNAL_LIMITS, type SignalRequest, type SignalView } from "./schema.ts";

/** How many values along an axis the deepest zoom shows. */
const READABLE = { lines: 32, heat: 16 };

function describeSignal(value: unknown, request: SignalRequest, { key }: Surroundings): SignalView | undefined {
  const signals = signalsOf(value, key);
  if (signals === undefined) return undefined;
  const { tensor, depth } = signals;
  const first = new Array<number>(depth).fill(0);
  const wanted = clampIndex(
    tensorSource(tensor),
    first.map((_, axis) => request.focus?.[axis] ?? 0),
  );
  const chosen = wanted.length === depth ? matrixAt(signals, wanted) : undefined;
  const matrix = chosen ?? matrixAt(signals, first);
  if (matrix === undefined) return undefined;
  const { form, sizes, axes } = matrix;
  const pinned = request.pinned && sizes.map((size, axis) => clamped(request.pinned?.[axis], size - 1));
  const {
    zoom,
    spans: [rows, columns],
  } = zoomInto(sizes, READABLE[form], request.zoom, pinned);
  const most = form === "heat" ? SIGNAL_LIMITS.heat : { rows: SIGNAL_LIMITS.buckets, columns: SIGNAL_LIMITS.lines };
  return {
    kind: "signal",
    summary: summaryAs(value, tensor),
    slice: chosen ? wanted : first,
    axes,
    plot: matrix.plot({ rows, columns }, most),
    zoom,
    pinned: pinned && [pinned[0], pinned[1]],
    isMagnitude: isComplex(tensor.dtype),
    statistics: describeStatistics(realOf(tensor)),
  };
}

export default {
  describe: describeSignal,
  fit(value, key) {
    const signals = signalsOf(value, key);
    return signals && (signals.isBest ? "best" : "possible");
  },
} satisfies Describer<SignalView, SignalRequest>;
