import * as tf from "@rowsplit/core";
import { previewOf, startCheck } from "@rowsplit/core/internal";
import { expect, test } from "vitest";

const { Dataset } = tf.data;
const sources = () => [Dataset.range(12), Dataset.range(100, 106)];
const parity = (x: tf.Tensor) => tf.floormod(x, 2);

const MIXTURES = {
  sampleFromDatasets: () => Dataset.sampleFromDatasets(sources(), { weights: [0.2, 0.8] }),
  chooseFromDatasets: () => Dataset.chooseFromDatasets(sources(), Dataset.range(2).repeat()),
  rejectionResample: () => Dataset.range(40).shuffle(9).rejectionResample(parity, [0.3, 0.7]),
};

test.each(Object.entries(MIXTURES))("each element of %s is linked to the input element that it holds", (_, make) => {
  const { stages } = previewOf(make().stage, 10);
  const { elements } = stages.at(-1);
  expect(elements).toHaveLength(10);
  for (const { leaves, links } of elements) {
    const earlier = stages[links[0].stage].elements.find(({ position }) => position === links[0].position);
    expect(earlier.leaves[0]).toBe(leaves.at(-1));
  }
});

test.each(Object.entries(MIXTURES))("a check of %s that pauses at every read counts what a loop gets", (_, make) => {
  const mixed = make();
  const advance = startCheck(mixed.stage);
  let progress = advance({ reads: 1 });
  while (progress.status === "paused") progress = advance({ reads: 1 });
  expect([progress.status, progress.tallies.at(-1).made]).toEqual(["ended", [...mixed].length]);
});

test("a mixture is called endless only if it is", () => {
  const [endless, short] = [Dataset.range(2).repeat(), Dataset.range(2)];
  const lengths = [
    Dataset.sampleFromDatasets([endless, short]),
    Dataset.sampleFromDatasets([endless, short], { stopOnEmptyDataset: true }),
    Dataset.chooseFromDatasets([endless, endless], short),
  ].map((mixed) => mixed.cardinality().toList());
  expect(lengths).toEqual([-1, -2, -2]);
});
