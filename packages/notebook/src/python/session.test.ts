// One file, because each file pays for a start of Python.
import { applyFix, type CellResult } from "@rowsplit/notebook";
import fc from "fast-check";
import { afterEach, describe, expect, test } from "vitest";
import { editSeries, runEdits } from "../../test/edits.ts";
import { cellsOf, checkAll, runPass } from "../../test/harness.ts";
import { createPythonSession, pyodide, runPython, stop } from "../../test/python.ts";

const logOf = ({ logs }: CellResult) => logs.map(({ text }) => text).join("\n");
const keysOf = ({ outputs }: CellResult) => outputs.map(({ key }) => key);

async function last(...sources: string[]): Promise<CellResult> {
  return (await runPython(...sources))[sources.length - 1];
}

async function failureOf(...sources: string[]) {
  const { failure } = await last(...sources);
  const underlined = failure?.range && sources.at(-1)?.slice(failure.range.start, failure.range.end);
  return { ...failure, ...failure?.view, underlined };
}

/** The second pass, and which of its cells were not run again. */
async function afterEdit(before: string[], after: string[]) {
  const session = createPythonSession();
  const first = await runPass(session, cellsOf(before));
  const results = await runPass(session, cellsOf(after));
  expect(results.map(({ failure }) => failure?.view.message)).toEqual(after.map(() => undefined));
  return { reused: results.map((result, at) => result === first[at]), log: results.map(logOf).join("").trim() };
}

describe("outputs", () => {
  test("variables and the last expression are drawn, but no module, function, class or loop variable", async () => {
    const source = `import math
class A: pass
f = lambda: 0
rt, *rest = tf.ragged.constant([[1], []]), 1.0
for i in range(2):
    _hidden = total = i
print("a", end=""); print(total)
rt + 1`;
    const result = await last(source);
    expect(result.outputs.map(({ expression, view }) => [expression, view.kind])).toEqual([
      ["rt", "ragged"],
      ["rest", "nest"],
      ["total", "value"],
      ["rt + 1", "ragged"],
    ]);
    expect(logOf(result)).toBe("a1");
  });

  test("a name is drawn once, a semicolon hides a value, and a method that is not called is unfinished", async () => {
    const [once, hidden, half] = await runPython("x = tf.constant([1])\nx", "x;  # no", "x.numpy");
    expect([keysOf(once), keysOf(hidden), half.unfinished]).toEqual([["x"], [], [""]]);
  });

  test("display draws a value as it was", async () => {
    const { outputs } = await last("from IPython.display import display\n_a = [1]\ndisplay(_a)\n_a.append(2)");
    expect(outputs).toMatchObject([{ expression: "_a", view: { nodes: [{ text: "[1]" }] } }]);
  });

  test("magics are passed over, but not an operator at the start of a line", async () => {
    const result = await last("!pip install tensorflow\nif True:\n  %matplotlib inline\n%time print(7\n% 4)");
    expect(result.logs.map(({ text }) => text.slice(0, 14))).toEqual(["Skipped line 1", "Skipped line 3", "3"]);
    const continued = await last("!pip install \\\n  a \\\n  b\nprint(1)");
    expect(continued.logs.map(({ text }) => text.slice(0, 14))).toEqual(["Skipped line 1", "1"]);
    expect(await failureOf("%%ruby\nputs it's")).toMatchObject({ kind: "syntax", underlined: "%%ruby" });
  });

  test("a timed assignment keeps its value and its places, and a question to IPython is passed over", async () => {
    const result = await last("tf.range?\ny, z = %time divmod(7, 2)\nif y:\n  ??len\nprint(y, z)  # right?");
    expect(result.logs.map(({ text }) => text.slice(0, 14))).toEqual(["Skipped line 1", "Skipped line 4", "3 1"]);
    expect(await failureOf("y = %time int('a')")).toMatchObject({ underlined: "int('a')" });
  });

  test("a row is found in its literal", async () => {
    const source = "rows = [['😀'], ['a', 'b']]\nrt = tf.ragged.constant(rows)\n{'k': (1, 2)}";
    const session = createPythonSession();
    await runPass(session, cellsOf([source]));
    const text = async (key: string, path: (string | number)[]) => {
      const range = await session.locate("cell-0", key, path);
      return range && source.slice(range.start, range.end);
    };
    expect([await text("rt", [1]), await text("", ["k", 1]), await text("rt", [5])]).toEqual([
      "['a', 'b']",
      "2",
      undefined,
    ]);
  });
});

