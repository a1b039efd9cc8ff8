// What code that is not run would have done beyond its arguments: to seeds, the environment and files.
import { expect, test } from "vitest";
import { cellsOf, runPass } from "../../test/harness.ts";
import { createPythonSession } from "../../test/python.ts";

const IMPORTS = `import glob, gzip, os, pathlib, random, shutil, tarfile, zipfile
import cv2, dotenv, matplotlib.pyplot as plt, mystery, numpy as np, pandas as pd, transformers
from tensorflow import keras
from tensorflow.keras import layers
Dataset, exists = tf.data.Dataset, os.path.exists
def shuffled(): return Dataset.range(8).shuffle(8, seed=1)
def order(ds): print(*(int(n) for n in ds))
def tree(top="."): print(*sorted(str(p.relative_to(top)) for p in pathlib.Path(top).rglob("*") if p.is_file()))`;

/** What it prints, with `?` for what was not computed, and then `STOP` if it stops. Each file holds its own path. */
async function outcomeOf(source: string, paths: string[] = []) {
  const session = createPythonSession();
  await session.openFiles(paths.map((name) => ({ name, bytes: new TextEncoder().encode(name) })));
  const { logs, failure } = (await runPass(session, cellsOf([IMPORTS, source]))).at(-1);
  const ending = failure && (failure.view.name === "NotComputedError" ? "STOP" : failure.view.message);
  return [...logs.map(({ text }) => text.replaceAll(/<not computed: [^>]+>/g, "?")), ending ?? []].flat().join("\n");
}

const cases = (text: string) => text.split(/\n\n+/).map((each) => each.trim().split(/\s*=> ?/));

