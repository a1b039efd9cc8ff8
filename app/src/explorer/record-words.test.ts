import * as tf from "@rowsplit/core";
import { expect, test } from "vitest";
import { keyText } from "./record-words.ts";

test("the key at fault is told by what it holds, or as missing", () => {
  const record = new tf.TfExampleBuilder().addIntsFeature("x", [4, 5, 6]).example.serialize();
  expect(keyText(record, "x")).toBe("has 3 values in its int64_list: 4, 5, 6");
  expect(keyText(record, "label")).toBe("is missing from this record.");
});
