import * as tf from "@rowsplit/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { raggedTensors, rowLengths, SEEDED } from "./arbitraries.ts";

const { RaggedTensor, RowPartition } = tf;
const whole = (rt) => [String(rt.spec), rt.toList()];

test("every encoding of a partition gives the same partition back", () => {
  const property = fc.property(rowLengths, (lengths) => {
    const partition = RowPartition.fromRowLengths(lengths);
    const copies = [
      RowPartition.fromRowSplits(partition.rowSplits()),
      RowPartition.fromRowStarts(partition.rowStarts(), partition.nvals()),
      RowPartition.fromRowLimits(partition.rowLimits()),
      RowPartition.fromValueRowids(partition.valueRowids(), { nrows: partition.nrows() }),
    ];
    for (const copy of copies) expect(copy.rowLengths().toList()).toEqual(lengths);
  });
  fc.assert(property, SEEDED);
});

test("a uniform partition has the rows of its lengths", () => {
  const property = fc.property(fc.nat(4), fc.nat(4), (length, nrows) => {
    const partition = RowPartition.fromUniformRowLength(length, { nrows });
    expect(partition.rowLengths().toList()).toEqual(Array(nrows).fill(length));
  });
  fc.assert(property, SEEDED);
});

const ROUND_TRIPS = {
  lists: (rt) =>
    tf.ragged.constant(rt.toList(), {
      dtype: rt.dtype,
      raggedRank: rt.raggedRank,
      innerShape: rt.flatValues.shape.get("1:").asList(),
    }),
  "row splits": (rt) => RaggedTensor.fromRowSplits(rt.values, rt.rowSplits),
  "row starts": (rt) => RaggedTensor.fromRowStarts(rt.values, rt.rowStarts()),
  "row limits": (rt) => RaggedTensor.fromRowLimits(rt.values, rt.rowLimits()),
  "row ids": (rt) => RaggedTensor.fromValueRowids(rt.values, rt.valueRowids(), { nrows: rt.nrows() }),
  "nested splits": (rt) => RaggedTensor.fromNestedRowSplits(rt.flatValues, rt.nestedRowSplits),
  "nested lengths": (rt) => RaggedTensor.fromNestedRowLengths(rt.flatValues, rt.nestedRowLengths()),
  padding: (rt) => RaggedTensor.fromTensor(rt.toTensor(), { lengths: rt.nestedRowLengths() }),
  components: (rt) => tf.nest.mapStructureWith({ expandComposites: true }, (part) => part, rt),
  "its shape": (rt) => tf.reshape(tf.reshape(rt, [-1]), tf.shape(rt)).withRowSplitsDtype("int64"),
  "reversing twice": (rt) => tf.reverse(tf.reverse(rt, [0, 1]), [1, 0]),
  "slices of each row": (rt) => tf.concat([rt.get(":", ":1"), rt.get(":", "1:")], 1),
  "slices of the rows": (rt) => tf.concat([rt.get(":-1"), rt.get("-1:")], 0),
  "a gather of every row": (rt) => tf.gather(rt, tf.range(rt.nrows())),
  "a new axis": (rt) => tf.squeeze(tf.expandDims(rt, 1), { axis: 1 }),
};

test.each(Object.entries(ROUND_TRIPS))("a ragged tensor comes back whole through %s", (_, roundTrip) => {
  fc.assert(
    fc.property(raggedTensors, (rt) => {
      expect(whole(roundTrip(rt))).toEqual(whole(rt));
    }),
    SEEDED,
  );
});

test("the sparse form stands for the padded one", () => {
  fc.assert(
    fc.property(raggedTensors, (rt) => {
      expect(whole(tf.sparse.toDense(rt.toSparse()))).toEqual(whole(rt.toTensor()));
    }),
    SEEDED,
  );
});

test("looping gives the rows that toList gives", () => {
  fc.assert(
    fc.property(raggedTensors, (rt) => {
      expect([...rt].map((row) => row.toList())).toEqual(rt.toList());
    }),
    SEEDED,
  );
});

test("a spec batches and unbatches back to itself, and describes its value", () => {
  const property = fc.property(raggedTensors, fc.option(fc.nat(5)), (rt, size) => {
    for (const value of [rt, rt.toTensor(), rt.toSparse()]) {
      const spec = tf.typeSpecFromValue(value);
      expect(spec.isCompatibleWith(value)).toBe(true);
      expect(spec.batch(size).unbatch().equals(spec)).toBe(true);
      expect(spec.batch(size).isCompatibleWith(value)).toBe(false);
    }
  });
  fc.assert(property, SEEDED);
});
