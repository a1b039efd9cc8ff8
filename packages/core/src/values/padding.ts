// Which cells of a padded tensor were added. Its values cannot tell: a black border may be part of an image.
import type { Level } from "../kernels/rows/level.ts";
import type { Tensor } from "./tensor.ts";

/** Whether the row or cell at an index, from axis 0 down, is padding. */
export type Padding = (index: readonly number[]) => boolean;

const paddings = new WeakMap<object, Padding>();

export function withPadding(tensor: Tensor, padding: Padding): Tensor {
  paddings.set(tensor, padding);
  return tensor;
}

/** Known only for the very tensor that `toTensor` or `paddedBatch` made. */
export function paddingOf(tensor: object): Padding | undefined {
  return paddings.get(tensor);
}

export function beyondSizes(sizes: readonly (readonly number[])[]): Padding {
  return ([row, ...inner]) => inner.some((at, axis) => at >= sizes[row][axis]);
}

export function beyondLevels(levels: readonly Level[]): Padding {
  return (index) => {
    let row = 0;
    for (const [axis, at] of index.entries()) {
      if (at >= levels[axis].rowLength(row)) return true;
      row = levels[axis].start(row) + at;
    }
    return false;
  };
}
