import * as tf from "@rowsplit/core";
import { expect, test } from "vitest";
import { describePlaces } from "./describe.ts";

test("a place names the key that could not be parsed, and no other path", () => {
  const places = [{ file: "a", record: 1, unit: "record" }] as const;
  const record = new tf.TfExampleBuilder().addFloatsFeature("emb", [1, 2, 3]).serializedExample;
  let diagnosis = {};
  try {
    tf.io.parseSingleExample(record, { emb: new tf.io.FixedLenFeature([4], "float32") });
  } catch (error) {
    diagnosis = (error as tf.errors.RowsplitError).diagnosis;
  }
  expect(describePlaces(places, diagnosis)[0].key).toBe("emb");
  expect(describePlaces(places, { code: "cannot-batch", path: ["emb"] })[0].key).toBeUndefined();
});
