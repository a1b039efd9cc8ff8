import { NUMBER_DTYPES } from "../../dtypes/dtype.ts";
import { IndexError, ValueError, WrongTypeError } from "../../errors/errors.ts";
import { checkSize } from "../../errors/limits.ts";
import { allocateInts, zeroStorage } from "../../kernels/buffers/storage.ts";
import { defineOp } from "../../values/define.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Origin } from "../../values/op.ts";
import { denseSpec, makeTensor, Tensor } from "../../values/tensor.ts";
import { type Dim, productOf } from "../../values/tensor-shape.ts";
import { gather } from "../array/gather.ts";
import { pad } from "../array/pad.ts";
import { operandsOf, requireDtype, requireRank, requireSameDtype, resolveAxis } from "../checks.ts";
import { unsortedSegmentSum } from "../math/segment.ts";
import { moved } from "../origins.ts";
import * as p from "../params.ts";
import { reshape } from "../shape/reshape.ts";
import { knownLength, type Length, length } from "./params.ts";

const ANY_RANK = Number.POSITIVE_INFINITY;

function frameCount(size: Dim, frameLength: Dim, step: Dim, padsEnd: boolean): Dim {
  if (size === null || step === null) return null;
  if (padsEnd) return Math.ceil(size / step);
  return frameLength === null ? null : Math.max(0, 1 + Math.floor((size - frameLength) / step));
}

/** For each sample of each frame, its position in a signal. `signals` of `size` samples lie end to end. */
function positions(frames: number, frameLength: number, step: number, signals = 1, size = 0): Int32Array {
  const places = allocateInts(checkSize(signals * frames * frameLength));
  for (let frame = 0, at = 0; frame < signals * frames; frame++) {
    const start = Math.floor(frame / frames) * size + (frame % frames) * step;
    for (let offset = 0; offset < frameLength; offset++) places[at++] = start + offset;
  }
  return places;
}

/**
 * Cuts the last axis, or `axis`, into windows of `frameLength` that start `frameStep` apart. With `padEnd` the last
 * ones may run past the end, and are filled with `padValue`.
 * @example tf.signal.frame([1, 2, 3, 4, 5], 3, 2) // [[1, 2, 3], [3, 4, 5]]
 */
export const frame: (
  signal: TensorLike,
  frameLength: Length,
  frameStep: Length,
  options?: { padEnd?: boolean; padValue?: TensorLike; axis?: number },
) => Tensor = defineOp({
  name: "signal.frame",
  params: { signal: p.dense, frameLength: length, frameStep: length },
  options: { padEnd: p.flag, padValue: p.optional(p.filler("signal")), axis: p.withDefault(p.int, -1) },
  spec({ signal, frameLength, frameStep, padEnd, padValue, axis }) {
    requireRank(signal, "signal", 1, ANY_RANK, ValueError);
    requireSameDtype(operandsOf({ frameLength, frameStep }));
    if (padEnd && padValue === null && signal.dtype === "string") {
      const diagnosis = { code: "wrong-literal-dtype", path: ["padValue"], fix: 'Give a `padValue`, such as "".' };
      throw new WrongTypeError("Strings cannot be padded with 0, which is the default.", diagnosis);
    }
    if (padEnd && padValue !== null) {
      requireSameDtype(operandsOf({ signal, padValue }), ValueError);
      requireRank(padValue, "padValue", 0, 0, ValueError);
    }
    const [width, step] = [knownLength(frameLength, "frameLength", 0), knownLength(frameStep, "frameStep")];
    const { dims } = signal.shape;
    const at = dims === null ? 0 : resolveAxis(axis, dims.length, IndexError);
    return denseSpec(dims?.toSpliced(at, 1, frameCount(dims[at], width, step, padEnd), width) ?? null, signal.dtype);
  },
  run({ signal, frameStep, padValue, axis }, spec) {
    const [at, step] = [
      (axis + signal.dims.length) % signal.dims.length,
      knownLength(frameStep, "frameStep") as number,
    ];
    const [frames, width] = (spec.shape.dims as number[]).slice(at);
    if (spec.shape.numElements() === 0) return new Tensor(spec, zeroStorage(spec.dtype, 0));
    const lacking = (frames - 1) * step + width - signal.dims[at];
    const paddings = signal.dims.map((_, each) => [0, each === at ? lacking : 0]);
    const whole = lacking > 0 ? pad(signal, paddings, { constantValues: padValue ?? undefined }) : signal;
    return gather(whole, makeTensor("int32", [frames, width], positions(frames, width, step)), { axis: at });
  },
  origin: moved("signal", "padValue"),
});

/**
 * Lays the frames of the last two axes `frameStep` apart, and adds them where they overlap.
 * @example tf.signal.overlapAndAdd([[1, 1, 1], [2, 2, 2]], 2) // [1, 1, 3, 2, 2]
 */
export const overlapAndAdd: (signal: TensorLike, frameStep: Length) => Tensor = defineOp({
  name: "signal.overlapAndAdd",
  params: { signal: p.dense, frameStep: length },
  spec({ signal, frameStep }) {
    requireRank(signal, "signal", 2, ANY_RANK, ValueError);
    requireDtype({ param: "signal", value: signal }, NUMBER_DTYPES);
    const [{ dims }, step] = [signal.shape, knownLength(frameStep, "frameStep")];
    const [frames, width] = dims?.slice(-2) ?? [null, null];
    const size = frames === null || width === null || step === null ? null : Math.max(0, (frames - 1) * step + width);
    return denseSpec(dims && [...dims.slice(0, -2), size], signal.dtype);
  },
  run({ signal, frameStep }, spec) {
    const [[frames, width], dims] = [signal.dims.slice(-2), spec.shape.dims as number[]];
    const [signals, size] = [productOf(dims.slice(0, -1)), dims[dims.length - 1]];
    const places = positions(frames, width, knownLength(frameStep, "frameStep") as number, signals, size);
    return reshape(unsortedSegmentSum(signal, makeTensor("int32", signal.dims, places), signals * size), dims);
  },
  origin: {
    kind: "reduced",
    symbol: "+",
    prepare({ signal, frameStep }, result) {
      const [[frames, width], step] = [signal.dims.slice(-2), knownLength(frameStep, "frameStep") as number];
      const size = (result as Tensor).dims.at(-1) as number;
      return function* (cell): Iterable<Origin> {
        const [first, place] = [Math.floor(cell / size) * frames, cell % size];
        for (let at = Math.max(0, Math.ceil((place - width + 1) / step)); at < frames && at * step <= place; at++) {
          yield { param: "signal", cell: (first + at) * width + place - at * step };
        }
      };
    },
  },
});
