import { importNotebook } from "@rowsplit/notebook/interchange";
import { describe, expect, test } from "vitest";
import { ENTRIES } from "../../lessons/gallery/entries.ts";
import { sourcesOf } from "../../lessons/gallery/entry.ts";
import { entriesQuotedIn } from "../../lessons/gallery/search.ts";
import { languageOf } from "./language-of.ts";
import { lastError, readPaste } from "./read-paste.ts";

describe("the language of a paste", () => {
  test.each([
    ["import tensorflow as tf", "python"],
    ["ds = ds.map(lambda x: x + 1)", "python"],
    ["x = tf.constant([1, 2])", "python"],
    ["tf.reduce_sum(rt, axis=1)", "python"],
    ["tf.range(6)[::2]", "python"],
    ["tf.range(3) * 2", "python"],
    [">>> tf.range(3)\n<tf.Tensor: shape=(3,), dtype=int32>", "python"],
    ["x = tf.constant(2.0)\ntf.math.exp(x) ==> 7.389056", "python"],
    ['def f(n):\n    """const x = () => null;"""\n    return n // 2', "python"],
    ["const rt = tf.ragged.constant([[1], []]);", "typescript"],
    ["tf.reduceSum(rt, { axis: 1 })", "typescript"],
    ["const total = tf.reduce_sum(rt, axis=1)", "typescript"],
    ['// def f(x): don\'t\nconsole.log("import tensorflow as tf")', "typescript"],
    ['import * as tf from "@rowsplit/core"', "typescript"],
    ["tf.ragged.constant([[3, 1], []])", "either"],
    ["tf.range(2, 10, 3) // [2, 5, 8]", "either"],
    ["None of this is True, if you ask me: import duties (all of them) went up.", undefined],
    ["https://example.org/a?b=c#d", undefined],
    ['{"rows": [[1, 2], []], "ok": true}', undefined],
  ])("%j is %s", (source, language) => {
    expect(languageOf(source)).toBe(language);
  });

  test("an assignment to one of the notebook's own variables is no sign of Python", () => {
    expect(languageOf("x = tf.constant([1, 2])", "let x;")).toBe("either");
  });

  test.each(["python", "typescript"] as const)("no %s of the gallery is taken for the other language", (language) => {
    const found = ENTRIES.map((entry) => readPaste(sourcesOf(entry, language).fixed).language);
    expect(found.filter((each) => each !== language && each !== "either")).toEqual([]);
  });
});

const MESSAGE =
  "Cannot batch tensors with different shapes in component 0. First element had shape [1] and element 1 had shape [2].";
const SCRIPT = `Traceback (most recent call last):
  File "C:\\work\\train.py", line 9, in <module>
    for batch in ds:
tensorflow.python.framework.errors_impl.InvalidArgumentError: ${MESSAGE}`;
const RULE = "-".repeat(75);
const JUPYTER = `${RULE}
InvalidArgumentError                      Traceback (most recent call last)
Cell In[4], line 2
      1 ds = rows.batch(2)
----> 2 next(iter(ds))

InvalidArgumentError: ${MESSAGE}`;
const COLAB = `<ipython-input-4-5f2c0a1b> in <cell line: 2>()
      1 ds = rows.batch(2)
----> 2 next(iter(ds))

3 frames
/usr/local/lib/python3.11/dist-packages/tensorflow/python/framework/ops.py in raise_from_not_ok_status(e, name)

InvalidArgumentError: ${MESSAGE}`;
const LOG = `2025-03-01 10:00:00.123456: I tensorflow/core/framework/local_rendezvous.cc:407] Local rendezvous is aborting with status: INVALID_ARGUMENT: ${MESSAGE}`;
const UNLISTED = "Traceback (most recent call last):\n  File \"a.py\", line 1, in <module>\nKeyError: 'image'";

const entriesFor = (text: string) => entriesQuotedIn(lastError(readPaste(text).traceback ?? "")).map(({ id }) => id);

