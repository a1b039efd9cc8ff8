import * as tf from "@rowsplit/core";
import { expect, test } from "vitest";

test("rows longer than a block resize as each channel does by itself, from bytes and from floats", () => {
  const images = tf.reshape(tf.cast(tf.floormod(tf.square(tf.range(2 * 3 * 90 * 3)), 251), "uint8"), [2, 3, 90, 3]);
  const resized = (input) => tf.image.resize(input, [4, 700]);
  const byChannel = tf.concat(tf.split(tf.cast(images, "float32"), 3, { axis: 3 }).map(resized), 3);
  expect(resized(images).toList()).toEqual(byChannel.toList());
});
