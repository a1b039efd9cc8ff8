import * as tf from "@rowsplit/core";
import { openBox, originsOf, setRecorder } from "@rowsplit/core/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { raggedTensors, SEEDED, thrownBy } from "../../test/arbitraries.ts";
import {
  batchSpec,
  decode,
  encode,
  stackEncodings,
  stackValues,
  unbatchSpec,
  unstackEncoding,
  unstackValue,
} from "./batching.ts";
import { stackDenseRows, unstackDenseRows } from "./fast-paths.ts";

const { raggedTensorToVariant: toVariant, raggedTensorFromVariant: fromVariant } = tf.rawOps;
const box = (rt, batched = true) => toVariant(rt.nestedRowSplits, rt.flatValues, batched);
const listOf = (rows) => Array.from({ length: rows.length }, (_, at) => rows.at(at));
const whole = (value) => [String(value.spec), value.spec.parts().slice(1), value.toList()];

test("stacking the rows of a ragged tensor gives it back", () => {
  const property = fc.property(raggedTensors, (rt) => {
    const rows = listOf(unstackValue(rt.spec, rt));
    expect(rows.map((row) => row.toList())).toEqual(rt.toList());
    expect(whole(stackValues(unbatchSpec(rt.spec), rows))).toEqual(whole(rt));
  });
  fc.assert(property, SEEDED);
});

test("the shortcut for cutting out dense rows gives what decoding does", () => {
  let taken = 0;
  const property = fc.property(raggedTensors, (rt) => {
    const quick = unstackDenseRows(rt.spec, rt);
    if (quick === null) return;
    taken++;
    const encoded = listOf(unstackEncoding(rt.spec, encode(rt.spec, rt, 1)));
    expect(listOf(quick).map(whole)).toEqual(encoded.map((row) => whole(decode(unbatchSpec(rt.spec), row))));
  });
  fc.assert(property, SEEDED);
  expect(taken).toBeGreaterThan(30);
});

test("the shortcut for stacking dense rows gives what decoding does, and takes nothing that decoding refuses", () => {
  const rows = fc.tuple(fc.nat(3), fc.constantFrom("int64", "int64", "int64", "int64", "string"), fc.nat(9));
  const shapes = fc.constantFrom(null, [null], [2], [null, 2], [null, null], [null, 3]);
  const settings = fc.tuple(
    shapes,
    fc.constantFrom([], [2], [0]),
    fc.constantFrom(null, null, 2),
    fc.constantFrom("int32", "int64"),
  );
  let taken = 0;
  const property = fc.property(
    fc.array(rows, { maxLength: 3 }),
    settings,
    (drawn, [shape, inner, size, rowSplitsDtype]) => {
      const values = drawn.map(([length, dtype, odd], at) => {
        const dims = odd === 5 ? [length, 1] : [length, ...inner];
        const cells = tf.reshape(tf.range(at, at + dims.reduce((a, b) => a * b)), dims);
        return dtype === "string" ? tf.asString(cells) : tf.cast(cells, dtype);
      });
      const spec = new tf.RaggedTensorSpec({ shape, dtype: values[0]?.dtype, raggedRank: 0, rowSplitsDtype });
      const quick = stackDenseRows(batchSpec(spec, size), values);
      if (quick === null) return;
      taken++;
      const stacks = stackEncodings(
        spec,
        values.map((value) => encode(spec, value)),
      );
      expect(whole(quick)).toEqual(whole(decode(batchSpec(spec, size), stacks)));
    },
  );
  fc.assert(property, { ...SEEDED, numRuns: 1000 });
  expect(taken).toBeGreaterThan(50);
});

test("boxes gather and slice as the rows in them do", () => {
  const property = fc.property(raggedTensors, fc.array(fc.nat(), { minLength: 1, maxLength: 5 }), (rt, picks) => {
    const lists = rt.toList();
    fc.pre(lists.length > 0);
    const ids = picks.map((pick) => pick % lists.length);
    const boxes = tf.stack([...tf.gather(box(rt), ids), ...box(rt).get("1:")]);
    const [splits, values] = fromVariant(boxes, -1, rt.raggedRank, rt.dtype);
    const expected = [...ids.map((id) => lists[id]), ...lists.slice(1)];
    expect(tf.RaggedTensor.fromNestedRowSplits(values, splits).toList()).toEqual(expected);
  });
  fc.assert(property, SEEDED);
});

