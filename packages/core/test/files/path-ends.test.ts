import * as tf from "@rowsplit/core";
import { bytesSource, currentDisk, diskWith, matchPathsOn, setDisk } from "@rowsplit/core/internal";
import { expect, onTestFinished, test } from "vitest";
import { listed, refusal, utf8 } from "./support.ts";

const { gfile } = tf.io;

/** Each file holds its own path. */
function open(paths: string, start: string[] = []): void {
  const disk = diskWith(
    paths
      .split(" ")
      .filter(Boolean)
      .map((path) => [path, bytesSource(utf8(path))]),
  );
  matchPathsOn(disk, start);
  const previous = setDisk(disk);
  onTestFinished(() => void setDisk(previous));
}

const read = (path: string) => tf.io.readFile(path).toList();
const notes = () => currentDisk().notes.texts.join(" ");

test.each([
  ["/mnt/me/data/train/a.jpg", "data/train/a.jpg data/test/a.jpg", "data/train/a.jpg"],
  ["./data/train/a.jpg", "proj/data/train/a.jpg proj/data/test/a.jpg", "proj/data/train/a.jpg"],
  ["/content/data/test/a.jpg", "flowers/train/a.jpg flowers/test/a.jpg", "flowers/test/a.jpg"],
  ["/kaggle/input/titanic/train.csv", "proj/data/train.csv proj/data/test.csv", "proj/data/train.csv"],
  ["gs://bucket/v1/a.txt", "a.txt", "a.txt"],
  ["../data/a.txt", "data/a.txt b/a.txt", "data/a.txt"],
  ["C:\\Users\\me\\data\\a.txt", "data/a.txt b/a.txt", "data/a.txt"],
  ["data/vocab.txt", "data/a.txt vocab.txt", "vocab.txt"],
])("%s among %s is %s, and a note says so", (path, files, meant) => {
  open(files);
  expect(read(path)).toBe(meant);
  expect(notes()).toContain(`matched the open file "${meant}"`);
});

test.each([
  ["data/test/a.jpg", "data/train/a.jpg"],
  ["/mnt/test/a.jpg", "train/a.jpg"],
  ["/mnt/x/test/cats/a.jpg", "flowers/train/cats/a.jpg"],
  ["/mnt/val_images/a.jpg", "train_images/a.jpg"],
  ["/mnt/holdout/a.jpg", "x/train/a.jpg"],
  ["/mnt/dogs/a.jpg", "pets/cats/a.jpg pets/dogs/b.jpg"],
  ["pets/dogs/a.jpg", "pets/cats/a.jpg"],
  ["/mnt/2023/sales.csv", "2024/sales.csv"],
  ["out/a.csv", "a.csv"],
  ["/mnt/a.csv", "one/a.csv two/a.csv"],
])("%s is not found among %s, and the error names the file that ends alike", (path, files) => {
  open(files);
  expect(refusal(() => read(path))).toMatchObject({
    name: "NotFoundError",
    message: expect.stringContaining(files.split(" ")[0]),
  });
});

test.each([
  ["/content/data/train/*.jpg", "train/a.jpg train/b.png test/c.jpg", ["/content/data/train/a.jpg"]],
  ["data/shards/train-*", "train-0 train-1 test-0", ["data/shards/train-0", "data/shards/train-1"]],
  ["gs://bucket/train-*", "shards/train-0 shards/test-0", ["gs://bucket/train-0"]],
  ["/mnt/pets/*/*.jpg", "x/pets/cat/a.jpg x/pets/dog/a.jpg", ["/mnt/pets/cat/a.jpg", "/mnt/pets/dog/a.jpg"]],
  ["/mnt/images/*.jpg", "a.jpg b.txt", ["/mnt/images/a.jpg"]],
  ["train-*", "shards/train-0", ["./train-0"]],
])("%s among %s gives paths as the code wrote them", (pattern, files, paths) => {
  open(files);
  expect(gfile.glob(pattern)).toEqual(paths);
  expect(listed(tf.data.Dataset.listFiles(pattern, { shuffle: false }).map(tf.io.readFile))[0]).toBe(
    files.split(" ")[0],
  );
  expect(notes()).toContain(`"${pattern}" matched`);
});

test.each([
  ["/mnt/test/*.jpg", "train/a.jpg", "train/a.jpg"],
  ["/mnt/test/*/*.jpg", "train/a.jpg", "train/a.jpg"],
  ["/mnt/test/*.tfrecord", "train-0.tfrecord", "train-0.tfrecord"],
  ["data/test/*.png", "data/test/a.jpg plot.png", "plot.png"],
  ["checkpoints/*", "a.csv", "a.csv"],
  ["gs://bucket/part-*", "train/part-0 test/part-0", "test/part-0"],
  ["data/trian-*", "data/train-0 data/train-1 data/a.txt data/b.txt data/c.txt data/d.txt", "data/train-0"],
])("%s matches nothing among %s, and a note names %s", (pattern, files, nearest) => {
  open(files);
  expect(gfile.glob(pattern)).toEqual([]);
  expect(notes()).toMatch(new RegExp(`^No file matches .*"${nearest}"`));
  expect(refusal(() => tf.data.Dataset.listFiles(pattern)).message).toContain(nearest);
  expect(notes()).toBe("");
});

