import * as tf from "@rowsplit/core";
import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { describeValue } from "./describe-value.ts";
import { viewSchema } from "./kinds.ts";

test.each([
  ["image", [4, 32, 32, 3], "float32", "x"],
  ["image", [6, 12, 3], "uint8", "x"],
  ["image", [100, 28, 28], "uint8", "x_train"],
  ["image", [100, 28, 28], "float32", "x_train"],
  ["image", [2, 5, 16, 16, 3], "float32", "x"],
  ["image", [3, 32, 32], "float32", "x"],
  ["image", [4, 4, 3], "float32", "inputImage"],
  ["image", [24, 24, 1], "int32", "segmentation_mask"],
  ["signal", [16000], "float32", "x"],
  ["signal", [16000, 2], "int16", "x"],
  ["signal", [2, 16000], "float32", "x"],
  ["signal", [124, 129], "complex64", "x"],
  ["signal", [124, 129, 1], "float32", "spectrogram"],
  ["signal", [3, 124, 129, 1], "float32", "specs"],
  ["tensor", [32, 24, 1], "float32", "token_ids"],
  ["tensor", [32, 128, 3], "float32", "x"],
  ["tensor", [2, 2, 3], "float32", "x"],
  ["tensor", [32, 128], "int64", "x"],
  ["tensor", [32, 128], "int32", "attention_mask"],
  ["tensor", [32, 100, 4], "float32", "x"],
  ["tensor", [100, 4], "float32", "boxes"],
  ["tensor", [32, 200, 3], "float32", "x"],
  ["tensor", [8, 10], "int64", "image_labels"],
  ["tensor", [0, 32, 32, 3], "uint8", "images"],
])("%s is chosen for %j of %s named %s", (kind, shape, dtype, key) => {
  expect(describeValue(tf.zeros(shape, { dtype }), {}, key).kind).toBe(kind);
});

test("the numbers stay one choice away, and a choice that is not on offer is ignored", () => {
  const batch = tf.zeros([4, 32, 32, 3], { dtype: "uint8" });
  expect(describeValue(batch).choices).toEqual({ offered: ["image", "numbers"], chosen: "image" });
  expect(describeValue(batch, { as: "numbers" })).toMatchObject({ kind: "tensor", choices: { chosen: "numbers" } });
  expect(describeValue(batch, { as: "table" }).kind).toBe("image");
  expect(describeValue(tf.zeros([2, 3])).choices).toBeUndefined();
});

test("any tensor gives a valid view in every way that is offered, whatever is asked for", () => {
  const size = fc.constantFrom(0, 1, 2, 3, 4, 9, 17, 70);
  const odd = fc.constantFrom(0, 1, -3, 300, Number.NaN, Infinity, 1e308, -1e308, 5e-324);
  const wild = fc.oneof(fc.integer({ min: -5, max: 80 }), fc.constantFrom(Number.NaN, 0.5, Infinity));
  const request = fc.record(
    { focus: fc.array(wild, { maxLength: 5 }), zoom: wild, pinned: fc.tuple(wild, wild) },
    { requiredKeys: [] },
  );
  const shapes = fc.array(size, { minLength: 1, maxLength: 4 }).filter((dims) => dims.reduce((a, b) => a * b) < 20_000);
  const dtypes = fc.constantFrom("float64", "float32", "uint8", "int64", "bool");
  fc.assert(
    fc.property(
      shapes,
      dtypes,
      fc.array(odd, { minLength: 1, maxLength: 3 }),
      fc.boolean(),
      request,
      (dims, dtype, values, isRagged, asked) => {
        const flat = Array.from({ length: dims.reduce((a, b) => a * b) }, (_, at) => values[at % values.length]);
        const dense = tf.cast(tf.reshape(tf.constant(flat, { dtype: "float64" }), dims), dtype);
        const value = isRagged && dims[0] > 1 ? tf.RaggedTensor.fromRowLengths(dense, [dims[0] - 1, 0, 1]) : dense;
        for (const as of describeValue(value, {}, "image").choices?.offered ?? []) {
          const view = v.parse(viewSchema, describeValue(value, { ...asked, as }, "image"));
          expect(view.kind).toBe(as === "numbers" ? (value === dense ? "tensor" : "ragged") : as);
        }
      },
    ),
    { seed: 14, numRuns: 400 },
  );
});

test("values tell hidden states from grey images, and one-hot rows from waves", () => {
  tf.random.setSeed(1);
  const values = [
    tf.random.normal([8, 64, 64]),
    tf.random.uniform([8, 64, 64]),
    tf.oneHot(tf.zeros([64], { dtype: "int32" }), 4),
    tf.random.uniform([64, 4]),
    tf.zeros([32, 24, 1]),
  ];
  expect(values.map((value) => describeValue(value).kind)).toEqual(["tensor", "image", "tensor", "signal", "signal"]);
});