describe("errors", () => {
  test.each([
    ["x = '😀é'; 1 / 0", "ZeroDivisionError", "1 / 0"],
    [">>> x = 1\n>>> x.nope\n1", "AttributeError", "x.nope"],
    ["    x = 1\n    print(y)", "NameError", "y"],
    ["x = [1,", "SyntaxError", "["],
    ["import js", "ModuleNotFoundError", "import js"],
    ["from pyodide.code import run_js", "ModuleNotFoundError", "from pyodide.code import run_js"],
    ["from importlib import import_module as i; i('js')", "ModuleNotFoundError", "i('js')"],
    ["import sys; sys.exit(1)", "SystemExit", "sys.exit(1)"],
    ["def f(): f()\nf()", "RecursionError", expect.stringMatching(/^f(\(\))?$/)],
  ])("%j is a %s at %j", async (source, name, underlined) => {
    expect(await failureOf(source)).toMatchObject({ name, underlined });
  });

  test("a traceback has the user's lines from every cell, and no others", async () => {
    const failure = await failureOf("import json\ndef f(x):\n    return json.loads(x)", "y = 1\nf('{')");
    expect(failure.underlined).toBe("f('{')");
    expect(failure.traceback).toMatchObject([
      { cellId: "cell-1", line: 2 },
      { cellId: "cell-0", line: 3, inside: "f", text: "return json.loads(x)" },
    ]);
  });

  test("a cell waits for a variable whose cell failed", async () => {
    expect(await failureOf("a = [", "a")).toMatchObject({ kind: "blocked" });
    expect(await failureOf("a = 1 / 0", "a")).toMatchObject({ kind: "blocked" });
    expect(await failureOf("length = 1", "lenght")).toMatchObject({ message: expect.stringContaining("'length'?") });
  });

  test.each([
    ["tf.constant([1]) + tf.constant([1.5])", "tf.cast(tf.constant([1]), tf.float32) + tf.constant([1.5])"],
    ["tf.constant([[1], [2, 3]])", "tf.ragged.constant([[1], [2, 3]])"],
    ["tf.reverse([1], axis=0)", "tf.reverse([1], axis=[0])"],
    [
      "r = tf.ragged.constant([[1]]); tf.transpose(r + 1)",
      "r = tf.ragged.constant([[1]]); tf.transpose((r + 1).to_tensor())",
    ],
    ["tf.ragged.constant([[[1]], [[2, 3]]], ragged_rank=1)", "tf.ragged.constant([[[1]], [[2, 3]]], ragged_rank=2)"],
    [
      "tf.strings.unicode_decode(b'\\xff', 'UTF-8', 'strict')",
      `tf.strings.unicode_decode(b'\\xff', 'UTF-8', "replace")`,
    ],
    ["tf.data.Dataset.range(1, 4).map(tf.range).batch(2)", "tf.data.Dataset.range(1, 4).map(tf.range).padded_batch(2)"],
    ...[
      ["2, num_parallel_calls=tf.data.AUTOTUNE", "2"],
      ["num_parallel_calls = (2), batch_size=2", "batch_size=2"],
      ["2, (True), 4, deterministic=False", "2, drop_remainder=(True)"],
      ["\n  2,  # rows\n  num_parallel_calls=2,\n", "\n  2,  # rows\n  "],
    ].map((args) =>
      ["batch", "padded_batch"].map((name, at) => `tf.data.Dataset.range(1, 4).map(tf.range).${name}(${args[at]})`),
    ),
  ])("a fix for %s is written in Python, and cures it", async (source, expected) => {
    const { fixes = [] } = await failureOf(source);
    expect(fixes.map((fix) => applyFix(source, fix)?.source)).toContain(expected);
    expect((await last(expected)).failure).toBeUndefined();
  });
});