test.each([
  ["vocab.txt", "data/vocab.txt", false],
  ["clean/a.csv", "a.csv", false],
  ["resized/train/a.jpg", "data/train/a.jpg", false],
  ["resized/train", "train/a.jpg", false],
  ["data/train/a.jpg", "proj/data/train/a.jpg", true],
  ["/content/drive/MyDrive/flowers", "flowers/a.jpg", true],
  ["/home/me/pets_v2/data", "pets/data/a.jpg", true],
  ["gs://bucket/a.csv", "a.csv", true],
])("whether %s exists among %s: %s", (path, files, exists) => {
  open(files);
  expect(gfile.exists(path)).toBe(exists);
});

test("one file never stands for both of two sibling paths, even if neither has been read", () => {
  open("part.txt");
  const [train, other] = ["train", "holdback"].map((split) => new tf.data.TextLineDataset(`/mnt/${split}/part.txt`));
  expect(refusal(() => listed(other)).message).toContain('already stands for "/mnt/train/part.txt"');
  expect(listed(train)).toEqual(["part.txt"]);
});

test("writing and removing by another machine's path leave the open files alone", () => {
  open("proj/data/a.txt proj/data/b.txt c.txt");
  tf.io.writeFile("/mnt/data/a.txt", "new");
  tf.io.writeFile("clean/c.txt", "new");
  gfile.remove("/mnt/data/a.txt");
  expect(read("data/b.txt")).toBe("proj/data/b.txt");
  tf.io.writeFile("data/a.txt", "new");
  gfile.remove("data/b.txt");
  expect([read("data/a.txt"), gfile.exists("data/b.txt")]).toEqual(["new", false]);
  expect(["proj/data/a.txt", "proj/data/b.txt", "c.txt"].map(read)).toEqual([
    "proj/data/a.txt",
    "proj/data/b.txt",
    "c.txt",
  ]);
});

test("a folder that the code made holds only what it put there", () => {
  open("data/train/a.jpg");
  gfile.makedirs("train");
  expect([gfile.glob("train/*.jpg"), gfile.exists("train/a.jpg"), gfile.listdir("train")]).toEqual([[], false, []]);
});

test("a file that the code removed is not replaced by its namesake", () => {
  open("a.txt old/a.txt");
  gfile.remove("a.txt");
  expect(refusal(() => read("a.txt")).name).toBe("NotFoundError");
});

test("what a pattern gives does not depend on what was read before", () => {
  open("shards/train-0 shards/train-1 shards/train-10");
  for (const folder of ["/mnt/x/", "./"]) {
    read(`${folder}train-0`);
    expect(gfile.glob(`${folder}train-1*`)).toHaveLength(2);
    expect(gfile.glob(`${folder}train-*`)).toHaveLength(3);
  }
});

test("a listing shows what was opened, and not the other names for it", () => {
  open("proj/data/a.txt");
  read("data/a.txt");
  expect([...gfile.walk(".")].flatMap(([, , files]) => files)).toEqual(["a.txt"]);
});

test("a file beside the notebook's folder is said to be outside it", () => {
  open("proj/train.py t.csv", ["proj"]);
  expect(read("t.csv")).toBe("t.csv");
  expect(notes()).toBe('"t.csv" matched the open file "t.csv", outside the working folder.');
});

test("code starts in its notebook's folder, and a change of folder is taken at its word", () => {
  open("proj/src/run.py proj/data/train/a.txt proj/data/test/b.txt", ["proj", "src"]);
  expect([read("../data/train/a.txt"), notes()]).toEqual(["proj/data/train/a.txt", ""]);
  expect(read("data/test/b.txt")).toBe("proj/data/test/b.txt");
  currentDisk().workingFolder = "/content/proj/data/test";
  expect(refusal(() => read("a.txt")).name).toBe("NotFoundError");
});

test("an address that no open file fits is refused, and nothing is written to one", () => {
  open("a.txt");
  for (const use of [
    () => read("gs://b/c.txt"),
    () => gfile.exists("gs://b/c.txt"),
    () => read("https://b/a.txt"),
    () => tf.io.writeFile("gs://b/a.txt", ""),
  ])
    expect(refusal(use).diagnosis.code).toBe("unsupported-url");
});

test.each(["set/", ""])("what lies beside a matched file in %j is there before anything is listed", (folder) => {
  open(["train.csv", "test.csv", "more.csv", "notes.md"].map((name) => folder + name).join(" "));
  read("/mnt/x/train.csv");
  expect([gfile.exists("/mnt/x/test.csv"), gfile.exists("/mnt/x/no.csv")]).toEqual([true, false]);
  expect(gfile.listdir("/mnt/x")).toEqual(["more.csv", ...(folder ? ["notes.md"] : []), "test.csv", "train.csv"]);
});

test("a loose file of another split is not taken for a sibling", () => {
  open("train-0.rec train-1.rec test-0.rec");
  read("/mnt/train/train-0.rec");
  expect(gfile.listdir("/mnt/train")).toEqual(["train-0.rec", "train-1.rec"]);
});

test("the folder in which code starts is not called open if it is not", () => {
  open("", ["proj"]);
  gfile.glob("proj/*.csv");
  expect(notes()).toBe('No file matches "proj/*.csv". The working folder is empty.');
});

test("the nearest names include shards whose numbers a pattern leaves out", () => {
  open("p/data/a.py p/data/brain.md p/data/drain p/data/grain.c p/shards/train-00000-of-00100.tfrecord");
  gfile.glob("p/data/trian-*");
  gfile.glob("p/data/train-*");
  expect(notes().match(/train-00000/g)).toHaveLength(2);
});
