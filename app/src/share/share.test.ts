import { expect, test, vi } from "vitest";
import { baseFrom, isLoopback } from "./base-url.ts";
import { filesNeeded, linkWarnings } from "./warnings.ts";

vi.hoisted(() => vi.stubGlobal("location", new URL("https://example.org/")));

test.each([
  ["https://a.org/tools/rowsplit", "https://a.org/tools/rowsplit/"],
  [" a.org:8080/x/index.html?q#v1=abc ", "https://a.org:8080/x/"],
  ["http://user:secret@a.org", "http://a.org/"],
  ["javascript:alert(1)", undefined],
  ["two words", undefined],
  ["", undefined],
])("the base URL of %j is %s", (text, base) => {
  expect(baseFrom(text)).toBe(base);
});

test("loopback is known by any of its names", () => {
  const hosts = ["localhost", "app.localhost", "127.8.0.1", "[::1]", "0.0.0.0", "localhost.org", "127.0.0.1.org"];
  expect(hosts.filter((host) => isLoopback(`http://${host}:80/`))).toEqual(hosts.slice(0, 5));
});

test("a link needs the files that its code reads, open or not, except those that it writes", () => {
  const source = 'load("open.json"); TFRecordDataset(["closed.tfrecord"]); TFRecordDataset(\'made.tfrecord\')';
  const opened = [{ name: "open.json" }, { name: "unused.json" }];
  const needed = filesNeeded([{ kind: "code", source }], opened, [{ name: "made.tfrecord" }]);
  expect(needed).toEqual(["open.json", "closed.tfrecord"]);
});

test("a file in a folder is needed as that folder", () => {
  const opened = [{ name: "birds/data/a.csv" }, { name: "birds/data/b.csv" }];
  expect(filesNeeded([{ kind: "code", source: 'load("data")' }], opened, [])).toEqual(["the folder birds"]);
});

test("a public link gets no warning until it passes 2,000 characters", () => {
  const warningsAt = (length: number) => linkWarnings({ base: "https://a.org/", length, files: [] });
  expect(warningsAt(2000)).toEqual([]);
  expect(warningsAt(2001)).toEqual([expect.stringMatching(/2001 characters/)]);
});