test("steps are tied to calls, operators and slices, and name their operands", async () => {
  const source =
    "s = '😀'; rt = tf.ragged.constant([[1, 2], [3]])\n(2 < rt[:, :1] * 2)\ntwice(rt)\n(rt\n  .to_tensor())";
  const session = createPythonSession();
  const [, { steps }] = await runPass(session, cellsOf(["def twice(x): return x + x", source]));
  expect(steps.heads.map(({ range, via }) => [source.slice(range?.start, range?.end), via])).toEqual([
    ["tf.ragged.constant([[1, 2], [3]])", undefined],
    ["rt[:, :1]", undefined],
    ["rt[:, :1] * 2", undefined],
    ["2 < rt[:, :1] * 2", undefined],
    ["twice(rt)", "twice"],
    ["rt\n  .to_tensor()", undefined],
  ]);
  const compared = await session.describeStep("cell-1", 4, {});
  expect(compared?.inputs.map(({ name }) => name)).toEqual(["rt[:, :1] * 2", "2"]);
});

describe("datasets", () => {
  const GENERATOR = `def rows():
    for size in sizes:
        calls.append(size)
        yield [0] * (size + (len(calls) == 3002))
ds = tf.data.Dataset.from_generator(rows, output_signature=tf.TensorSpec([None], tf.int32)).batch(2)`;

  test("Check all calls a generator with the variables that its cell left, and leaves no trace", async () => {
    const session = createPythonSession();
    const cells = cellsOf(["sizes, calls = [1] * 3002, []", GENERATOR, "sizes = [1]\nprint(calls)"]);
    const results = await runPass(session, cells);
    expect([results[1].failure, logOf(results[2])]).toEqual([undefined, "[]"]);
    let report = await session.check("cell-1", "ds", true);
    while (report?.progress.status === "paused") report = await session.check("cell-1", "ds", false);
    expect(report?.failure?.view.message).toContain("3001");
  });

  test("an extension type's encoder is drawn by calling its Python methods", async () => {
    const types = `class Loud(tf.experimental.ExtensionTypeBatchEncoder):
    def batch(self, spec, batch_size): raise ValueError("from my encoder")
class Doc(tf.experimental.BatchableExtensionType):
    __batch_encoder__ = Loud()
    ids: tf.Tensor`;
    const { outputs } = await last(types, "import rowsplit\nrowsplit.check_batch_encoder([Doc([1]), Doc([2])])");
    expect(outputs[0].view.kind).toBe("encoder");
    expect(JSON.stringify(outputs[0].view)).toContain("from my encoder");
  });

  test("a cell reads an opened file", async () => {
    const session = createPythonSession();
    await session.openFiles([{ name: "a.txt", bytes: new TextEncoder().encode("one\ntwo\n") }]);
    const source = "print(list(tf.data.TextLineDataset('a.txt').as_numpy_iterator()), open('a.txt').readline())";
    expect(logOf((await runPass(session, cellsOf([source])))[0])).toBe("[b'one', b'two'] one\n");
  });

  test("`os` sees opened and written files, and drawing a dataset writes no cache", async () => {
    const session = createPythonSession();
    await session.openFiles([{ name: "a.txt", bytes: new Uint8Array(3) }]);
    const sources = [
      "import os\nwith tf.io.TFRecordWriter('out') as w:\n  w.write(b'a')\nds = tf.data.Dataset.range(2).cache('c')",
      "print({name: os.path.getsize(name) for name in os.listdir()})",
    ];
    expect(logOf((await runPass(session, cellsOf(sources)))[1])).toBe("{'a.txt': 3, 'out': 17}");
  });
});

describe("Stop", () => {
  afterEach(() => {
    stop.wanted = false;
  });

  test.each([
    "while True: pass",
    "while True:\n  try:\n    while True:\n      try: tf.add(1, 2)\n      except: pass\n  except BaseException: pass",
    "import time; time.sleep(1000)",
    "tf.data.Dataset.range(10**12).reduce(tf.constant(0, tf.int64), lambda a, b: a + b)",
    "def never():\n  while True: pass\n  yield 1\nds = tf.data.Dataset.from_generator(never, tf.int32)",
  ])("ends %j, and Python goes on", async (source) => {
    const session = createPythonSession();
    const [kept] = await runPass(session, cellsOf(["a = 1"]));
    stop.wanted = true;
    expect((await runPass(session, cellsOf(["a = 1", source])))[1].failure?.kind).toBe("stopped");
    stop.wanted = false;
    const [again, next] = await runPass(session, cellsOf(["a = 1", "print(int(tf.add(a, 1)))"]));
    expect([again === kept, logOf(next)]).toEqual([true, "2"]);
  });
});

