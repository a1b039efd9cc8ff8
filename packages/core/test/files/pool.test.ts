import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";
import * as tf from "@rowsplit/core";
import { mergeSummaries, type SuggestedSpec, suggestSpec } from "@rowsplit/core/internal";
import { WorkerPool } from "@rowsplit/core/worker";
import { build, type Rolldown } from "vite";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { fixture, summaryOf } from "./support.ts";

let script = "";

// One classic script, as the notebook's sandbox needs.
beforeAll(async () => {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "silent",
    resolve: { conditions: ["rowsplit-source", "import", "default"] },
    build: {
      write: false,
      minify: false,
      lib: { entry: fileURLToPath(new URL("pool-worker.ts", import.meta.url)), formats: ["iife"], name: "worker" },
      rolldownOptions: { external: ["node:worker_threads"], output: { globals: () => "threads" } },
    },
  })) as Rolldown.RolldownOutput[];
  script = `const threads = require("node:worker_threads");${output[0].code}`;
}, 60_000);

function startPool(size: number, source = script): WorkerPool {
  const pool = new WorkerPool(() => new Worker(source, { eval: true }), { size });
  onTestFinished(() => pool.close());
  return pool;
}

const reviews = fixture("made/reviews-flipped-bit.tfrecord");

test("ops give what they give in this thread, and their arguments stay usable", async () => {
  const pool = startPool(2);
  const rt = tf.RaggedTensor.fromRowLengths(tf.range(5000), [4000, 0, 1000]);
  const words = tf.constant(["a b", "é"]);
  const [sums, doubled, split, sparse] = await Promise.all([
    pool.call("reduceSum", [rt, { axis: 1 }]),
    pool.call("add", [rt, rt]),
    pool.call("strings.split", [words]),
    pool.call("RaggedTensor.toSparse", [rt]),
  ]);
  expect(sums.toList()).toEqual(tf.reduceSum(rt, { axis: 1 }).toList());
  expect(doubled.toList()).toEqual(tf.add(rt, rt).toList());
  expect(split.toList()).toEqual([["a", "b"], ["é"]]);
  expect(String(sparse)).toBe(String(rt.toSparse()));
});

test("refusals keep their class and diagnosis", async () => {
  const pool = startPool(1);
  const error = await pool
    .call("RaggedTensor.fromValueRowids", [
      [1, 2],
      [1, 0],
    ])
    .catch((thrown) => thrown);
  expect(error).toBeInstanceOf(tf.errors.InvalidArgumentError);
  expect(error.diagnosis.path).toEqual(["valueRowids", 1]);
  await expect(pool.call("nope" as "abs", [1])).rejects.toMatchObject({ diagnosis: { code: "unknown-op" } });
  await expect(pool.call("abs", [(() => 1) as never])).rejects.toMatchObject({ diagnosis: { code: "not-portable" } });
  await expect(pool.summarize(["nope"])).rejects.toMatchObject({ name: "NotFoundError" });
});

test("a spec that is suggested during a scan reads every shard, each with its own compression", async () => {
  const shards = [reviews, reviews, fixture("made/reviews-zlib.tfrecord")];
  const specs: (SuggestedSpec | null)[] = [];
  await startPool(1).summarize(shards, { onProgress: (soFar) => specs.push(suggestSpec(soFar)) });
  expect(specs[0]?.files.map(({ compression }) => compression)).toEqual(["", "", "ZLIB"]);
  expect(specs[0]?.warnings[0]).toMatch(/scan of [01] of 3 files/);
});

test("shards are summarised together, then read and searched", async () => {
  const pool = startPool(2);
  const shards = [reviews, fixture("made/reviews-zlib.tfrecord"), fixture("made/boxes-png.tfrecord")];
  expect(await pool.summarize(shards)).toEqual(
    mergeSummaries(shards.map((shard, at) => summaryOf(shard, `file ${at}`))),
  );
  expect(await pool.read(reviews, 12, 2)).toMatchObject([{ code: "record-checksum", offset: 1178 }, { index: 13 }]);
  expect((await pool.search(reviews, { key: "rating", missing: true })).indexes).toHaveLength(8);
});

test("a scan reports progress, lets reads through, and gives up its worker when cancelled", async () => {
  const pool = startPool(1);
  const controller = new AbortController();
  let records = 0;
  const scan = pool.summarize(["endless"], {
    signal: controller.signal,
    onProgress: (summary) => ({ records } = summary),
  });
  await expect.poll(() => records, { timeout: 30_000 }).toBeGreaterThan(0);
  expect(await pool.read("endless", 5, 1)).toMatchObject([{ index: 5, offset: 320 }]);
  controller.abort("enough");
  await expect(scan).rejects.toBe("enough");
  expect((await pool.summarize([reviews])).records).toBe(39);
});

test("jobs that start together share one index of their file", async () => {
  const pool = startPool(1);
  const reads = await Promise.all([pool.read("endless", 1, 1), pool.read("endless", 2, 1)]);
  expect(reads).toMatchObject([[{ offset: 64 }], [{ offset: 128 }]]);
});

test("cancelling an op replaces its worker, and a read on that worker starts again", async () => {
  const pool = startPool(1);
  const controller = new AbortController();
  const call = pool.call("range", [10], { signal: controller.signal });
  const read = pool.read(reviews, 0, 3);
  controller.abort("enough");
  await expect(call).rejects.toBe("enough");
  expect(await read).toHaveLength(3);
});

test("a broken script and a closed pool reject their jobs", async () => {
  await expect(startPool(1, "throw new Error('broken')").call("abs", [1])).rejects.toMatchObject({
    diagnosis: { code: "worker-failed" },
  });
  const pool = startPool(1);
  const jobs = Promise.allSettled([pool.summarize(["endless"]), pool.call("abs", [1])]);
  pool.close();
  expect(await jobs).toMatchObject(Array(2).fill({ reason: { diagnosis: { code: "pool-closed" } } }));
});
