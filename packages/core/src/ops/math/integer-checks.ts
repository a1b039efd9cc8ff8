import { isInteger } from "../../dtypes/dtype.ts";
import { InvalidArgumentError } from "../../errors/errors.ts";
import { pathText } from "../../errors/words.ts";
import { numbersOf } from "../../kernels/buffers/storage.ts";
import { indexOfItem } from "../../kernels/rows/level.ts";
import type { AnyTensor } from "../../values/any-tensor.ts";

/** A check that refuses the first integer of `y` for which `isBad` holds. */
function refuseIntegers(isBad: (value: number) => boolean, why: string, code: string): (y: AnyTensor) => void {
  return ({ dtype, tree: { levels, storage } }) => {
    const values = isInteger(dtype) ? numbersOf(storage) : [];
    const cell = values.findIndex(isBad);
    if (cell === -1) return;
    const index = indexOfItem(levels, levels.length, cell);
    throw new InvalidArgumentError(
      `\`y${pathText(index)}\` is ${values[cell]}, and ${why}.`,
      {
        code,
        path: ["y", ...index],
        actual: values[cell],
        fix: "Change that value, or convert both sides to a float dtype with `tf.cast`.",
      },
      { marks: [{ param: "y", index }] },
    );
  };
}

export const noZero = refuseIntegers((value) => value === 0, "integers cannot be divided by zero", "division-by-zero");
export const noNegative = refuseIntegers(
  (value) => value < 0,
  "integers cannot be raised to a negative power",
  "negative-power",
);