// The numbers are those of TensorFlow 2.19.1 with Keras 3.15.1.
test.each(
  cases(`
ds = shuffled()
first, unread = iter(ds.batch(8)), iter(ds.map(lambda n: n))
iter(ds.shuffle(2)), iter(ds.take(0)), iter(Dataset.range(1).concatenate(ds))
order(ds), order(next(first))
=> 7 3 1 5 6 0 2 4
0 1 3 6 5 2 7 4

fused, apart = shuffled(), shuffled()
list(fused.repeat(2)), list(apart.batch(2).repeat(2))
order(fused), order(apart)
=> 7 3 1 5 6 0 2 4
4 2 1 7 3 6 0 5

ds = shuffled()
keras.Model().fit(ds.batch(4), epochs=3, callbacks=[keras.callbacks.ReduceLROnPlateau()])
order(ds)
=> 0 5 4 2 1 7 3 6

ds = shuffled()
keras.Model().fit(ds.filter(lambda n: True).batch(4), epochs=3)
order(ds)
=> 4 2 1 7 3 6 0 5

ds = shuffled()
cached = ds.cache()
keras.Model().fit(cached, epochs=2)
order(cached)
=> 0 1 3 6 5 2 7 4

ds = shuffled()
keras.Model().fit(ds, epochs=3, callbacks=[keras.callbacks.EarlyStopping()])
order(ds)
=> STOP

ds = shuffled().repeat()
keras.Model().fit(ds, steps_per_epoch=3)
print("drawn")
=> drawn

ds = shuffled()
mystery.train(ds.batch(2))
order(ds)
=> STOP

ds, fixed = Dataset.range(3).shuffle(3), Dataset.range(8).shuffle(8, seed=1, reshuffle_each_iteration=False)
keras.Model().fit(ds.repeat(), steps_per_epoch=3, validation_data=fixed)
print(len(list(ds)), len(list(fixed)))
=> 3 8

tf.io.write_file("d/a/1.txt", "text")
read = lambda **options: keras.utils.text_dataset_from_directory("d", verbose=False, **options)
free, seeded = read(), read(seed=1)
keras.Model().fit(free, validation_data=seeded, callbacks=[keras.callbacks.EarlyStopping()])
print(len(list(free)), tf.random_normal_initializer())
next(iter(seeded))
=> 1 ?
STOP

flip, free = layers.RandomFlip(seed=1), layers.RandomFlip()
model = keras.Sequential([flip, free, layers.Dense(1)])
model.compile(), model.predict(np.ones(1))
print(flip(tf.ones([1, 1, 1])).shape)
model.fit(np.ones(1))
print(free(tf.ones([1, 1, 1])).shape)
print(flip(tf.ones([1, 1, 1])))
=> (1, 1, 1)
(1, 1, 1)
?

keras.utils.set_random_seed(0)
layers.Dense(1)
flip = layers.RandomFlip()
print("made")
list(Dataset.from_tensors(tf.ones([1, 1, 1])).map(flip))
=> made
STOP

source = tf.random.Generator.from_seed(1)
keras.Model().fit(Dataset.range(2).map(lambda _: source.normal([])))
source.normal([])
=> STOP

tf.random.set_seed(0)
tf.nn.dropout(tf.ones(2), 0.5)
print(tf.random.uniform([], seed=1).shape)
Dataset.range(3).shuffle(3)
=> ()
STOP

np.random.seed(0)
plt.plot([1]), keras.Model().fit(), pd.read_csv("a"), cv2.resize(1), mystery.f(random_state=1)
print(np.random.randint(100))
mystery.f()
np.random.seed(0)
print(np.random.randint(100), random.random() < 1)
=> 44
44 True

transformers.set_seed(0)
print(np.random.randint(100), random.randint(0, 99), f"{tf.random.uniform([]):.3f}")
=> 44 49 0.292

mystery.seed_everything(0)
np.random.rand()
=> STOP

mystery.seed_everything(0)
tf.random.uniform([])
=> STOP

mystery.seed_everything(0)
keras.utils.set_random_seed(0)
print(np.random.randint(100), f"{tf.random.uniform([]):.3f}", os.getenv("A"))
=> 44 0.292 None

os.environ["A"] = "1"
plt.show(), cv2.setNumThreads(0)
x = mystery.f()
print(os.getenv("B"))
dotenv.load_dotenv()
print(os.environ["A"], os.environ.get("B", "data"), os.getenv("B"), os.environ["B"], os.path.expanduser("a"))
dotenv.load_dotenv(override=True)
print(os.environ["A"])
"B" in os.environ
=> None
1 ? ? ? a
?
STOP

%env C=2
print(os.environ["C"], os.getenv("A"), os.getenv("B"))
=> 2 None None

pathlib.Path("a.csv").write_text("old")
pd.DataFrame().to_csv("a.csv"), plt.savefig("plot.png")
print(open("a.csv").read(), exists("a.csv"), os.listdir(), exists("b.csv"), glob.glob("*.png"), glob.glob("*/*.jpg"))
shutil.copy("a.csv", "c.csv")
pathlib.Path("a.csv").write_text("new")
print(open("a.csv").read(), exists("c.csv"))
zipfile.ZipFile("plot.png")
=> ? ? ? False ? []
new ?
STOP

tf.io.write_file("d/a.txt", "old")
mystery.clean("d")
for text in Dataset.from_tensors("d/a.txt").map(tf.io.read_file).ignore_errors(): print(text)
=> STOP

tf.io.write_file("d/a.txt", "old")
mystery.load("d/a.txt"), cv2.imread("d/a.txt"), pd.read_parquet("d")
print(os.listdir("d"), exists("b"))
mystery.train()
if not exists("out"):
    os.makedirs("out")
print(open("d/a.txt").read(), exists("out"), exists("m.vocab"), tf.io.gfile.glob("*.vocab"))
open("m.vocab")
=> ['a.txt'] False
old True ? ?
STOP

tf.io.write_file("d/e/a.txt", "old"), tf.io.write_file("other/a.txt", "old")
x = mystery.load_x("out"), mystery.get(cache=pathlib.Path("d")), mystery.parse(["a [b", "why?", "a" * 300])
print(exists("out"), exists("out/a"), os.listdir("out"), exists("d/e/b"), os.listdir("d/e"), tf.io.gfile.glob("d/*/*"))
print(open("d/e/a.txt").read(), exists("d/e"), os.listdir("other"), exists("other/b"), exists("b"))
=> ? ? ? ? ? ?
old True ['a.txt'] False False

tf.io.write_file("records/a.txt", "kept")
model, text = mystery.make(), pd.DataFrame().to_json(orient="records")
model.compile(), model.name.split("."), mystery.logger.warning("a")
print(os.listdir("records"), exists("b"), os.getenv("B"))
words = [mystery.remove_accents(f"word{n}") for n in range(150)]
print(open("records/a.txt").read(), exists("word149"))
if exists("word1"):
    best = mystery.load()
=> ['a.txt'] False None
kept ?
STOP

keras.callbacks.ModelCheckpoint("runs/{epoch}.keras"), tf.train.Checkpoint().save("state")
print(exists("runs"), exists("runs/3.keras"), exists("runs/a.txt"), exists("state-1.index"))
=> ? ? False ?

name = "b c"
!mkdir -p d/e "{name}" && touch d/1.txt d/2.txt d/e/3.txt
!cp -r d copy; mv d/*.txt "$name"
%rm -rf d
!cd copy && rm 1.txt
os.system("mv copy/e moved")
tree()
=> b c/1.txt b c/2.txt copy/2.txt moved/3.txt

tf.io.write_file("d/a.txt", "text")
shutil.make_archive("z", "zip", ".", "d"), shutil.make_archive("t", "gztar", ".", "d")
with gzip.open("g.txt.gz", "wt") as file: file.write("packed")
!rm -r d
!unzip -q z.zip -d one && rm z.zip
!mkdir two && tar xzf t.tar.gz -C two --strip-components=1
!gunzip g.txt.gz
tree()
print(open("one/d/a.txt").read(), open("g.txt").read())
=> g.txt one/d/a.txt t.tar.gz two/a.txt
text packed

name = "a"
get_ipython().run_line_magic("matplotlib", "inline")
get_ipython().system("mkdir {name}")
get_ipython().run_cell_magic("time", "", "n = len(os.listdir())")
print(n)
=> 1

!mkdir d && rm d && touch never
print(exists("never"))
=> rm: cannot remove 'd': it is a folder
False

tf.io.write_file("a.txt", "1"), tf.io.write_file("b.txt", "2"), tf.io.write_file("c.txt", "3")
!sed -i s/1/2/ a.txt
!head -1 c.txt | sort > b.txt
!ls -l && nvidia-smi && find . -name .DS_Store -delete
names = !ls
print(open("a.txt").read(), open("b.txt").read(), open("c.txt").read(), names)
=> ? ? 3 ?

tf.io.write_file("d/a.txt", "1")
!for f in d/*; do rm $f; done
print(exists("d/a.txt"))
=> ?

!wget -q https://example.org/pets.zip
!unzip pets.zip
print(exists("pets.zip"), exists("pets"), glob.glob("pets/*"))
keras.utils.image_dataset_from_directory("pets")
=> ? ? ?
STOP`),
)("%s", async (source, expected) => {
  expect(await outcomeOf(source)).toBe(expected);
});

