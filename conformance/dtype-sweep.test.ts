import * as tf from "@rowsplit/core";
import { opNamed, valuesIn } from "@rowsplit/core/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { zeroStorage } from "../packages/core/src/kernels/buffers/storage.ts";
import { invoke } from "../packages/core/src/values/dispatch.ts";
import { unsupportedDtypes } from "../packages/core/src/values/unsupported-dtypes.ts";
import { mapValues } from "../packages/core/src/values/walk.ts";
import { callsByOp } from "./calls.ts";

const DTYPES = ["float16", "bfloat16", "uint64", "complex64", "complex128", "int64", "uint8", "bool", "string"];

const cellsOf = (value) => (value instanceof tf.SparseTensor ? value.values : (value.flatValues ?? value));
const isPlain = (value) => tf.isTensor(value) && value.dtype !== "variant" && cellsOf(value).storage.length <= 300;

function converted(cells, dtype) {
  if (cells.dtype === "string") return dtype === "string" ? cells : tf.cast(tf.strings.length(cells), dtype);
  // A negative size would wrap to a huge one, and only take time.
  const sizes = tf.abs(tf.cast(cells, "float32"));
  return dtype === "string" ? tf.strings.asString(sizes) : tf.cast(sizes, dtype);
}

function changed(value, change) {
  if (value instanceof tf.SparseTensor)
    return change === "empty"
      ? tf.sparse.retain(value, tf.zerosLike(value.values, { dtype: "bool" }))
      : value.withValues(converted(value.values, change));
  if (change === "empty") return value.shape.rank === 0 ? tf.zeros([0], { dtype: value.dtype }) : value.get("0:0");
  return value instanceof tf.RaggedTensor
    ? value.withFlatValues(converted(value.flatValues, change))
    : converted(value, change);
}

/** What is wrong with the op's answer to these arguments, if anything. */
function faultOf(op, written) {
  const args = { ...written };
  try {
    for (const [name, param] of Object.entries({ ...op.params, ...op.options }))
      if (valuesIn([written[name]]).length > 0) args[name] = param.convert(written[name], name, written);
    const results = valuesIn([invoke(op, args)]).filter(isPlain);
    const isSound = ({ storage, dtype, shape }) =>
      storage.constructor === zeroStorage(dtype, 0).constructor && storage.length === shape.numElements();
    return results.map(cellsOf).every(isSound) ? null : "its values do not fit its spec";
  } catch (error) {
    return error.diagnosis ? null : String(error);
  }
}

test("every op answers any dtype, and empty tensors, with a value or a diagnosis", () => {
  const faults = [];
  for (const [name, all] of callsByOp()) {
    const steps = all.filter(({ args }) => valuesIn(args).length > 0 && valuesIn(args).every(isPlain));
    if (steps.length === 0 || /Dataset|Variable|Table|TensorArray|Generator/.test(name)) continue;
    for (const { op, args, place } of fc.sample(fc.constantFrom(...steps), { seed: 1, numRuns: 2 })) {
      const values = valuesIn(args);
      const alike = values.filter(({ dtype }) => dtype === values[0].dtype);
      for (const chosen of [alike, ...values.slice(0, 4).map((value) => [value])]) {
        for (const change of [...DTYPES, "empty"]) {
          const fault = faultOf(
            op,
            mapValues(args, (value) => (chosen.includes(value) ? changed(value, change) : value)),
          );
          if (fault) faults.push(`${name} in ${place}, as ${change}: ${fault}`);
        }
      }
    }
  }
  expect(faults).toEqual([]);
}, 120_000);

test("each dtype that TensorFlow lacks is listed under a parameter that exists", () => {
  for (const [name, gaps] of unsupportedDtypes) {
    const { params, options } = opNamed(name);
    expect(Object.keys({ ...params, ...options }), name).toEqual(expect.arrayContaining(gaps.map((gap) => gap.param)));
  }
});