describe("no hidden state", () => {
  test("a cell below a large tensor is edited alone, even if it changes a list from there", async () => {
    const above = "sizes = [10**7]\ndef make(): return tf.zeros(sizes, tf.int8)\nbig = make()";
    const edited = await afterEdit([above, "sizes.append(1); big"], [above, "sizes.append(2); print(sizes)"]);
    expect(edited).toEqual({ reused: [true, false], log: "[10000000, 2]" });
  });

  test("below an edit, only the cells that depend on it run again, through functions too", async () => {
    const below = ["b = tf.constant([2])", "def f(): return a", "c = f()", "b.shape"];
    const { reused } = await afterEdit(["a = 1", ...below], ["a = 2", ...below]);
    expect(reused).toEqual([false, true, false, false, true]);
  });

  test.each([
    ["import math", "math.pi = 3", "print(math.pi > 3)", "True"],
    ["", "tf.ragged.constant = tf.add = None", "print(callable(tf.ragged.constant), callable(tf.add))", "True True"],
    ["", "tf.RaggedTensor.extra = 1", "print(hasattr(tf.RaggedTensor, 'extra'))", "False"],
    ["", "import builtins; builtins.len = None", "print(len('a'))", "1"],
    ["import os", "os.environ['A'] = '1'; open('f', 'w').write('x')", "print(os.getenv('A'), os.listdir())", "None []"],
    ["import numpy as np; a = np.zeros(2)", "a[0] = 1", "print(a)", "[0. 0.]"],
    [
      "import numpy as np; a = np.zeros(10**6); v = a[::-9]",
      "v += 1; a.shape = -1, 2",
      "print(a.sum(), a.ndim)",
      "0.0 1",
    ],
    ["import numpy as np; a = np.array([[1], []], object)", "a[0].append(2); a[1] = 0", "print(*a)", "[1] []"],
    ["import numpy as np; a = [np.zeros(1) for _ in range(9000)]", "a[-1][0] = 1", "print(a[-1])", "[0.]"],
    ["import numpy as np; r = np.random.default_rng(0)", "r.random(9)", "print(r.integers(100))", "85"],
    ["import numpy as np", "np.linalg.norm = np.sort = None", "print(np.linalg.norm(np.sort([3, 4])))", "5.0"],
    ["", "tf.config.run_functions_eagerly(True)", "print(tf.config.functions_run_eagerly())", "False"],
    ["import numpy as np", "np.set_printoptions(precision=1)", "print(np.array([0.25]))", "[0.25]"],
    ["t = tf.constant(1)", "t.note = 1", "print(hasattr(t, 'note'))", "False"],
    ["it = iter(tf.data.Dataset.range(3))", "next(it)", "print(int(next(it)))", "0"],
    ["a = list(range(50000))", "a[0] = 9", "print(a[0])", "0"],
    ["import random; r = random.Random(1)", "r.random()", "print(r.random() == random.Random(1).random())", "True"],
    ["class A:\n  __slots__ = 'x'\na = A()", "a.x = 1", "print(hasattr(a, 'x'))", "False"],
    ["def f(a=[]): a.append(1); return a", "f()", "print(f())", "[1]"],
    ["e = tf.train.Example()", "e.features.feature['a'].int64_list.value.append(1)", "print(e.ByteSize())", "0"],
    ["import decimal", "decimal.getcontext().prec = 3", "print(decimal.getcontext().prec)", "28"],
    ["import decimal", "decimal.setcontext(decimal.BasicContext)", "print(decimal.getcontext().prec)", "28"],
    ["import sys", "sys.modules['key' + 'word'].x = 1", "import keyword; print(hasattr(keyword, 'x'))", "False"],
    ["import sys", "sys.modules['fake'] = 1", "print('fake' in sys.modules)", "False"],
    ["import sys, json", "sys.modules['json'] = None", "import json as j; print(j is json)", "True"],
    ["import shlex", "shlex.sys.x = 1", "import sys; print(hasattr(sys, 'x'))", "False"],
    ["import copyreg", "copyreg._extension_cache[1] = 1", "print(copyreg._extension_cache)", "{}"],
    ["import csv", "csv.field_size_limit(5)", "print(csv.field_size_limit())", "131072"],
    ["0", "tf.get_logger().setLevel(40)", "print(tf.get_logger().level)", "0"],
    ["v = tf.Variable(1)\nbump = tf.function(lambda: v.assign_add(1))", "bump()", "print(int(bump()))", "2"],
    ["l = tf.keras.layers.StringLookup()\nl.adapt(['a'])", "l.adapt(['b', 'c'])", "print(l.vocabulary_size())", "2"],
    [
      "t = tf.lookup.experimental.MutableHashTable(tf.int32, tf.int32, 0)",
      "t.insert(1, 2)",
      "print(int(t.size()))",
      "0",
    ],
    ["class L(tf.keras.layers.Layer):\n  _n = 0\nl = L()", "l._n = 1", "print(l._n)", "0"],
    [
      "it = iter(tf.data.Dataset.range(9))\nds = tf.data.Dataset.range(2).map(lambda _: next(it))",
      "0",
      "print(int(next(it)))",
      "0",
    ],
    ["ta = tf.TensorArray(tf.int32, 1).write(0, 4)", "ta.read(0)", "print(int(ta.read(0)))", "4"],
  ])("after %j, %j is undone", async (above, change, check, log) => {
    expect((await afterEdit([above, change], [above, check])).log).toBe(log);
  });

  test("random numbers differ between cells and repeat between runs", async () => {
    const source = "import random, numpy as np\nprint(random.random(), np.random.rand(), float(tf.random.uniform([])))";
    const [one, two] = (await runPython(source, source)).map((result) => logOf(result).split(" "));
    expect(one.filter((number, at) => number !== two[at])).toHaveLength(3);
    expect(logOf(await last(source))).toBe(one.join(" "));
  });

  test("a seed for random or numpy holds for the cells below it, and goes with its cell", async () => {
    const [top, draw] = ["import random, numpy as np", "print(random.random(), np.random.randn())"];
    const seed = "random.seed(1); np.random.seed(2)";
    const inOne = logOf(await last(top, [seed, draw, draw].join("\n"))).split("\n");
    expect((await runPython(top, seed, draw, draw)).slice(2).map(logOf)).toEqual(inOne);
    expect((await afterEdit([top, seed, draw, draw], [top, seed, "0", draw])).log).toBe(inOne[0]);
    expect((await afterEdit([top, seed, draw], [top, "0", draw])).log).toBe(logOf(await last(top, "0", draw)));
    expect((await afterEdit([top, "0", draw], [top, seed, draw])).log).toBe(inOne[0]);
  });

  const TEMPLATES: ((x: string, y: string, n: number) => string)[] = [
    (x, _, n) => `${x} = ${n}`,
    (x, _, n) => `${x} = [${n}]`,
    (x, _, n) => `${x} = {${n}}`,
    (x, y) => `${x} = ${y}`,
    (x, y) => `${x} = [${y}, []]`,
    (x, y) => `${x} = lambda: ${y}`,
    (x, y) => `def ${x}():\n  global ${y}\n  ${y} = [${y}]`,
    (x) => `def ${x}(seen=[]):\n  seen.append(1)\n  return seen`,
    (x) => `${x} = iter(range(9)).__next__`,
    (x, y) => `${x} = (${y} for _ in range(2)).__next__`,
    (x) => `import random\n${x} = random.random()`,
    (_, __, n) => `import random, numpy as np\n${n % 2 ? "np." : ""}random.seed(${n})`,
    () => "import random, numpy as np\nprint(random.random(), np.random.rand())",
    (x, _, n) => `import math\nmath.e = ${n}\n${x} = math.tau`,
    (x) => `import math\nprint(math.e)\nmath.tau = ${x}`,
    (x, _, n) => `${x} += [${n}]`,
    (x, y) => `${x}.append(${y})`,
    (x, _, n) => `${x}.add(${n + 8})`,
    (x, _, n) => `${x}[-1].append(${n})`,
    (x) => `del ${x}`,
    (x) => `print(${x}() if callable(${x}) else ${x})`,
    (x) => `print(globals().get("${x}"))`,
    (_, __, n) => `with open("f", "a+") as _f:\n  _f.write("${n}"); _f.seek(0); print(_f.read())`,
    (x) => `import os\nos.makedirs("d/${x}")\nos.chdir("d")`,
    (x) => `import os\nos.rename("f", "${x}")\nprint(os.listdir(), os.getcwd())`,
    (x) => `${x} = tf.io.TFRecordWriter("f")`,
    (x, _, n) => `${x}.write(b"${n}"); ${x}.flush(); print(len(tf.io.read_file("f").numpy()))`,
    (_, __, n) => `print(len(list(tf.data.Dataset.range(${n}).cache("c"))))`,
    (x) => `${x} = [`,
  ];

  test("after any series of edits, the notebook shows what a fresh run would", async () => {
    // Python prints where in memory an object is.
    const shown = (results: unknown) => JSON.stringify(results).replace(/ at 0x[\da-f]*/g, "");
    const series = editSeries(TEMPLATES, "\n", ["a = []; b = 1", "c = [[]]"]);
    const endsAsFresh = fc.asyncProperty(series, async (edits) => {
      for (const { cells, results } of await runEdits(createPythonSession(), edits)) {
        expect(shown(results)).toBe(shown(await runPass(createPythonSession(), cells)));
      }
    });
    await fc.assert(endsAsFresh, { seed: 3, numRuns: 20 });
  });

  test("a view that repeats its items is not copied to be shown", async () => {
    const { outputs } = await last("import numpy as np\nnp.broadcast_to(np.arange(3), (10**8, 3))");
    expect(JSON.stringify(outputs)).toContain("shape=(100000000, 3)");
  });

  test("writing to a large array runs none of the cells above it again", async () => {
    const above = "import numpy as np\n_a = np.zeros(10**6)";
    const edited = await afterEdit([above, "_a[5] = 1"], [above, "_a[-5] = 2; print(_a.sum())"]);
    expect(edited).toEqual({ reused: [true, false], log: "2.0" });
  });

  test("after any series of edits, arrays are as in a fresh run", async () => {
    const templates: typeof TEMPLATES = [
      (x, _, n) => `${x} = np.arange(9000) + ${n}`,
      (x, y, n) => `${x} = ${y}[::${["-1", "2", ""][n]}]`,
      (x, y) => `${x} = tf.constant(${y}).numpy()`,
      (x, _, n) => `${x}[${n - 1}] = 7`,
      (x, y) => `${x} += ${y}[0]`,
      (x, _, n) => `${x}[[1, -2]] = ${n}`,
      (x) => `${x}[${x} % 3 == 0] = -1`,
      (x) => `${x}.sort()`,
      (x) => `rng.shuffle(${x})`,
      (x) => `np.add.at(${x}, [0, 0], 1)`,
      (x, y) => `${x}[:2] = ${y}[-2:]`,
      (x) => `${x}.flags.writeable = False`,
      (x) => `print(${x}.cumsum().sum())`,
      (x) => `ds = tf.data.Dataset.from_generator(lambda v=${x}: (v.__iadd__(1)[0] for _ in "ab"), tf.int64)`,
    ];
    const top = "import numpy as np\na = np.arange(9000); b = a[4000:]; c = a * 2; rng = np.random.default_rng(0)";
    const endsAsFresh = fc.asyncProperty(editSeries(templates, "\n", [top]), async (edits) => {
      for (const { cells, results } of await runEdits(createPythonSession(), edits)) {
        expect(JSON.stringify(results)).toBe(JSON.stringify(await runPass(createPythonSession(), cells)));
      }
    });
    await fc.assert(endsAsFresh, { seed: 5, numRuns: 8 });
  });

  test("after any series of edits, resources are as in a fresh run", async () => {
    const templates: typeof TEMPLATES = [
      (x, _, n) => `${x} = tf.Variable(${n})`,
      (x, y) => `${x}.assign_add(${y} + 1)`,
      (x, y) => `_${x} = tf.function(lambda v=${y}: v.assign_add(1))`,
      (x) => `print(int(_${x}()))`,
      (x) => `ds = tf.data.Dataset.range(2).map(lambda _: ${x}.assign_add(1))`,
      (x) => `_g = (n + int(${x}) for n in range(30))\nds = tf.data.Dataset.from_generator(lambda g=_g: g, tf.int32)`,
      () => "print([int(n) for n in ds.take(2)])",
      (x) => `display(${x})\n${x}.assign(0);`,
      (x) => `print(${x})`,
      (x, _, n) => `table.insert([${n}], [${x}])`,
      (_, __, n) => `layer.adapt([${n}, ${n + 1}])`,
      () => "print(table.size(), layer.get_vocabulary())",
      () => "ds = tf.data.Dataset.range(3).map(lambda n: int(layer(n)) + table.lookup(int(n)))",
    ];
    const top = [
      "a, b = tf.Variable(0), tf.Variable(1)\nc = a",
      "table = tf.lookup.experimental.MutableHashTable(tf.int32, tf.int32, -1)",
      "layer = tf.keras.layers.IntegerLookup()\nlayer.adapt([2])",
      "ds = tf.data.Dataset.range(1)",
    ];
    const endsAsFresh = fc.asyncProperty(editSeries(templates, "\n", top), async (edits) => {
      for (const { cells, results } of await runEdits(createPythonSession(), edits)) {
        expect(results).toEqual(await runPass(createPythonSession(), cells));
      }
    });
    await fc.assert(endsAsFresh, { seed: 3, numRuns: 8 });
  }, 60_000);

  test("a generator that exists already is whole for each preview, each check and the cells below", async () => {
    const session = createPythonSession();
    const cells = cellsOf([
      "g = ([n] if n == 300 else n for n in range(500))",
      "ds = tf.data.Dataset.from_generator(lambda: g, output_signature=tf.TensorSpec([], tf.int32))",
      "print(next(g))",
    ]);
    const results = await runPass(session, cells);
    expect(logOf(results[2])).toBe("0");
    for (let again = 0; again < 2; again++) {
      expect((await checkAll(session, "cell-1", "ds")).failure?.view.message).toContain("element 300");
    }
    expect(await session.describe("cell-1", "ds", {})).toEqual(results[1].outputs[0].view);
  });

  test("`display` shows a variable as it was then", async () => {
    const [{ outputs }] = await runPython("_v = tf.Variable(41)\ndisplay(_v)\n_v.assign(77);");
    expect(JSON.stringify(outputs[0].view)).toMatch(/"Variable".*41/);
  });

  test("running again and again leaves no more objects behind", async () => {
    const session = createPythonSession();
    const source = (n: number) =>
      `class A:\n  __slots__ = 'x'\n  t = tf.constant([${n}])\na = A()\nds = tf.data.Dataset.from_generator(lambda: [${n}], tf.int32).map(lambda x: x + 1)\n1 / 0`;
    async function countAfter(runs: number) {
      for (let n = 0; n < runs; n++) await runPass(session, cellsOf([source(n)]));
      await session.plan([]);
      return pyodide.runPython("len(__import__('gc').get_objects())");
    }
    const before = await countAfter(5);
    expect((await countAfter(40)) - before).toBeLessThan(40);
  });
});

