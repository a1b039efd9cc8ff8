import { type DType, partDtype } from "../../dtypes/dtype.ts";
import { ValueError } from "../../errors/errors.ts";
import { enclosingPowerOfTwo } from "../../kernels/signal/fft.ts";
import { defineComposite } from "../../values/compose.ts";
import { asUser } from "../../values/dispatch.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Param } from "../../values/op.ts";
import type { Tensor } from "../../values/tensor.ts";
import { tile } from "../array/tile.ts";
import { toDense } from "../convert/to-tensor.ts";
import { divide, multiply } from "../math/binary.ts";
import { reduceSum } from "../math/reduce.ts";
import { square } from "../math/unary.ts";
import * as p from "../params.ts";
import type { FloatDType } from "../random/params.ts";
import { reshape } from "../shape/reshape.ts";
import { shape } from "../shape/shape.ts";
import { irfft, requireSpectrum, rfft } from "./fourier.ts";
import { frame, overlapAndAdd } from "./frame.ts";
import { knownLength, type Length, length, samples } from "./params.ts";
import { hannWindow, type WindowFunction } from "./windows.ts";

interface FrameOptions {
  /** The smallest power of two that holds a frame, unless given. */
  fftLength?: Length | null;
  /** Makes the window that each frame is multiplied by: `hannWindow` unless given, and none for null. */
  windowFn?: WindowFunction | null;
}

/** The function is called as the arguments are read, so that a trace keeps its window and never calls it again. */
function windowFor(owner: string): Param<Tensor | null> {
  return {
    convert(value, name, written) {
      if (value === null) return null;
      const size = length.convert(written.frameLength, "frameLength", written);
      const given = p.floats.convert(written[owner], owner, written).dtype;
      const dtype: DType = partDtype(given) === "float64" ? "float64" : "float32";
      if (value === undefined) return hannWindow(size, { dtype });
      const make = p.callback.convert(value, name, written);
      return toDense(
        asUser(() => make(size, { dtype })),
        name,
        { hint: dtype },
      );
    },
  };
}

/** A trace may not know the length of a frame. Its replay does. */
function fftLengthOf(frameLength: Tensor, fftLength: Tensor | null): Tensor | number[] {
  const size = knownLength(frameLength, "frameLength");
  return fftLength === null && size !== null ? [enclosingPowerOfTwo(size)] : reshape(fftLength ?? frameLength, [1]);
}

/** The first `size` values along the last axis, with zeros for any that are lacking. */
function fitted(value: Tensor, size: Tensor | number): Tensor {
  return frame(value, size, 2 ** 31 - 1, { padEnd: true }).get("...", 0, ":");
}

/**
 * The short-time Fourier transform: the spectrum of each windowed frame of the last axis, as complex values of shape
 * `[..., frames, fftLength / 2 + 1]`. Their `tf.abs` is a spectrogram.
 * @example tf.abs(tf.signal.stft(tf.sin(tf.range(64, { dtype: "float32" })), 16, 8))
 */
export const stft: (
  signals: TensorLike,
  frameLength: Length,
  frameStep: Length,
  options?: FrameOptions & { padEnd?: boolean },
) => Tensor = defineComposite({
  name: "signal.stft",
  params: { signals: samples, frameLength: length, frameStep: length },
  options: { fftLength: p.optional(length), windowFn: windowFor("signals"), padEnd: p.flag },
  run({ signals, frameLength, frameStep, fftLength, windowFn, padEnd }) {
    const frames = frame(signals, frameLength, frameStep, { padEnd });
    return rfft(windowFn === null ? frames : multiply(frames, windowFn), {
      fftLength: fftLengthOf(frameLength, fftLength),
    });
  },
});

/**
 * A signal from its short-time spectra. With `inverseStftWindowFn` as its `windowFn`, it undoes `stft`.
 * @example tf.signal.inverseStft(tf.signal.stft(tf.ones([16]), 8, 2), 8, 2, { windowFn: tf.signal.inverseStftWindowFn(2) })
 */
export const inverseStft: (stfts: Tensor, frameLength: Length, frameStep: Length, options?: FrameOptions) => Tensor =
  defineComposite({
    name: "signal.inverseStft",
    params: { stfts: p.dense, frameLength: length, frameStep: length },
    options: { fftLength: p.optional(length), windowFn: windowFor("stfts") },
    run({ stfts, frameLength, frameStep, fftLength, windowFn }) {
      requireSpectrum(stfts, "stfts", 2, ValueError);
      const frames = fitted(irfft(stfts, { fftLength: fftLengthOf(frameLength, fftLength) }), frameLength);
      return overlapAndAdd(windowFn === null ? frames : multiply(frames, windowFn), frameStep);
    },
  });

/** The window that cancels `forward` where frames overlap `frameStep` apart. */
const inverseWindow: (forward: Tensor, frameStep: Length) => Tensor = defineComposite({
  name: "signal.inverseWindow",
  python: [],
  params: { forward: samples, frameStep: length },
  run({ forward, frameStep }) {
    const parts = frame(square(forward), frameStep, frameStep, { padEnd: true });
    const sums = tile(reduceSum(parts, { axis: 0 }), shape(parts).get(":1"));
    return divide(forward, fitted(sums, forward.shape.dims?.[0] ?? shape(forward).get(0)));
  },
});

/** The `windowFn` with which `inverseStft` undoes an `stft` of this step, whose window was `forwardWindowFn`. */
export function inverseStftWindowFn(
  frameStep: Length,
  { forwardWindowFn = hannWindow }: { forwardWindowFn?: WindowFunction } = {},
): (windowLength: Length, options?: { dtype?: FloatDType }) => Tensor {
  return (windowLength, { dtype = "float32" } = {}) =>
    inverseWindow(forwardWindowFn(toDense(windowLength, "windowLength"), { dtype }), frameStep);
}
