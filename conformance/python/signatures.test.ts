import { readFileSync } from "node:fs";
import { pythonOp, pythonOps, signatureText } from "@rowsplit/python/signatures";
import { expect, test } from "vitest";

const recorded = JSON.parse(readFileSync(new URL("signatures.json", import.meta.url), "utf8"));

/** TensorFlow gathers these parameters in `*args` or `**kwargs`, or takes only keywords and shows none. */
const GATHERED = {
  "tf.data.Dataset.range": "start stop step output_type name",
  "tf.data.Dataset.zip": "*datasets name",
  "tf.keras.layers.Layer": "activity_regularizer trainable dtype autocast name input_shape",
  // These are attributes of an instance, which the class does not show.
  "tf.keras.layers.Discretization.bin_boundaries": "self",
  "tf.keras.layers.Normalization.mean": "self",
  "tf.keras.layers.Normalization.variance": "self",
};

test("every op has TensorFlow's paths, and its parameters in TensorFlow's order", () => {
  const ours = pythonOps().flatMap(({ paths, parameters }) => {
    const gathers = (path) => recorded[path]?.includes("**") && !(path in GATHERED);
    return paths
      .filter((path) => !path.startsWith("rowsplit.") && !path.endsWith("__getitem__"))
      .map((path) => {
        const named = parameters.filter(({ kind }) => kind !== "keyword" || !gathers(path));
        return [path, named.map(({ name, kind }) => (kind === "rest" ? `*${name}` : name)).join(" ")];
      });
  });
  const theirs = ours.map(([path]) => [path, GATHERED[path] ?? recorded[path]?.replace(/ ?\*\*\w+$/, "")]);
  expect(Object.fromEntries(ours)).toEqual(Object.fromEntries(theirs));
});

test("no parameter of core is out of Python's reach", () => {
  const lost = pythonOps().flatMap(({ op, parameters }) =>
    Object.keys({ ...op.params, ...op.options })
      .filter((name) => !parameters.some(({ core }) => core === name))
      .map((name) => `${op.name}: ${name}`),
  );
  expect(lost).toEqual([]);
});

test("a signature reads as Python, with core's defaults", () => {
  expect(signatureText(pythonOp("ragged.range"))).toBe(
    "(starts, limits=None, deltas=None, dtype=None, name=None, row_splits_dtype=tf.int64)",
  );
  expect(signatureText(pythonOp("nest.mapStructureWith"))).toBe(
    "(func, *structure, check_types=True, expand_composites=False)",
  );
});
