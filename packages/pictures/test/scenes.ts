import * as tf from "@rowsplit/core";

/** A uint8 image that reddens downwards and greens to the right. */
export function gradient(height: number, width: number, blue = 128): tf.Tensor {
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => [Math.round((255 * y) / height), Math.round((255 * x) / width), blue]),
  );
  return tf.constant(rows, { dtype: "uint8" });
}

export function wave(length: number): tf.Tensor {
  return tf.constant(Array.from({ length }, (_, at) => Math.round(100 * Math.sin(at / 5)) / 100));
}