describe("a traceback", () => {
  test.each([
    ["a script", SCRIPT],
    ["Windows", SCRIPT.replaceAll("\n", "\r\n")],
    ["Jupyter", JUPYTER],
    ["a saved notebook", JUPYTER.replaceAll("InvalidArgumentError", "\x1b[0;31mInvalidArgumentError\x1b[0m")],
    ["Colab, without its heading", COLAB],
    ["a log", `Epoch 1/3\n  warnings.warn(x, stacklevel=2)\n${LOG}`],
    ["its last line", `InvalidArgumentError: ${MESSAGE}`],
    ["a chain", `${SCRIPT}\n\nDuring handling of the above exception, another exception occurred:\n\n${UNLISTED}`],
    ["an issue", `It fails:\n\n\`\`\`python\n${SCRIPT}\n\`\`\``],
  ])("from %s has no code, and finds its entry", (_, text) => {
    expect(readPaste(text).language).toBeUndefined();
    expect(entriesFor(text)[0]).toBe("batch-different-shapes");
  });

  test("is matched by its own message, and not by an earlier error or by the source that it quotes", () => {
    expect(entriesFor(`${SCRIPT}\n$ python train.py\n${UNLISTED}`)).toEqual([]);
    expect(entriesFor(`Cell In[1], line 2\n      1 help = "${MESSAGE}"\n----> 2 d[0]\n\nKeyError: 0`)).toEqual([]);
  });

  test("whose message has several causes finds them all", () => {
    const message = "InvalidArgumentError: Cannot add tensor to the batch: number of elements does not match.";
    expect(entriesFor(message)).toEqual(expect.arrayContaining(["batch-one-grey-image", "map-drops-ragged-spec"]));
  });

  test("is parted from the code above it, and stays text", () => {
    const code = "import tensorflow as tf\nnext(iter(ds))";
    expect(readPaste(`${code}\n\n${JUPYTER} \`\`\` <b>`)).toMatchObject({
      language: "python",
      cells: [
        { kind: "code", source: code },
        { kind: "markdown", source: `\`\`\`\`text\n${JUPYTER} \`\`\` <b>\n\`\`\`\`` },
      ],
    });
  });

  test.each([
    ["a docstring", 'def f():\n  """\nValueError: if it is empty.\n```\n  """'],
    ["a session", `>>> next(iter(ds))\n${SCRIPT}`],
  ])("in %s is part of the code", (_, source) => {
    expect(readPaste(source)).toEqual({ language: "python", cells: [{ kind: "code", source }] });
  });

  test("of JavaScript's is not taken for Python's", () => {
    expect(readPaste("TypeError: x is not a function\n    at run (file:///a.js:3:9)").traceback).toBeUndefined();
  });
});

test("an answer in Markdown keeps its words, and its code runs", () => {
  expect(readPaste("Install it:\n```sh\npip install x\n```\nThen:\n```py\ntf.range(3)\n```\nDone.")).toMatchObject({
    language: "python",
    cells: [
      { kind: "markdown", source: "Install it:" },
      { kind: "markdown", source: "```text\npip install x\n```" },
      { kind: "markdown", source: "Then:" },
      { kind: "code", source: "tf.range(3)" },
      { kind: "markdown", source: "Done." },
    ],
  });
});

describe("Python with `# %%` lines", () => {
  const script = `import tensorflow as tf\r
# %% Notes [markdown] id="a1"
# Some *text*
# %% Load
s = """
# %%
"""
`;
  const cells = [
    { kind: "code", source: "import tensorflow as tf" },
    { kind: "markdown", source: "Notes\n\nSome *text*" },
    { kind: "code", source: '# Load\ns = """\n# %%\n"""' },
  ];

  test("is cut as a dropped script is, and keeps its titles", () => {
    expect(readPaste(script)).toEqual({ language: "python", cells });
    expect(importNotebook("a.py", new TextEncoder().encode(script))).toMatchObject({ notebook: { cells } });
  });

  test("is cut in a fence, and above a traceback", () => {
    expect(readPaste(`\`\`\`python\n${script}\`\`\``).cells).toEqual(cells);
    expect(readPaste(`${script}${SCRIPT}`).cells.slice(0, -1)).toEqual(cells);
  });

  test("stays whole if a notebook cannot hold its cells", () => {
    const source = "# %%\nx = 1\n".repeat(501).trim();
    expect(readPaste(source).cells).toEqual([{ kind: "code", source }]);
  });
});
