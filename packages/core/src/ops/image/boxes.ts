// What the ops on boxes share.
import { InvalidArgumentError } from "../../errors/errors.ts";
import { castStorage } from "../../kernels/buffers/cast.ts";
import type { TypedArray } from "../../kernels/buffers/storage.ts";
import type { Tensor } from "../../values/tensor.ts";
import { type Dim, shapeText } from "../../values/tensor-shape.ts";
import { requireDtype } from "../checks.ts";

export const BOX_DTYPES = ["float16", "float32"] as const;

export function floatsOf(tensor: Tensor): Float32Array {
  return castStorage(tensor.storage as TypedArray, tensor.dtype, "float32") as Float32Array;
}

/** Refuses a shape other than `expected`, which `meaning` puts into words. */
export function requireShape(
  value: Tensor,
  name: string,
  expected: readonly Dim[],
  meaning: string,
  fix: string,
): void {
  if (value.shape.isCompatibleWith(expected)) return;
  const [wanted, actual] = [shapeText(expected), shapeText(value.shape.dims)];
  throw new InvalidArgumentError(
    `\`${name}\` has the shape ${actual}, but it must be ${wanted}: ${meaning}.`,
    { code: "wrong-shape", path: [name], expected: wanted, actual, fix },
    { marks: [{ param: name }] },
  );
}

/** `outer` holds the sizes before the axis that counts the boxes. */
export function requireBoxes(boxes: Tensor, name: string, outer: readonly Dim[] = []): void {
  requireDtype({ param: name, value: boxes }, BOX_DTYPES);
  const meaning = `${outer.length > 0 ? "for each image, " : ""}a row of \`[ymin, xmin, ymax, xmax]\` for each box`;
  const fix =
    (boxes.shape.rank ?? 0) < outer.length + 2
      ? "Add the missing outer axes with `tf.expandDims`."
      : "Join the four coordinates with `tf.stack` on axis -1.";
  requireShape(boxes, name, [...outer, null, 4], meaning, fix);
}
