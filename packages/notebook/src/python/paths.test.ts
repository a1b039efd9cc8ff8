import { expect, test } from "vitest";
import { cellsOf, checkAll, runPass } from "../../test/harness.ts";
import { createPythonSession } from "../../test/python.ts";

/** A module sets `x` to its path, and any other file holds its path. */
async function sessionWith(paths: string, home?: string) {
  const session = createPythonSession();
  const bytesOf = (name) => new TextEncoder().encode(name.endsWith(".py") ? `x = "${name}"` : name);
  await session.openFiles(
    paths.split(" ").map((name) => ({ name, bytes: bytesOf(name) })),
    { home },
  );
  return session;
}

async function run(paths: string, source: string, home?: string) {
  const [{ logs, failure, fileNotes = [], files }] = await runPass(
    await sessionWith(paths, home),
    cellsOf([`import glob, os, pathlib, sys\n${source}`]),
  );
  return {
    printed: failure?.view.message ?? logs.map(({ text }) => text).join("\n"),
    notes: fileNotes.join(" "),
    files,
  };
}

const PETS = "proj/data/train/a.jpg proj/data/train/b.jpg proj/data/test/a.jpg";

test.each([
  'glob.glob("/mnt/data/train/*.jpg")',
  'glob.glob("/mnt/data/train/**/*.jpg", recursive=True)',
  'pathlib.Path("/mnt/data/train").glob("*.jpg")',
  'pathlib.Path("/mnt/data/train").rglob("*.jpg")',
  'pathlib.Path("/mnt/data/train").iterdir()',
  '[e.path for e in os.scandir("/mnt/data/train")]',
  '[f"{top}/{name}" for top, _, names in os.walk("/mnt/data/train") for name in names]',
  '[f"{top}/{name}" for top, _, names in tf.io.gfile.walk("/mnt/data/train") for name in names]',
  'tf.io.gfile.glob("/mnt/data/train/*")',
  '[path.numpy().decode() for path in tf.data.Dataset.list_files("/mnt/data/train/*")]',
])("%s sees the open folder", async (paths) => {
  const { printed, notes, files } = await run(PETS, `print([(p, open(p).read()) for p in sorted(map(str, ${paths}))])`);
  expect(printed).toBe(
    "[('/mnt/data/train/a.jpg', 'proj/data/train/a.jpg'), ('/mnt/data/train/b.jpg', 'proj/data/train/b.jpg')]",
  );
  expect(notes).toMatch(/^"\/mnt\/data\/train.* matched .*stands for the open folder "proj\/data"\.$/);
  expect(files).toBeUndefined();
});

test.each(['glob.glob("data/shards/train-*")', 'pathlib.Path("data/shards").glob("train-*")'])(
  "%s finds loose shards",
  async (paths) => {
    expect(await run("train-0 train-1 test-0", `print(*sorted(map(str, ${paths})))`)).toMatchObject({
      printed: "data/shards/train-0 data/shards/train-1",
      notes: '"data/shards/train-*" matched 2 open files, "train-*".',
    });
  },
);

test("gfile walks a bucket", async () => {
  expect((await run(PETS, 'print(*tf.io.gfile.walk("gs://b/data/test"))')).printed).toBe(
    "('gs://b/data/test', [], ['a.jpg'])",
  );
});

test("Python's patterns that match nothing give nothing, and say so once", async () => {
  const { printed, notes } = await run(
    PETS,
    'print(glob.glob("/mnt/val/*.png"), [*pathlib.Path("proj").glob("dat/*")])',
  );
  expect(printed).toBe("[] []");
  expect(notes).toMatch(/^No file matches "\/mnt\/val\/\*.png". The nearest [^*]* No file matches "proj\/dat\/\*"/);
});

test("an output with its input's name is absent until it is written", async () => {
  const source = `print(os.path.exists("clean/a.csv"), open("data/a.csv").read())
os.makedirs("clean")
with open("clean/a.csv", "w") as f: f.write("new")
with open("data/b.csv", "w") as f: f.write("beside")
print(open("clean/a.csv").read(), open("a.csv").read())`;
  const { printed, files } = await run("a.csv", source);
  expect(printed).toBe("False a.csv\nnew a.csv");
  expect(files?.listed.map(({ name }) => name).sort()).toEqual(["clean/a.csv", "data/b.csv"]);
});

test("a path that only a dataset's element holds is noted when it is drawn or checked", async () => {
  const session = await sessionWith("one/a.txt two/b.txt");
  const source = 'tf.data.Dataset.from_tensor_slices(["/x/one/a.txt"] * 500 + ["/x/two/b.txt"]).map(tf.io.read_file)';
  const [{ fileNotes }] = await runPass(session, cellsOf([source]));
  expect(fileNotes).toEqual([expect.stringContaining("one/a.txt")]);
  expect((await checkAll(session, "cell-0", "")).fileNotes?.[1]).toContain("two/b.txt");
});

test.each([
  ["proj/helpers.py", "import helpers", undefined],
  ["proj/src/helpers.py", "import helpers", undefined],
  ["proj/lib/helpers.py", "from lib import helpers", "proj/notebooks/a.ipynb"],
  ["proj/deep/er/helpers.py", 'sys.path.append("/content/drive/MyDrive/proj/deep/er")\nimport helpers', undefined],
  ["proj/helpers.py other/helpers.py", "import helpers", "proj/a.ipynb"],
])("%s is imported by %s", async (paths, source, home) => {
  expect((await run(paths, `${source}\nprint(helpers.x)`, home)).printed).toBe(paths.split(" ")[0]);
});

test("a folder of data, or a module deep in the tree, does not pass for a library", async () => {
  const source = (name) => `try: import ${name}\nexcept ImportError: print("absent")`;
  expect((await run("wandb/run.log a/b/yaml.py", `${source("wandb")}\n${source("yaml")}`)).printed).toBe(
    "absent\nabsent",
  );
});

test("a script has its __file__, also after an edit, and a notebook has none", async () => {
  const session = await sessionWith("proj/run.py", "proj/run.py");
  for (const source of ["print(__file__)", "1\nprint(__file__)"])
    expect((await runPass(session, cellsOf([source])))[0].logs[0].text).toBe("/content/proj/run.py");
  expect((await run("a.txt", "__file__", "a.ipynb")).printed).toContain("not defined");
});

test("get_file takes the one open file of its name, or the one that ends most alike", async () => {
  const get = (url) => `print(open(tf.keras.utils.get_file(origin="https://example.org/${url}")).read())`;
  expect(await run("proj/iris.csv", get("iris.csv"))).toMatchObject({
    printed: "proj/iris.csv",
    notes: expect.stringContaining("Nothing was downloaded"),
  });
  expect((await run(PETS, get("test/a.jpg"))).printed).toBe("proj/data/test/a.jpg");
  expect((await run(PETS, get("a.jpg"))).printed).toContain("both open");
});

test.each([
  [
    "s/train-0.rec s/train-1.rec s/test-0.rec",
    'tf.io.gfile.glob("gs://b/train-*")',
    'tf.io.gfile.glob("gs://b/*.rec")',
    3,
  ],
  ["d/train/rose/1.jpg d/test/rose/1.jpg", 'glob.glob("/mnt/x/train/rose/*.jpg")', 'glob.glob("/mnt/x/*/*/*.jpg")', 2],
  ["d/train.csv d/test.csv", 'open("/kaggle/input/comp/train.csv")', 'os.listdir("/kaggle/input/comp")', 2],
  ["s/train-0 s/test-0", 'glob.glob("/mnt/train/train-*")', 'glob.glob("/mnt/train/*")', 1],
])("with %s open, after %s, %s finds %i", async (paths, first, second, count) => {
  expect((await run(paths, `${first}\nprint(len(${second}))`)).printed).toBe(String(count));
});

test("%cd changes the folder, and like IPython goes on if there is none", async () => {
  const listing = 'print(sorted(glob.glob("*.jpg")))';
  expect((await run(PETS, `%cd /content/drive/MyDrive/data/train\n${listing}`)).printed).toBe("['a.jpg', 'b.jpg']");
  expect((await run(PETS, `name = "test"\n%cd -q "proj/data/{name}"\n${listing}`)).printed).toBe("['a.jpg']");
  expect((await run(PETS, `%cd nowhere\n${listing}`)).printed).toMatch(/No such file or directory: 'nowhere'\n\[\]$/);
});