test.each([
  "!wget https://example.org/pets.zip && unzip -q pets.zip && rm pets.zip",
  "!rm -rf pets\n!git clone https://example.org/pets.git",
  "!cp -r /content/drive/MyDrive/pets .",
  'mystery.download("https://example.org/pets.zip", "pets")',
  'if not exists("pets.zip"):\n  !curl -O https://example.org/pets.zip',
])("an open folder is taken for what %j would have fetched", async (fetching) => {
  const source = `${fetching}\ntree("pets")\nprint(open("pets/cat/a.txt").read(), exists("pets.tfrecord"))`;
  expect(await outcomeOf(source, ["pets/cat/a.txt"])).toBe("cat/a.txt\npets/cat/a.txt False");
});

test.each([
  ["%%bash\n# It's a comment\nmkdir d\ncd d\ntouch \\\n  new\nrm ../a", "False True True"],
  ["%%sh\nset -e\nrm a\nrmdir b\nrm b", "False True False"],
  ["%%bash\necho it's", "True True False"],
  ["%%bash\nrm a\nif [ -f c ]; then\n  rm b\nfi", "False ? False"],
  ["%%bash\ncat > a <<END\nrm b\nEND", "? ? ?"],
  ["%%bash\ncd $OUT\nrm a", "? ? ?"],
  ["!if [ -f c ]; then rm b; fi", "True ? False"],
  ['get_ipython().run_cell_magic("bash", "--out text", "rm a")\nprint(text)', "False True False"],
])("later cells see what the shell script %j did", async (script, expected) => {
  const report = 'print(exists("a"), exists("b"), exists("d/new"))';
  const results = await runPass(createPythonSession(), cellsOf([IMPORTS, "!touch a b", script, report]));
  expect(results.map(({ failure }) => failure?.view.message).filter(Boolean)).toEqual([]);
  expect(results[3].logs[0].text.replaceAll(/<not computed: [^>]+>/g, "?")).toBe(expected);
});

test("open files are found in the folder that was made for their download", async () => {
  const source = '!mkdir data && unzip /content/drive/pets.zip -d data\nprint(os.listdir("data/train"))';
  expect(await outcomeOf(source, ["train/a.txt"])).toBe("['a.txt']");
});

test("an edit takes back what a line left in doubt", async () => {
  const session = createPythonSession();
  const printed = async (line: string) => {
    const report = 'print(exists("a"), os.getenv("A"), len(list(_ds)))';
    const { logs, failure } = (await runPass(session, cellsOf([`${IMPORTS}\n_ds = shuffled()`, line, report]))).at(-1);
    return failure?.view.name ?? logs[0].text;
  };
  expect(await printed("mystery.run(_ds)")).toBe("NotComputedError");
  expect(await printed("1")).toBe("False None 8");
});
