import { readFileSync } from "node:fs";
import { reportSchema } from "@rowsplit/notebook";
import { stepViewSchema } from "@rowsplit/pictures/views";
import * as v from "valibot";
import { expect, test } from "vitest";
import { cellsOf, runPass } from "../../test/harness.ts";
import { createPythonSession } from "../../test/python.ts";

const lines = readFileSync(new URL("../../../../conformance/programs.jsonl", import.meta.url), "utf8");
const programs = lines
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
/** For the programs that keep no dataset in a variable. */
const PIPELINES = {
  "ranking-sequence-example": 'tf.data.TFRecordDataset("out/queries.tfrecord", "GZIP").batch(2).map(parse)',
  "tabular-csv": 'tf.data.experimental.make_csv_dataset("out/flats.csv", 4, label_name="sold")',
};
const LAST_DATASET = "[value for value in globals().values() if isinstance(value, tf.data.Dataset)][-1]";

test.each(programs)(
  "$id prints what TensorFlow prints, with its steps and its pipeline drawn",
  async ({ id, py, stdout }) => {
    const session = createPythonSession();
    const cells = cellsOf([py, PIPELINES[id] ?? LAST_DATASET]);
    const [program, drawn] = await runPass(session, cells);
    expect([program.failure?.view.message, drawn.failure?.view.message]).toEqual([undefined, undefined]);
    const printed = program.logs.map(({ text }) => text).join("\n");
    expect(printed.trimEnd()).toBe(stdout.trimEnd());
    for (const result of [program, drawn]) v.parse(reportSchema, { revision: 0, run: 0, result });
    const { view } = drawn.outputs.at(-1);
    expect(view).toMatchObject({ kind: "dataset" });
    expect(view.stages.at(-1).elements.length).toBeGreaterThan(0);
    expect(program.steps.heads.length).toBeGreaterThan(0);
    for (const { number } of program.steps.heads)
      v.parse(stepViewSchema, await session.describeStep(cells[0].id, number, {}));
  },
);