test("every axis of boxes becomes a partition, however many there are", () => {
  const boxes = tf.reshape(box(tf.ragged.constant([[1], [2, 3], [], [4]])), [2, 1, 2]);
  const { outputNestedSplits, outputDenseValues } = fromVariant(boxes, 0, 3, "int32");
  const rt = tf.RaggedTensor.fromNestedRowSplits(outputDenseValues, outputNestedSplits);
  expect(rt.toList()).toEqual([[[[1], [2, 3]]], [[[], [4]]]]);
});

test("sparse tensors batch to the largest dense shape, and unbatch into rows", () => {
  const spec = new tf.SparseTensorSpec({ shape: [null], dtype: "int32" });
  const batch = stackValues(spec, [tf.sparse.fromDense([0, 7]), tf.sparse.fromDense([8, 0, 9])]);
  const rows = [
    [0, 7, 0],
    [8, 0, 9],
  ];
  expect(tf.sparse.toDense(batch).toList()).toEqual(rows);
  expect(listOf(unstackValue(batch.spec, batch)).map((row) => tf.sparse.toDense(row).toList())).toEqual(rows);
  const unordered = new tf.SparseTensor(
    [
      [1, 0],
      [0, 1],
    ],
    [1, 2],
    [2, 2],
  );
  expect(thrownBy(() => unstackValue(unordered.spec, unordered)).diagnosis.path).toEqual(["indices", 1]);
});

test("a clash names the element, the axis and the field", () => {
  class Doc extends tf.BatchableExtensionType({ label: tf.Tensor, boxes: tf.RaggedTensor }) {}
  const doc = (label, width) => new Doc({ label, boxes: tf.RaggedTensor.fromRowLengths(tf.ones([1, width]), [1]) });
  const clash = (...docs) => {
    const spec = docs[0].spec.mostSpecificCommonSupertype(docs.map((other) => other.spec));
    return thrownBy(() => stackValues(spec, docs)).diagnosis;
  };
  const sizes = { code: "cannot-batch", element: 2, axis: 0, expected: 1, actual: 2, path: ["label"] };
  expect(clash(doc([1], 4), doc([1], 4), doc([1, 2], 4))).toMatchObject(sizes);
  expect(clash(doc(1, 4), doc(1, 3))).toMatchObject({ element: 1, axis: 2, expected: 4, actual: 3, path: ["boxes"] });
  expect(clash(doc(1, 4), doc([1], 4))).not.toHaveProperty("axis");
});

test("a variant tensor prints its boxes closed, and each opens on its splits and values", () => {
  const boxes = box(tf.ragged.constant([[[3, 1], [4]], [[5]]]));
  expect(String(boxes)).toBe("Tensor([<ragged int32 [2, null]>, <ragged int32 [1, null]>], shape=[2], dtype=variant)");
  const { value, splits, values } = openBox(boxes, 0);
  expect([value, ...splits, values].map((part) => part.toList())).toEqual([
    [[3, 1], [4]],
    [0, 2, 3],
    [3, 1, 4],
  ]);
  expect(thrownBy(() => boxes.toList()).diagnosis.code).toBe("variant-not-listable");
});

test("values know their box, and a box its values", () => {
  const rt = tf.ragged.constant([[1, 2], [], [3]]);
  const steps = [];
  setRecorder({ place: () => null, record: (step) => steps.push(step) });
  fromVariant(box(rt), 0, 1, "int32");
  setRecorder(null);
  const [packed, opened] = steps.map(originsOf);
  const cells = (origins) => Array.from(origins, ({ cell }) => cell);
  expect([0, 1, 2].map((at) => cells(packed(at, 0)))).toEqual([[0, 1], [], [2]]);
  expect([0, 1, 2].map((at) => cells(opened(at, 1)))).toEqual([[0], [0], [2]]);
  expect([0, 1, 2, 3].map((at) => cells(opened(at, 0)))).toEqual([[], [0], [1], [2]]);
});

test("a refusal points at the box, and offers the argument that would open it", () => {
  const boxes = box(tf.ragged.constant([[1, 2], [3]]));
  expect(thrownBy(() => fromVariant(boxes, 0, 1, "float32")).exhibits.edits).toMatchObject([
    { param: "Tvalues", value: "int32" },
  ]);
  expect(thrownBy(() => fromVariant(boxes, 0, 2, "int32")).exhibits.edits).toMatchObject([
    { param: "outputRaggedRank", value: 1 },
  ]);
  expect(thrownBy(() => fromVariant(boxes, 0, 0, "int32")).exhibits.marks).toEqual([
    { param: "encodedRagged", index: [1] },
  ]);
  expect(thrownBy(() => toVariant([[0, 5]], [1, 2], true)).diagnosis.path).toEqual(["rtNestedSplits", 0, 1]);
});
