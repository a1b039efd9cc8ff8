import * as tf from "@rowsplit/core";
import { test } from "vitest";
import { expectSnapshot } from "../test/snapshot.ts";
import { describeValue } from "./describe-value.ts";
import { describeFailure } from "./failure/describe.ts";
import { FailurePicture } from "./failure/FailurePicture.tsx";
import { Picture } from "./Picture.tsx";

const SAMPLES = import.meta.glob<Record<string, () => unknown>>("./*/samples.ts", { eager: true, import: "default" });

const REFUSALS: Record<string, () => unknown> = {
  structures: () => tf.nest.assertSameStructure({ a: [1, 2] }, { a: tf.tuple(1, 2) }),
  partition: () => tf.RaggedTensor.fromRowSplits([1, 2, 3], [0, 2, 1, 3]),
  lists: () => tf.constant([[1, 2], [3]]),
  operands: () => new tf.SparseTensor([[0]], [1, 2], [2]),
};

for (const [path, samples] of Object.entries(SAMPLES)) {
  const folder = path.split("/")[1];
  test.each(Object.keys(samples))(`${folder}: %s`, async (name) => {
    const view = describeValue(samples[name](), {}, name);
    const picture = <Picture view={view} name="x" expression="x" onRequest={() => {}} onPoint={() => {}} />;
    await expectSnapshot(picture, folder, name);
  });
}

test.each(Object.keys(REFUSALS))("failure: %s", async (name) => {
  const failure = await Promise.resolve()
    .then(REFUSALS[name])
    .then(() => null, describeFailure);
  await expectSnapshot(failure && <FailurePicture failure={failure} place={{ line: 1, column: 5 }} />, "failure", name);
});
