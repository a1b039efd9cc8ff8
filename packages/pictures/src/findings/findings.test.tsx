import * as tf from "@rowsplit/core";
import { test } from "vitest";
import { expectSnapshot } from "../../test/snapshot.ts";
import { describeValue } from "../describe-value.ts";
import { Findings } from "./Findings.tsx";

test("each kind of evidence", async () => {
  const ids = tf.range(24);
  const dataset = tf.data.Dataset.fromTensorSlices(tf.tuple(ids, tf.floordiv(ids, 8)))
    .shuffle(4, { seed: 1 })
    .cache();
  await expectSnapshot(<Findings previewed={describeValue(dataset).findings} />, "findings", "evidence");
});
