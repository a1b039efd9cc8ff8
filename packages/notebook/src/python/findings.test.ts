import { applyFix, reportSchema } from "@rowsplit/notebook";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { cellsOf, checkAll, runPass } from "../../test/harness.ts";
import { createPythonSession } from "../../test/python.ts";

const PRELUDE = `
import random
import numpy as np
import tensorflow as tf
D = tf.data.Dataset
S = D.from_tensor_slices
R = tf.ragged.constant
`;
const DATA = `
x = lambda n=40: S(np.arange(2.0 * n).reshape(n, 2))
y = lambda n=40: S(np.arange(n) % 3)
pairs = lambda: S((np.arange(80.0).reshape(40, 2), np.arange(40) % 3))
pixels = lambda: S((np.arange(384) % 256).astype("uint8").reshape(2, 8, 8, 3))
ordered = np.repeat([0, 1, 2], 100)
rng = np.random.default_rng(1)
def table(keys, default=-1, values=None):
    entries = tf.lookup.KeyValueTensorInitializer(keys, values or list(range(len(keys))), value_dtype=tf.int64)
    return tf.lookup.StaticHashTable(entries, default)
words = lambda: S(["The Cat Sat", "On A Mat", "the Dog"]).map(tf.strings.split)
`;

const session = createPythonSession();
const findingsIn = ({ outputs }) => outputs.flatMap(({ view }) => view.findings ?? []);
const codesOf = (findings = []) => [...new Set(findings.map(({ code }) => code))];

async function run(...sources: string[]) {
  const cells = cellsOf([PRELUDE + DATA, ...sources]);
  const results = await runPass(session, cells);
  for (const result of results) {
    expect(result.failure?.view.message).toBeUndefined();
    v.parse(reportSchema, { revision: 0, run: 0, result });
  }
  const [result, { id }] = [results.at(-1), cells.at(-1)];
  const check = async () => (await checkAll(session, id, result.outputs.at(-1).key)).progress.findings;
  return { findings: findingsIn(result), check };
}

