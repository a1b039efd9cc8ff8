import { InvalidArgumentError } from "../../errors/errors.ts";
import { type Callable, defineOp } from "../../values/define.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Tensor } from "../../values/tensor.ts";
import { gather } from "../array/gather.ts";
import { resolveAxes } from "../checks.ts";
import { moved } from "../origins.ts";
import * as p from "../params.ts";

const axesOf = (rank: number, axes: readonly number[] | null): number[] =>
  axes === null ? Array.from({ length: rank }, (_, axis) => axis) : resolveAxes(axes, rank, InvalidArgumentError);

function defineShift(name: string, round: (half: number) => number): Callable {
  return defineOp({
    name,
    params: { x: p.dense },
    options: { axes: p.optional(p.axes) },
    spec({ x, axes }) {
      if (x.shape.rank !== null) axesOf(x.shape.rank, axes);
      return x.spec;
    },
    run: ({ x, axes }) =>
      axesOf(x.dims.length, axes).reduce((shifted, axis) => {
        const length = x.dims[axis];
        const places = Int32Array.from({ length }, (_, at) => (at + round(length / 2)) % length);
        return gather(shifted, places, { axis }) as Tensor;
      }, x),
    origin: moved("x"),
  });
}

type Shift = (x: TensorLike, options?: { axes?: number | readonly number[] | null }) => Tensor;

/**
 * Moves the frequency 0 from the start of each axis, or of `axes`, to its middle.
 * @example tf.signal.fftshift([0, 1, 2, -2, -1]) // [-2, -1, 0, 1, 2]
 */
export const fftshift: Shift = defineShift("signal.fftshift", Math.ceil);
/** Undoes `fftshift`. */
export const ifftshift: Shift = defineShift("signal.ifftshift", Math.floor);
