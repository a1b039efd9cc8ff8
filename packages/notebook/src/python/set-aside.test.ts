import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { cellsOf, runPass } from "../../test/harness.ts";
import { createPythonSession, runPython } from "../../test/python.ts";
import { MODULES } from "../interchange/modules.ts";

const IMPORTS = `import contextlib, io, json, logging, math, os, pathlib, random, re
import matplotlib.pyplot as plt, mystery, numpy as np, pandas as pd
from tensorflow import keras
from tensorflow.keras import layers
Dataset = tf.data.Dataset`;
const printed = ({ logs }) => logs.map(({ text }) => text.replaceAll(/<not computed: [\w.]+>/g, "?")).join("\n");
const last = async (...sources: string[]) => (await runPython(IMPORTS, ...sources)).at(-1);

/** Each program is followed by `=>` and what it prints, with `?` for a value that was not computed. */
const cases = (text: string) => text.split(/\n\n+/).map((each) => each.trim().split(/\s*=> ?/));

test.each(
  cases(`
x = mystery.f()
print(x, f"{x:.2f}", "%5.1f%% of %d" % (x, 3), "{:d}".format(x), "is " + str(x), [x], round(float(x), 2))
=> ? ? ?% of 3 ? is ? [?] ?

x = mystery.f()
print(len(x), int(x), np.mean([x, 1]), np.array([x]).dtype, tf.reduce_sum(x * tf.ones(2)), np.ones(2) + x, math.exp(x))
=> ? ? ? ? ? ? ?

x = mystery.f()
print("ab"[x], [1][np.argmax(x)], {1: 2}[x], [1, 2][:x], tf.range(3)[x], max(x, 1), sorted([x, x]), ", ".join([x]))
=> ? ? ? ? ? ? ? ?

x = mystery.f()
print(type(x), isinstance(x, int), hasattr(x, "a"), getattr(x, "a", 1), callable(x), tf.is_tensor(x), np.isscalar(x))
=> ? ? ? ? ? ? ?

x = mystery.f()
print(len(f"{x}"), str(x) == "a", ("%s" % x).split(), repr([x]).upper(), json.dumps({"a": x}), os.path.join(x, "a"))
=> ? ? ? ? ? ?

x = mystery.f()
with contextlib.redirect_stdout(io.StringIO()) as captured:
    print(x)
print(len(captured.getvalue()), len(f"{x!s:.3}"), len(f"{x} {f'{1}'}"), list(map(type, [x])), list(map(str, [x])))
=> ? ? ? [?] [?]

table, layer, example = tf.lookup.experimental.MutableHashTable(tf.int64, tf.int64, 0), layers.Normalization(), tf.train.Example()
raw, path, spec = bytearray(1), pathlib.Path("a"), tf.TensorSpec([1])
mystery.fill(table, layer, example, memoryview(raw), path, spec, tf.int32, np.float32(1), tf.add)
print(table.size(), layer, example, raw, path, spec.shape, tf.int32.name, int(tf.add(1, 1)))
=> ? ? ? ? a (1,) int32 2

import sklearn.preprocessing as scalers
copied, scaled, sorted_ = np.ones(1), np.ones(1), np.ones(1)
scalers.StandardScaler().fit_transform(copied)
scalers.StandardScaler(copy=False).fit_transform(scaled)
pd.Series(sorted_).to_numpy().sort()
print(copied, scaled, sorted_)
=> [1.] ? ?

numbers = iter(Dataset.range(9))
checkpoint = tf.train.Checkpoint(iterator=numbers)
checkpoint.save("a")
print(int(next(numbers)))
checkpoint.restore("a")
print(next(numbers))
=> 0
?

x = mystery.f()
print([tf.abs(g) for g in x], sum(float(g.size()) for g in x if g), {g: 1 for g in x}, [[g for g in x] for _ in "ab"])
=> ? ? ? [?, ?]

strategy, rows = tf.distribute.MirroredStrategy(), 0
for batch in strategy.experimental_distribute_dataset(Dataset.range(3).batch(2)):
    loss = strategy.run(lambda x: x, [batch])
    rows += len(batch)
inputs = keras.Input([1])
print(rows, loss, inputs.shape, inputs[:, 0] / 2, 1 - inputs)
=> 3 ? ? ? ?

x, n = mystery.f(), 2
print(min(n, x + 1), math.hypot(n, -x), str(n * x), abs(x - n), min(n, 3), math.sqrt(n * 2))
=> ? ? ? ? 2 2.0

losses = []
for step in range(3):
    loss, extra = mystery.step(step)
    losses.append(float(loss))
print(len(losses), sum(losses) / 3, step)
=> 3 ? 2

logging.basicConfig(format="%(lineno)d %(message)s", force=True)
logging.warning("%d of %.2f", 1, mystery.f())
tf.print("loss", mystery.f())
=> 2 1 of ?
loss ?

try:
    import cv2
except ImportError:
    cv2 = None
try:
    from tensorflow.keras.models import Model, Sequential
except ImportError:
    Model = None
print(cv2, Model, Sequential([layers.Rescaling(2)])(np.ones((1, 1))).numpy())
=> None ? [[2.]]

import google.colab, absl.testing, a.b.c as d
from google.cloud import storage
from keras.layers import *
from keras.callbacks import *
print(Dense(1), EarlyStopping(), Rescaling(2)(1.0).numpy(), d.e)
=> ? ? 2.0 ?

fig, axes = plt.subplots(2, 3)
print([i for i, ax in enumerate(axes.flat)], len(axes), len(axes[0, 1:]), [n for _, n in zip(axes[1], range(9))])
=> [0, 1, 2, 3, 4, 5] 2 2 [0, 1, 2]

def draw(ax=None):
    ax = plt.gca() if ax is None else ax
    (ax or plt).plot([1])
draw(plt.subplot())
print(isinstance([1], pd.DataFrame))
=> False

model, best = keras.Model(), 1.0
for layer in model.layers:
    layer.trainable = False
loss = model.evaluate()
if loss < best:
    best = loss
    model.save_weights("best.h5")
assert pd.__version__ >= "1"
print(best, layer)
=> ? ?

items, array = [1, 2], np.arange(2)
plt.plot(items, array), pd.DataFrame({"a": items}), keras.Model().fit(array, array), mystery.f(tuple(items), array + 1)
print(items, array)
=> [1, 2] [0 1]

items = [1, 2]
same, inside, pair, other = items, {"a": items, "b": 1}, (items, 1), [1, 2]
mystery.shuffle(items)
print(items, same, inside, pair, other)
=> ? ? {'a': ?, 'b': 1} ? [1, 2]

array, rows = np.arange(4), [[1], [2]]
view, copy, first = array[:2], array.copy(), rows[0]
mystery.f(array[1:], {"rows": rows})
print(array, view, copy, first)
=> ? ? [0 1 2 3] ?

class Box:
    def __init__(self):
        self.items, self.size = [1], 1
def change(box):
    items = box.items
    read = lambda: items
    mystery.f(items)
    return read(), box.items, box.size
print(*change(Box()))
=> ? ? 1

array, items = np.zeros(2), [1]
alias, also = array, items
array += mystery.f()
items += mystery.f()
wrapped = np.ones(2)
table = pd.DataFrame(wrapped)
print(alias, also, wrapped)
table.iloc[0] = 5
print(wrapped)
=> ? ? [1. 1.]
?

seen, count, names = [], 0, ["a"]
def note(row):
    global count
    count += len(names)
    log = seen
    log.append(row)
pd.DataFrame().apply(note)
print(seen, count, names)
=> ? ? ['a']

seen, other, numbers = [], [], iter(range(3))
def rows():
    for row in range(2):
        seen.append(row)
        yield row
pd.DataFrame(rows()), pd.Series().map(other.append), pd.Series(numbers)
print(seen, other, next(numbers))
=> ? ? ?

class Log(keras.callbacks.Callback):
    def on_epoch_end(self, epoch, logs):
        super().on_epoch_end(epoch)
        epochs.append(epoch)
epochs = []
keras.Model().fit(callbacks=[Log()])
print(len(epochs))
=> ?

w, steps = tf.Variable(1.0), tf.Variable(0)
optimizer = keras.optimizers.SGD()
@tf.function
def step(x, model):
    steps.assign_add(1)
    with tf.GradientTape() as tape:
        loss = w * x
    optimizer.apply_gradients(zip(tape.gradient(loss, [w]), [w]))
    return loss, x + 1
for x in tf.range(2.0):
    loss, more = step(x, keras.Model())
    print(loss, float(more))
print(w, int(steps))
=> ? 1.0
? 2.0
? 2

v = tf.Variable(1.0)
tf.GradientTape().watch(v)
print(float(v))
v.assign_sub(mystery.f())
print(v)
=> 1.0
?

class Scale(layers.Layer):
    def build(self, shape):
        self.w = self.add_weight(shape=())
    def call(self, x):
        return x * self.w
model = keras.Sequential([layers.Rescaling(2)])
model.add(layers.Dense(1))
inputs = keras.Input([1])
print(Scale()(tf.ones(1)), model(tf.ones([1, 1])), keras.Model(inputs, layers.Flatten()(inputs)))
=> ? ? ?

try:
    strategy = tf.distribute.TPUStrategy(tf.distribute.cluster_resolver.TPUClusterResolver())
except ValueError:
    strategy = tf.distribute.get_strategy()
print(strategy.num_replicas_in_sync, tf.distribute.MirroredStrategy(["GPU:0", "GPU:1"]).num_replicas_in_sync)
=> 1 2

try:
    plt.style.use("a")
    print("styled")
except OSError:
    pass
try:
    keras.Model().fit()
except Exception as error:
    print(error)
=> styled

x, first, second = mystery.f(), [1], [2]
for step in range(2):
    colour = "green" if x == step else "red"
    plt.title("good" if x == step and step else "bad", color=colour)
    if x > 0:
        plt.xlabel("a")
    else:
        plt.xlabel("b")
print(step, colour, "a" if first else "b", first)
model = keras.Model()
(first if model() else second).append(3)
print(first, second)
=> 1 ? a [1]
? ?

x, items = mystery.f(), [1]
print(eval("x is None if False else f'{x}'.isdigit()"), eval(" type(x)"), (lambda n: eval("n + 1"))(1))
exec("import absent\\nabsent.fill(items)")
print(items, eval("1 + 1", {"__builtins__": {}}))
=> ? ? 2
? 2

import ast
x, items = mystery.f(), [1]
print(eval(compile("type(x)", "a.py", "eval")), eval(compile(ast.parse("f'{x}'.isdigit()", mode="eval"), "", "eval")))
code = compile(b"import absent; absent.fill(items)", "b.py", mode="exec")
exec(code)
print(items, code.co_filename, eval(compile("1 + 1", "", "eval"), {"__builtins__": {}}))
=> ? ?
? b.py 2

rows, cells, sorted_, kept, pixels = [[2, 1]], [[1]], [[2, 1]], [[1]], np.ones((1, 1, 3))
pd.Series(rows).apply(lambda row: row.append(1))
pd.DataFrame({"a": cells})["a"][0].append(1)
pd.Series(sorted_).map(list.sort)
pd.Series(kept).apply(lambda row: len(row)), pd.Series(kept).map(len)
keras.applications.mobilenet.preprocess_input(pixels)
print(rows, cells, sorted_, kept, pixels)
=> [?] [?] [?] [[1]] ?

from dataclasses import dataclass
from typing import Optional
Table = Optional[pd.DataFrame]
@dataclass
class Run:
    model: keras.Model
    size: int = 1
print(Run(keras.Model()))
=> Run(model=?, size=1)

from tqdm.auto import tqdm, trange
from absl import app, flags
SIZE = flags.DEFINE_integer("size", 2, "")
flags.DEFINE_list("names", "a, b", "")
flags.DEFINE_bool("fast", True, "")
app.run(lambda argv: print([*tqdm(trange(SIZE.value), desc=mystery.f())], flags.FLAGS.names))
print(flags.FLAGS(["", "--size=3", "--nofast", "rest"]), SIZE.value, flags.FLAGS.fast)
=> [0, 1] ['a', 'b']
['', 'rest'] 3 False`),
)("runs around what is set aside: %s", async (source, expected) => {
  const result = await last(source);
  expect([result.failure?.view.message, printed(result)]).toEqual([undefined, expected]);
});