/** For each code, how people make the mistake, and sound code that looks like it. */
const CASES = {
  "zip-misaligned": [
    [
      "D.zip(x().shuffle(40), y())",
      "D.zip({'x': x().batch(4), 'y': y().shuffle(40).batch(4)})",
      "D.zip(x().shuffle(40), y().shuffle(40))",
      "tf.random.set_seed(1); D.zip(x().shuffle(40), y().shuffle(40))",
      "D.zip(x().shuffle(40, seed=1), y().shuffle(40, seed=2))",
      "D.zip(x().shuffle(10, seed=1), y().shuffle(40, seed=1))",
      "p = pairs().shuffle(40, seed=1); D.zip(p.map(lambda a, b: a), p.map(lambda a, b: b))",
      "a = x().shuffle(40, seed=1); list(a.take(1)); D.zip(a, y().shuffle(40, seed=1))",
      "D.zip(D.range(10).shuffle(10), D.range(10, 20))",
    ],
    [
      "D.zip(x(), y()).shuffle(40)",
      "D.zip(x().shuffle(40, seed=1), y().shuffle(100, seed=1)).repeat(2)",
      "tf.random.set_seed(1); a = x().shuffle(40); tf.random.set_seed(1); D.zip(a, y().shuffle(40))",
      "D.zip(pairs().shuffle(40).batch(4), pairs().shuffle(40).batch(4))",
      "a = x(); D.zip(a, a.shuffle(40))",
      "D.zip(x().shuffle(40), x().shuffle(40))",
      "D.zip(pairs().shuffle(40), x().shuffle(40))",
      "p = pairs().shuffle(40, reshuffle_each_iteration=False); D.zip(p.map(lambda a, b: a), p.map(lambda a, b: b))",
      "D.zip(pairs().shuffle(40), D.counter()).take(9)",
      "D.zip(D.range(40), x().shuffle(40))",
      "D.zip(x().shuffle(40), S(np.ones(40)))",
      "D.zip(x().shuffle(40), D.from_tensors(1).repeat())",
      "D.zip(x().shuffle(40), D.range(40).map(lambda _: tf.random.normal([5])))",
      "D.zip(x().shuffle(40), y(30))",
      "names = lambda c: S([c + str(i) for i in range(9)]); D.zip(names('a'), names('p'), names('n').shuffle(9))",
      "D.zip(S([40]).shuffle(9).flat_map(D.range).map(lambda i: [i, i]), y())",
    ],
  ],
  "split-overlaps": [
    [
      "d = x().shuffle(40); a = d.take(30); b = d.skip(30)",
      "d = x().shuffle(40).cache(); a = d.take(30); b = d.skip(30)",
      "d = x().shuffle(40, seed=1).map(abs).batch(4); a = d.take(8).cache(); b = d.skip(8).prefetch(1)",
      "d = x().shuffle(40); parts = {'test': d.map(abs).skip(32)}; d.batch(4).take(8)",
      "d = x().shuffle(40); a = d.take(20); rest = d.skip(20); b = rest.take(10); c = rest.skip(10)",
      "d = x(); a = d.shuffle(40).take(30); b = d.shuffle(40).skip(30)",
      "d = x().shuffle(40); print(len(list(d.take(30))), len(list(d.skip(30))))",
    ],
    [
      "d = x().shuffle(40, reshuffle_each_iteration=False); a = d.take(30).shuffle(30); b = d.skip(30)",
      "d = x(); a = d.take(10); b = d.skip(10).shuffle(30); c = b.take(10)",
      "d = x().shuffle(40); a = d.take(1); b = d.skip(1).take(1)",
      "d = x().shuffle(40); a = d.take(3); b = d.skip(30)",
      "d = x().shuffle(40).repeat(); a = d.take(30); b = d.skip(30)",
      "d = x().shuffle(40).cache(); list(d); a = d.take(30); b = d.skip(30)",
    ],
  ],
  "cache-freezes": [
    [
      "x().shuffle(40).batch(4).cache().prefetch(1)",
      "pixels().map(tf.image.random_flip_left_right).cache().shuffle(2)",
      "flip = tf.keras.layers.RandomFlip(); pixels().map(lambda i: flip(i, training=True)).cache()",
      "def f(a, b):\n    if tf.random.uniform([]) < 0.5:\n        a = -a\n    return a, b\npairs().map(f).cache()",
      "g = tf.random.Generator.from_seed(1); x().map(lambda a: a + g.normal([2], dtype=tf.float64)).cache()",
    ],
    [
      "x().cache().shuffle(40)",
      "x().shuffle(40).cache().shuffle(40)",
      "x().shuffle(40, reshuffle_each_iteration=False).cache()",
      "x().shuffle(40).take(10).cache()",
      "S([40]).shuffle(9).flat_map(D.range).cache()",
      "D.range(9).map(lambda i: (tf.random.normal([3]), i % 2)).cache()",
      "pixels().repeat(5).map(tf.image.random_flip_left_right).cache()",
      "flip = tf.keras.layers.RandomFlip(); pixels().map(lambda i: flip(i, training=False)).cache()",
      "pixels().map(lambda i: tf.image.stateless_random_flip_left_right(i, [1, 2])).cache()",
    ],
  ],
  "frozen-random": [
    [
      "x().map(lambda a: a + np.random.rand())",
      "x().map(lambda a: a + np.random.normal(size=2))",
      "x().map(lambda a: a * rng.uniform())",
      "x().map(lambda a: a * np.random.default_rng().uniform())",
      "x().map(lambda a: -a if random.random() < 0.5 else a)",
      "from random import choice; pixels().map(lambda i: tf.image.rot90(i, choice([1, 2, 3])))",
      "own = random.Random(1); x().filter(lambda a: a[0] >= own.random() - 1)",
      "x().map(tf.function(lambda a: a * random.uniform(0, 1)))",
      "x().map(lambda a: tf.cond(a[0] > 1, lambda: a * random.random(), lambda: a))",
      "pixels().map(lambda i: tf.image.random_flip_up_down(tf.image.rot90(i, random.randint(1, 3)), seed=42))",
      "pixels().map(lambda i: tf.image.stateless_random_flip_up_down(i, [random.randint(9, 999), 0]))",
    ],
    [
      "x().map(lambda a: tf.numpy_function(lambda b: b + np.random.rand(), [a], tf.float64))",
      "x().map(lambda a: tf.py_function(lambda b: b * random.random(), [a], tf.float64))",
      "D.from_generator(lambda: (random.random() for _ in range(3)), tf.float32).map(abs)",
      "def f(i):\n    seed = random.randint(0, 99)\n    return [tf.image.random_flip_up_down(i, seed) for _ in 'ab']\npixels().map(f)",
      "pixels().map(lambda i: tf.image.random_flip_up_down(i, seed=np.random.randint(2**31 - 1)))",
      "pixels().map(lambda i: tf.image.random_flip_up_down(i, seed=int(random.random() * 1000)))",
      "D.range(3).map(lambda i: tf.random.stateless_normal([2], [i, random.randint(9, 999)]))",
      "x().map(lambda a: a * np.random.default_rng(0).normal(size=2))",
      "weight = np.random.rand(); x().map(lambda a: a * weight)",
      "pixels().map(tf.keras.Sequential([tf.keras.layers.RandomFlip(), tf.keras.layers.RandomRotation(0.1)]))",
    ],
  ],
  "shuffle-too-small": [
    [
      "S((np.arange(300.0), ordered)).shuffle(20).batch(8)",
      "S({'x': np.arange(300), 'label': ordered.astype(str)}).map(dict).cache().repeat().shuffle(50)",
      "S((np.arange(300.0), ordered)).map(lambda a, b: (a * 2, tf.one_hot(b, 3))).shuffle(100)",
      "D.zip(x(300), S(np.eye(3)[ordered])).shuffle(20)",
    ],
    [
      "S((np.arange(300.0), ordered)).shuffle(300)",
      "S((np.arange(300.0), ordered)).shuffle(300).shuffle(20)",
      "S((np.arange(300.0), ordered)).shuffle(20).shuffle(300)",
      "S((np.arange(300.0), rng.permutation(ordered))).shuffle(20)",
      "S({'year': ordered, 'label': np.arange(300) % 2}).shuffle(20)",
      "S((ordered, np.arange(300) / 7)).shuffle(20)",
      "D.range(300).shuffle(20)",
      "S((np.arange(300.0), np.arange(300) == 120)).shuffle(20)",
      "S((np.arange(300.0), np.arange(300) * (np.arange(300) % 50 == 7))).shuffle(20)",
    ],
  ],
  "padding-is-token": [
    [
      "S(R([[4, 0, 7], [5]])).map(tf.identity).padded_batch(2)",
      "S({'ids': R([[0, 2, 7], [5]]), 'label': [1, 0]}).map(lambda e: {k: e[k] + 0 for k in e}).padded_batch(2)",
      "S(R([[4, 1, 7], [5]])).map(tf.identity).bucket_by_sequence_length(tf.size, [9], [2, 2], padding_values=1)",
      "S(R([[4, 0, 7], [5]])).ragged_batch(2).map(lambda ids: ids.to_tensor())",
    ],
    [
      "S((R([[4, 1, 7], [5]]), [0, 1])).map(lambda a, b: (a + 0, b)).padded_batch(2)",
      "S(R([[4, 0, 7], [5]])).map(tf.identity).padded_batch(2, padding_values=-1)",
      "S(R([[4, 0, 7], [5]])).map(lambda a: (a + 0, tf.size(a))).padded_batch(2)",
      "S(R([[4, 0, 7], [5]])).map(lambda a: {'ids': a + 0, 'mask': tf.ones_like(a)}).padded_batch(2)",
      "S((R([[4, 1, 7], [5]]), R([[0, 2, 3], [0]]))).map(lambda a, b: (a + 0, b + 0)).padded_batch(2)",
      "S(R([[0, 0, 1], [1]])).map(tf.identity).padded_batch(2)",
      "S(R([[4, 0, 7], [5]])).map(tf.identity).padded_batch(1)",
      "S(R([[4, 0, 7], [5]])).map(lambda a: (a + 0, tf.shape(a))).padded_batch(2)",
      "S(R([[4, 0, 7], [5]])).map(lambda a: (tf.concat([a, [9]], 0), tf.size(a))).padded_batch(2)",
      "S(R([[4, 7, 0], [5, 0]])).map(tf.identity).padded_batch(2)",
      "S(R([[4, 0, 7], [5]])).ragged_batch(2).map(lambda ids: (ids.to_tensor(), ids.row_lengths()))",
    ],
  ],
  "vocabulary-misses": [
    [
      "words().map(table(['the', 'cat', 'sat']).lookup)",
      "words().map(table(['the', 'cat', 'sat']).lookup).filter(lambda i: tf.size(i) > 0)",
      "words().map(tf.keras.layers.StringLookup(vocabulary=['the', 'cat'], num_oov_indices=3))",
      "S(['one two three', 'the four']).batch(2).map(tf.keras.layers.TextVectorization(vocabulary=['the', 'cat']))",
    ],
    [
      "words().map(tf.strings.lower).map(table(['the', 'cat', 'sat', 'on', 'a']).lookup)",
      "stop = table(['the', 'a']); words().map(lambda w: tf.boolean_mask(w, stop.lookup(w) < 0))",
      "words().map(table(['the', 'a'], 0, [1, 1]).lookup)",
      "words().map(tf.lookup.StaticVocabularyTable(None, 9).lookup)",
      "D.range(40).map(lambda i: tf.as_string(i % 10)).map(table(['3', '5']).lookup).filter(lambda i: i >= 0)",
      "t = table(['On', 'Cat']); words().map(t.lookup).map(lambda i: tf.boolean_mask(i, i >= 0))",
      "S([['the', '', '', ''], ['cat', 'x', '', '']]).map(table(['the', 'cat']).lookup)",
    ],
  ],
  "scaled-twice": [
    [
      "pixels().map(lambda i: tf.image.resize(tf.image.convert_image_dtype(i, tf.float32), [4, 4]) / 255.0)",
      "pixels().map(tf.keras.layers.Rescaling(1 / 255)).batch(2).map(lambda i: i / 255)",
      "pixels().map(lambda i: tf.cast(i, tf.float32) * (1 / 255)).map(tf.keras.layers.Rescaling(1 / 127.5, -1))",
      "S(np.arange(96).reshape(2, 4, 4, 3) / 255).map(lambda i: {'image': i / 255})",
    ],
    [
      "pixels().map(lambda i: tf.image.convert_image_dtype(tf.image.resize(i, [4, 4]), tf.float32) / 255)",
      "pixels().map(lambda i: tf.image.convert_image_dtype(i, tf.float32) * 255).map(lambda i: i / 255)",
      "pixels().map(lambda i: tf.cast(i > 99, tf.float32) / 255)",
      "pixels().map(lambda i: tf.cast(i, tf.float32) / 255 + tf.random.uniform(tf.shape(i)) / 255)",
    ],
  ],
  "nan-appears": [
    [
      "x().map(lambda a: {'a': tf.sqrt(a - 1)}).batch(4).map(lambda e: e['a'] * 2)",
      "pairs().map(lambda a, b: (a / a, b))",
      "S(['nan', '-1']).map(lambda s: tf.sqrt(tf.strings.to_number(s)))",
    ],
    [
      "S([1.0, float('nan')]).map(lambda a: a - 1)",
      "S(['1', 'nan']).map(tf.strings.to_number)",
      "S(['1,2', '3,nan']).map(lambda s: tf.stack(tf.io.decode_csv(s, [0.0, 0.0])) - 1)",
      "S(['1', 'nan']).map(lambda s: tf.numpy_function(lambda b: np.float32(float(b)), [s], tf.float32))",
      "x().map(lambda a: a / a).map(lambda a: tf.where(tf.math.is_nan(a), tf.zeros_like(a), a))",
      "x().map(lambda a: a / a).filter(lambda a: not tf.math.is_nan(a[0]))",
      "x().map(lambda a: tf.where(a > 0, a * 2, np.nan))",
    ],
  ],
  "cast-loses": [
    [
      "S([3, 300]).map(lambda a: tf.cast(a, tf.uint8))",
      "S([2**40]).map(lambda a: tf.cast(a, tf.int32))",
      "pixels().map(lambda i: tf.cast(tf.cast(i, tf.float32) + 50, tf.uint8))",
      "pixels().map(lambda i: tf.image.convert_image_dtype(tf.image.resize(i, [4, 4]), tf.uint8))",
      "pixels().map(lambda i: tf.cast(tf.image.convert_image_dtype(i, tf.float32), tf.uint8))",
      "S({'price': [1.5, 2.75]}).map(lambda e: tf.cast(e['price'], tf.int32))",
    ],
    [
      "x().map(lambda a: tf.cast(a > 0, tf.int32))",
      "S([1.5, 2.75]).map(lambda a: tf.cast(tf.floor(a), tf.int32))",
      "S([1.0, 2.0]).map(lambda a: tf.cast(a, tf.int64))",
      "x().map(lambda a: tf.cast(a * 0.875, tf.int32))",
      "pixels().map(lambda i: tf.image.resize(i, [3, 3])).map(lambda i: tf.cast(i, tf.uint8))",
      "x().map(lambda a: tf.cast(tf.random.uniform([9]) + 0.01, tf.int32))",
      "S(['a', 'b']).map(lambda a: tf.cast(tf.strings.to_hash_bucket_fast(a, 2**62), tf.int32))",
      "S([3, 300]).map(lambda a: tf.saturate_cast(a, tf.uint8))",
      "D.random(1).take(9).map(lambda a: tf.cast(a, tf.int32))",
      "S([[0.1] * 20 + [0.9]]).map(lambda a: tf.cast(a + 0.5, tf.int32))",
      "D.zip(pixels(), S([1.5, 2.5])).map(lambda i, top: i[tf.cast(top, tf.int32):])",
    ],
  ],
  "nothing-left": [
    [
      "y().filter(lambda a: a > 5).batch(4)",
      "y().filter(lambda a: a == 1).batch(20, True).repeat()",
      "y().repeat().filter(lambda a: a > 5)",
      "y().window(50, drop_remainder=True)",
    ],
    [
      "y().batch(32, True)",
      "y().filter(lambda a: tf.random.uniform([], seed=1) < 1e-6)",
      "D.range(30_000).filter(lambda a: a > 29_000)",
      "y().take(0).filter(lambda a: a > 5)",
    ],
  ],
};