describe("limits", () => {
  test("a memoised recursion goes 400 deep", async () => {
    const source = "from functools import lru_cache\n@lru_cache\ndef f(n): return n and f(n - 1) + 1\nprint(f(400))";
    expect(logOf(await last(source))).toBe("400");
  });

  test.each([
    ["class A:\n  def __getattr__(self, name): return self.other\nA().x", "self.other"],
    ["def f(n): return sum(f(n) for _ in [1])\nf(0)", /f\(n\)/],
  ])("a recursion through Python's own code ends at its line", async (source, underlined) => {
    expect(await failureOf(source)).toMatchObject({
      name: "RecursionError",
      underlined: expect.stringMatching(underlined),
    });
  });

  test("a cell that runs out of memory is blamed at its line, and loses its variables", async () => {
    const filling = "kept = [1]\nkept * (2**30 - 1)";
    const [{ failure }, after] = await runPython(filling, "print('kept' in globals())");
    expect([failure?.view.name, failure?.range?.start, logOf(after)]).toEqual(["MemoryError", 11, "False"]);
  });

  test("an endless dataset of large elements can be looped over, but not listed", async () => {
    const images = "_ds = tf.data.Dataset.counter().map(lambda n: tf.fill([1000000], n))";
    expect((await failureOf(images, "list(_ds)")).message).toContain("512 MB");
    expect(logOf(await last(images, "for n, _ in enumerate(_ds):\n  if n == 80: break\nprint(n)"))).toBe("80");
  });

  test("nor can it be listed as numpy arrays, which are copies", async () => {
    const images = "_ds = tf.data.Dataset.from_tensors(tf.fill([4], 'x' * 1_000_000)).repeat()";
    expect((await failureOf(images, "list(_ds.as_numpy_iterator())")).message).toContain("512 MB");
  }, 60_000);
});