test.each(
  String.raw`
if x: print(1)
print(1) if x > 0 else print(2)
print(eval("x is None"))
exec(x)
print(eval(compile("x is None", "", "eval")))
build = compile; print(eval(build("x is None", "", "eval")))
while not x: break
print(x or 1)
assert x == 1
for each in x: print(each)
print([print(1) for _ in range(x)])
items = [1]\n[items.pop() for _ in x]
[np.random.rand() for _ in x]
first, *rest = x
print(*x)
print(dict(**x).keys() and 1)
print(1 in x)
print(x in [1])
print(x is None)
print({x})
match x:\n  case None: print(1)\n  case _: print(2)
items = []\nfor each in x: items.append(each)
n = 0\nif x: n = 1
n = 0\nif not x: n = mystery.g()
np.add(x, 1, np.zeros(1))
template = "%s"\nprint(len(template % x))
Dataset.from_tensor_slices([x])
Dataset.from_tensor_slices([f"{x}"])
Dataset.range(3).batch(x)
Dataset.range(3).map(lambda i: i + x)
Dataset.range(3).filter(lambda i: bool(x))
for _ in Dataset.from_generator(lambda: [x], tf.int32).ignore_errors(): pass
for _ in Dataset.range(3).map(lambda i: tf.py_function(mystery.g, [i], tf.int64)).ignore_errors(): pass
ds = Dataset.from_generator(lambda: (yield x), tf.int32)
tf.random.normal([x])
layers.Normalization().adapt(x)
np.zeros(2)[0] = x
np.random.shuffle(x)
random.choice(x)
open("a", "w").write(f"{x}")
print(x, file=open("a", "w"))
tf.io.write_file("a", x)
try: n = x or 2\nexcept: print("caught")
try: b"".join([x])\nexcept TypeError: print("caught")
with contextlib.suppress(BaseException): n = not x\nprint("caught")
def f():\n  try: not x\n  finally: return 1\nprint(f())
try:\n  mystery.verify("a")\n  print("good")\nexcept OSError: pass
good = []\ntry: good.append(mystery.load())\nexcept OSError: pass
def f(): mystery.verify()\ntry: f()\nexcept OSError: print("bad")
items = []\nmystery.fill(items)\nDataset.from_tensor_slices(items)
items = [1, 2]\nfor item in items:\n  mystery.g(items)\n  if item == 2: print(item)
w = tf.Variable(1)\n_ds = Dataset.range(1).map(lambda _: w + 0)\nmystery.train(w)\nprint(next(iter(_ds)))
random.seed(1)\nmystery.g()\nprint(random.random())
from mystery import *\nhelper()`
    .trim()
    .split("\n")
    .map((line) => line.replaceAll("\\n", "\n")),
)("stops rather than guess: %s", async (source) => {
  const result = await last(`x = mystery.f()\n${source}`);
  expect([result.failure?.view.name, printed(result)]).toEqual(["NotComputedError", ""]);
  expect(result.failure.view.message).toMatch(/`mystery` was set aside on line \d/);
});

