import * as tf from "@rowsplit/core";
import { renderToStaticMarkup } from "react-dom/server";
import * as v from "valibot";
import { bench, describe } from "vitest";
import { describeValue } from "./describe-value.ts";
import { viewSchema } from "./kinds.ts";
import { Picture } from "./Picture.tsx";

const FRESH_VALUES = 5;
const flat = tf.range(10_000_000);

function rowsOf(nrows: number) {
  const lengths = Int32Array.from({ length: nrows }, (_, row) => 5 + (row % 2) * 10);
  return tf.RaggedTensor.fromRowLengths(flat.get(`:${nrows * 10}`) as tf.Tensor, lengths);
}

const indices = tf.reshape(tf.range(10_000_000, { dtype: "int64" }), [-1, 1]);
const VALUES: Record<string, () => unknown> = {
  "ragged, 16 rows, 160 values": () => rowsOf(16),
  "ragged, 1M rows, 10M values": () => rowsOf(1_000_000),
  "ragged, 1 row of 10M": () => tf.RaggedTensor.fromRowLengths(flat, [10_000_000]),
  "dense, 16 by 10": () => tf.reshape(tf.range(160), [16, 10]),
  "dense, 1000 by 10,000": () => tf.reshape(flat, [1000, 10_000]),
  "sparse, 10M entries": () => new tf.SparseTensor(indices, flat, [20_000_000]),
  "list of 100,000 numbers": () => Array.from({ length: 100_000 }, (_, at) => at),
  "list of 100,000 dicts": () => Array.from({ length: 100_000 }, (_, id) => ({ id, label: 1 })),
};

function draw(value: unknown): void {
  const view = v.parse(viewSchema, structuredClone(describeValue(value)));
  renderToStaticMarkup(<Picture view={view} expression="x" onRequest={() => {}} onPoint={() => {}} />);
}

describe.each(Object.entries(VALUES))("%s", (_, make) => {
  const value = make();
  bench("again", () => draw(value));
  // Statistics are cached for each value, so a first picture needs a value that has never been drawn.
  let fresh: unknown[] = [];
  bench("first", () => draw(fresh.pop()), {
    iterations: FRESH_VALUES,
    time: 0,
    warmupIterations: 0,
    warmupTime: 0,
    setup() {
      fresh = Array.from({ length: FRESH_VALUES + 1 }, make);
    },
  });
});
