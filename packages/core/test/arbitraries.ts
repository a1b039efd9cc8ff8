import * as tf from "@rowsplit/core";
import fc from "fast-check";

export const SEEDED = { seed: 1, numRuns: 200 };

export const rowLengths = fc.array(fc.nat(4), { maxLength: 6 });

const SCALARS = {
  int32: fc.integer(),
  int64: fc.bigInt({ min: -(2n ** 63n), max: 2n ** 63n - 1n }),
  float32: fc.float({ noNaN: true }),
  bool: fc.boolean(),
  string: fc.oneof(fc.string({ unit: "grapheme", maxLength: 3 }), fc.uint8Array({ maxLength: 3 })),
};

/** Ragged tensors of any dtype, with one to three ragged axes and maybe a uniform inner one. */
export const raggedTensors = fc
  .tuple(fc.constantFrom(...Object.keys(SCALARS)), fc.integer({ min: 1, max: 3 }), fc.constantFrom([], [2]))
  .chain(([dtype, raggedRank, innerShape]) => {
    let lists = innerShape.length === 0 ? SCALARS[dtype] : fc.array(SCALARS[dtype], { minLength: 2, maxLength: 2 });
    for (let axis = 0; axis <= raggedRank; axis++) lists = fc.array(lists, { maxLength: 3 });
    return lists.map((rows) => tf.ragged.constant(rows, { dtype, raggedRank, innerShape }));
  });

export function thrownBy(body) {
  try {
    body();
  } catch (error) {
    return error;
  }
  throw new Error("Nothing was thrown.");
}
