import * as tf from "@rowsplit/core";
import { deserializeValue, readHeader, serializeValue, tagged, writeHeader } from "@rowsplit/core/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { raggedTensors, SEEDED, thrownBy } from "../../test/arbitraries.ts";

const copyOf = (value) => deserializeValue(serializeValue(value));
const whole = (tensor) => [String(tensor.spec), tensor.toList()];

test("a ragged tensor, a slice of it, and its dense and sparse forms come back the same", () => {
  const property = fc.property(raggedTensors, (rt) => {
    for (const tensor of [rt, rt.get("1:"), rt.toTensor()]) expect(whole(copyOf(tensor))).toEqual(whole(tensor));
    expect(String(copyOf(rt.toSparse()))).toBe(String(rt.toSparse()));
  });
  fc.assert(property, SEEDED);
});

test.each("bool int8 uint8 int16 uint16 uint32 uint64 float16 bfloat16 float64 complex64 complex128".split(" "))(
  "%s comes back the same, in the header and in a buffer",
  (dtype) => {
    for (const size of [3, 3000]) {
      const tensor = tf.cast(tf.divide(tf.range(size), 30), dtype);
      expect(whole(copyOf(tensor))).toEqual(whole(tensor));
    }
  },
);

test("uniform partitions, int32 splits and variants are kept", () => {
  const rt = tf.ragged.constant([[1], [], [2, 3], [4]], { rowSplitsDtype: "int32" });
  const uniform = tf.RaggedTensor.fromUniformRowLength(rt, 2);
  expect(whole(copyOf(uniform))).toEqual(whole(uniform));
  const boxes = tf.rawOps.raggedTensorToVariant(rt.nestedRowSplits, rt.flatValues, true);
  expect(serializeValue(copyOf(boxes))).toEqual(serializeValue(boxes));
  expect(String(copyOf(boxes))).toBe(String(boxes));
});

test("containers, specs and plain values come back the same", () => {
  const Point = tf.namedTuple("Point", ["x", "y"]);
  const specs = [new tf.TensorSpec([null, 2], { name: "a" }), new tf.RaggedTensorSpec({ shape: [2, null] })];
  const plain = [-0, Number.NaN, 1.5, 2 ** 40, -(2n ** 70n), "\ufeffé😀\udc80", null, Float32Array.of(1)];
  const copy = copyOf({ points: tf.tuple(Point(1, 2), Point(3, 4)), specs, plain });
  expect([copy.points[1].y, tf.isTuple(copy.points), copy.specs, copy.plain]).toEqual([4, true, specs, plain]);
  tf.nest.assertSameStructure(copy.points[0], copy.points[1]);
});

test("a header is what Python's marshal writes", () => {
  // marshal.dumps([("tuple", [None, True]), -2, 2**31, 0.5, "é", b"a"], 2).hex()
  const hex =
    "5b06000000280200000075050000007475706c655b020000004e5469feffffff6c0300000000000000020067000000000000e03f7502000000c3a9730100000061";
  const packed = [tagged("tuple", [null, true]), -2, 2 ** 31, 0.5, "é", Uint8Array.of(97)];
  expect(Buffer.from(writeHeader(packed, [])).toString("hex")).toBe(hex);
  expect(readHeader(Uint8Array.from(Buffer.from(hex, "hex")), null)).toEqual(packed);
});

test("bytes that are cut short or of a later version are refused", () => {
  const bytes = serializeValue({ words: tf.ragged.constant([["a"], []]), ids: tf.range(300) });
  for (let end = 0; end < bytes.length; end++)
    expect(thrownBy(() => deserializeValue(bytes.subarray(0, end))).diagnosis.code).toBe("bad-packed-value");
  expect(thrownBy(() => deserializeValue(bytes.with(4, 2))).diagnosis.code).toBe("unsupported-version");
});

test("a changed byte gives a value that can be read, or a refusal", () => {
  const rt = tf.ragged.constant([[["a"], []], [["bc"]]]);
  const bytes = serializeValue([rt, rt.toSparse(), rt.spec, tf.tuple(tf.constant([true]))]);
  const property = fc.property(fc.nat(bytes.length - 1), fc.nat(255), (at, byte) => {
    try {
      String(deserializeValue(bytes.with(at, byte)));
    } catch (error) {
      expect(error).toBeInstanceOf(tf.errors.RowsplitError);
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: 3000 });
});