describe.each(Object.entries(CASES))("%s", (code, [mistakes, lookAlikes]) => {
  test.each(mistakes)("is found in %s", async (source) => {
    expect(codesOf((await run(source)).findings)).toEqual([code]);
  });
  test.each(lookAlikes)("is not found in %s", async (source) => {
    const { findings, check } = await run(source);
    expect([findings, await check()]).toEqual([[], undefined]);
  });
});

test("a split in two cells is found in the second, until the first is edited", async () => {
  const cells = ["d = x().shuffle(40)", "a = d.take(30)", "b = d.skip(30)", "b.batch(2)"];
  expect((await run(...cells)).findings).toMatchObject([{ place: { cellId: "cell-1" }, remedy: { cellId: "cell-1" } }]);
  expect((await run(...cells.with(1, "a = 1"))).findings).toEqual([]);
  expect(codesOf((await run(...cells)).findings)).toEqual(["split-overlaps"]);
});

test.each([
  ["d = x().shuffle(40); a = d.take(30); b = d.skip(30)", "shuffle(40, reshuffle_each_iteration=False)"],
  ["S((np.arange(300.0), ordered)).shuffle(buffer_size=20)", "shuffle(buffer_size=300)"],
  ["S(R([[4, 0, 7], [5]])).map(tf.identity).padded_batch(2)", "padded_batch(2, padding_values=-1)"],
  ["S([3.0, 300.0]).map(lambda a: tf.cast(a, tf.uint8))", "tf.saturate_cast(a, tf.uint8)"],
  ["y().batch(64, drop_remainder=True)", "drop_remainder=False"],
])("the fix of %s cures it", async (source, written) => {
  const fixed = applyFix(source, (await run(source)).findings[0].remedy.fix).source;
  expect(fixed).toContain(written);
  expect((await run(fixed)).findings).toEqual([]);
});

test.each([
  ["nothing-left", "D.range(30_000).filter(lambda a: a < 0)"],
  ["nan-appears", "x().map(lambda a: tf.sqrt(70 - a))"],
  ["shuffle-too-small", "D.range(300).map(lambda i: (i, i // 100)).shuffle(20)"],
  ["shuffle-too-small", "S(ordered.astype(str)).shuffle(20).batch(8).map(lambda s: {'y': tf.strings.to_number(s)})"],
])("%s waits for Check all in %s", async (code, source) => {
  const { findings, check } = await run(source);
  expect(findings).toEqual([]);
  expect(await check()).toMatchObject([{ code, partial: undefined }]);
});

test("a finding from the first elements says so, and Check all counts them all", async () => {
  const { findings, check } = await run("D.range(250, 300).map(lambda a: tf.cast(a + 3, tf.uint8))");
  expect(findings).toMatchObject([
    { message: expect.stringContaining("3 of 6 values"), partial: "Seen in the first 6 elements of this stage." },
  ]);
  expect(await check()).toMatchObject([{ message: expect.stringContaining("47 of 50 values"), partial: undefined }]);
});