const programs = readFileSync(new URL("../../../../conformance/clutter.jsonl", import.meta.url), "utf8");

test.each(
  programs
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line)),
)("$id prints what TensorFlow prints", async ({ py, stdout }) => {
  const [{ logs, failure }] = await runPython(py);
  const output = printed({ logs: logs.filter(({ level }) => level === "log") });
  expect([failure?.view.message, output]).toEqual([undefined, stdout.trimEnd()]);
});

test("a stop names the line that needs the value, and the line that set it aside", async () => {
  const { failure } = await last("items = [1]\nmystery.shuffle(items)", "\nDataset.from_tensor_slices(items)");
  expect(failure.view).toMatchObject({
    message:
      "This code needs a value that `mystery` may have changed. " +
      "`mystery` was set aside on line 2 of an earlier cell: `mystery.shuffle(items)`.",
    fix: expect.stringMatching(/in your own Python.*rowsplit\.show/),
  });
  expect(failure.range).toEqual({ start: 1, end: 34 });
});

test.each([
  ["layers.Dnese(1)", /nearest name is `tf.keras.layers.Dense`/],
  ["keras.optimizers.Adm()", /nearest name is `tf.keras.optimizers.Adam`/],
  ["from keras.optimizers import Adm", /`tf.keras.optimizers.Adam`/],
  ["import tensorflow.dta", /`tf.data`/],
  ["import os.pth", /os.pth/],
  ["import js", /sandbox/],
  ["keras.mixed_precision.set_global_policy('mixed_float16')", /would change/],
])("%s is still an error", async (source, words) => {
  const { view } = (await last(source)).failure;
  expect(`${view.message} ${view.fix}`).toMatch(words);
});

describe("a cell", () => {
  test("names its libraries, and marks its own lines", async () => {
    const source = "n = 1\nmodel = keras.Sequential([\n  layers.Dense(n)])\nm = 2\nshow()\nmodel";
    const result = await last("def show():\n  plt.show()", source);
    expect(result.setAside).toEqual({ libraries: ["keras", "matplotlib"], lines: [2, 3, 5, 6] });
    expect(result.outputs.map(({ key }) => key)).toEqual(["n", "m"]);
    expect((await last("from IPython.display import display\ndisplay(1)")).setAside).toBeUndefined();
  });

  test("draws what is plotted, as it was then, and what is fitted", async () => {
    const { outputs } = await last(
      "_a = np.zeros((2, 2))\nplt.imshow(_a)\n_a += 1\nplt.plot([0, 1], [5, 6], 'r')\nplt.plot(mystery.f())\n" +
        "keras.Model().fit(Dataset.range(3))",
    );
    expect(outputs.map(({ expression }) => expression)).toEqual(["_a", "[5, 6]", "Dataset.range(3)"]);
    expect(outputs[2].view.kind).toBe("dataset");
  });

  // The dtypes and shapes are those of matplotlib and Keras themselves.
  test.each([
    ["plt.imread", "png", 3, "float32", [2, 4, 3]],
    ["plt.imread", "png", 1, "float32", [2, 4]],
    ["plt.imread", "png", 2, "float32", [2, 4, 4]],
    ["plt.imread", "jpeg", 1, "uint8", [2, 4]],
    ["keras.utils.load_img", "jpeg", 1, "uint8", [2, 4, 3]],
    ["keras.utils.load_img", "png", 1, "uint8", [2, 4, 3]],
  ])("draws what %s reads from a %s of %i channels", async (read, format, channels, dtype, shape) => {
    const write = `tf.io.write_file("a", tf.io.encode_${format}(tf.fill([2, 4, ${channels}], tf.constant(255, tf.uint8))))`;
    const expected = `tf.fill([${shape}], tf.constant(${dtype === "uint8" ? 255 : 1}, tf.${dtype}))`;
    const { outputs } = await last(write, `plt.imshow(${read}("a"))\nplt.imshow(${expected})`);
    expect(outputs).toHaveLength(2);
    expect(outputs[0].view).toEqual(outputs[1].view);
  });

  test("names a CMYK JPEG, whose pixels in matplotlib are not TensorFlow's, and does not draw it", async () => {
    const jpeg =
      "/9j/7gAOQWRvYmUAZAAAAAAA/9sAQwABAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEB/8AAFAgAAQABBEMRAE0RAFkRAEsRAP/EABQAAQAAAAAAAAAAAAAAAAAAAAr/xAAUEAEAAAAAAAAAAAAAAAAAAAAA/9oADgRDAE0AWQBLAAA/AHUGsGEFcP/Z";
    const write = `import base64\ntf.io.write_file("a.jpg", base64.b64decode("${jpeg}"))`;
    const result = await last(write, 'plt.imshow(plt.imread("a.jpg"))');
    expect(result.outputs).toEqual([]);
    expect(printed(result)).toContain("a.jpg is not drawn: it is a CMYK JPEG, which matplotlib reads");
  });

  test("draws an image that a library would have read, while that is as it was read", async () => {
    const write = 'tf.io.write_file("a.png", tf.io.encode_png(tf.zeros([2, 2, 3], tf.uint8)))';
    const shown = 'plt.imshow(plt.imread("a.png"))\n_b = plt.imread("a.png")\n_b[0] = 1\nplt.imshow(_b)';
    expect((await last(write, shown)).outputs).toMatchObject([{ expression: 'plt.imread("a.png")' }]);
    expect((await last('Dataset.from_tensors(keras.utils.load_img("a.png"))')).failure.view.fix).toContain(
      "decode_image",
    );
  });

  test("does not mark the import of a module that works, and names that module's failing line", async () => {
    const helpers = "%%writefile helpers.py\nimport seaborn\ndef f():\n  return 1 / 0";
    expect((await last(helpers, "import helpers")).setAside.lines).toEqual([]);
    const { traceback } = (await last(helpers, "import helpers\nhelpers.f()")).failure;
    expect(traceback.at(-1)).toMatchObject({ file: "helpers.py", line: 3, inside: "f", text: "return 1 / 0" });
  });

  test("does not blame `import *` for what a failed cell should have set", async () => {
    expect((await last("from mystery import *", "n = 1 / 0", "n")).failure.kind).toBe("blocked");
  });

  test("shows what a fresh run would after an edit above or at a call that changes a list", async () => {
    const session = createPythonSession();
    const run = async (...sources: string[]) => printed((await runPass(session, cellsOf(sources))).at(-1));
    const [first, report] = ["import mystery\na = [1]\nbox = {'a': a}", "print(a, b, box)"];
    expect(await run(first, "b = 1", "mystery.f(a)", report)).toBe("? 1 {'a': ?}");
    expect(await run(first, "b = a", "mystery.f(a)", report)).toBe("? ? {'a': ?}");
    expect(await run(first, "b = a", "mystery.f()", report)).toBe("[1] [1] {'a': [1]}");
  });

  test.each([
    ["1 / 0\nds = 2", "ds"],
    ["ds = 2\nds = ds / 0", "ds"],
    ["ds = (", "ds"],
    ["for _ in range(2):\n  items.append(1)\n  1 / 0", "items"],
  ])("waits for what the failed cell %j should have set", async (failing, name) => {
    const [, , waiting, other] = await runPython("ds, items, n = 1, [], 1", failing, name, "print(n)");
    expect(waiting.failure).toMatchObject({ kind: "blocked", view: { message: expect.stringContaining(name) } });
    expect(printed(other)).toBe("1");
  });

  test("keeps what a failed cell had finished setting", async () => {
    const result = await last("n = 2\n1 / 0\nimport tensorflow as tf", "print(n, tf.__version__)");
    expect(printed(result)).toBe("2 2.19.1");
  });

  test("writes a file with %%writefile", async () => {
    const result = await last(
      "%%writefile a.csv\n1,2\n 'x",
      "%%writefile -a a.csv\n3\n",
      "print(repr(open('a.csv').read()))",
    );
    expect(printed(result)).toBe(`"1,2\\n 'x\\n3\\n"`);
  });
});

test("the summary of an import knows which modules there are", async () => {
  const { logs, failure } = await last(`import importlib.util, sys
listed = set(${JSON.stringify([...MODULES])})
for name in listed | {name for name in sys.stdlib_module_names if name[0] != "_"}:
    if bool(name in sys.modules or importlib.util.find_spec(name)) != (name in listed): print(name)`);
  expect([failure, logs]).toEqual([undefined, []]);
});
