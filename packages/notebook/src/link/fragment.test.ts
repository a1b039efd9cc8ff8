import { createHash } from "node:crypto";
import { type Notebook, readFragment, splitTarget, withTarget, writeFragment } from "@rowsplit/notebook";
import fc from "fast-check";
import { deflateRaw } from "pako";
import { expect, test } from "vitest";

const SAMPLE: Notebook = {
  language: "typescript",
  cells: [
    { kind: "markdown", source: "# Größe 🌱\nc3\nm1\n" },
    { kind: "code", source: "const rt = tf.ragged.constant([[3, 1, 4, 1], [], [5, 9, 2]]);\nrt.rowLengths()" },
    { kind: "code", source: "" },
  ],
};

const notebooks = fc.record({
  language: fc.constantFrom("typescript", "python"),
  cells: fc.array(fc.record({ kind: fc.constantFrom("code", "markdown"), source: fc.string({ unit: "binary" }) })),
});

function oneCell(source: string, language = "typescript") {
  return { language, cells: [{ kind: "code", source }] } as Notebook;
}

function uncheckedLink(text: string): string {
  return `#v1=${Buffer.from([0, 0, 0, 0, ...deflateRaw(new TextEncoder().encode(text))]).toString("base64url")}`;
}

test("a link of format version 1 opens for ever", () => {
  const frozen =
    "#v1=DSw-HCupLEgtTi7KLCjhyjU051JWcC86vO3w_FSFD_N7NnIlGwNFuZLNzbmS8_OKSxSKShRsFUrS9IoS09NTU_TAgol5JRrR0cY6CoY6CiZAMlZHIRqETXUULHUUjGJjNa25ikr0ivLLfVLz0ksyijU0kw24AA";
  expect(readFragment(frozen)).toEqual({ notebook: SAMPLE });
});

test("any notebook comes back from its link, which needs no escaping", () => {
  const roundTrip = fc.property(notebooks, (notebook) => {
    const fragment = writeFragment(notebook);
    expect(fragment).toMatch(/^#v1=[\w-]+$/);
    expect(readFragment(fragment)).toEqual({ notebook });
  });
  fc.assert(roundTrip, { seed: 1 });
});

test("a link cut off at any length says so, and gives a beginning of the text", () => {
  const source = Array.from({ length: 60 }, (_, i) => `const row${i} = [${i * 7919}];`).join("\n");
  const fragment = writeFragment(oneCell(source));
  // The last characters may hold nothing but the end mark and padding.
  for (let length = 2; length < fragment.length - 3; length++) {
    const { notebook, problem } = readFragment(fragment.slice(0, length));
    const salvaged = notebook?.cells[0].source ?? "";
    expect(problem).toMatch(/cut off/);
    expect(source.startsWith(salvaged)).toBe(true);
    if (length > fragment.length * 0.75) expect(salvaged.length).toBeGreaterThan(source.length / 2);
  }
});

test("a changed character never passes for another notebook", () => {
  const fragment = writeFragment(SAMPLE);
  for (let at = 4; at < fragment.length; at++) {
    const opened = readFragment(fragment.slice(0, at) + (fragment[at] === "A" ? "B" : "A") + fragment.slice(at + 1));
    if (opened.problem) expect(opened.problem).toMatch(/damaged/);
    else expect(opened.notebook).toEqual(SAMPLE);
  }
});

test("punctuation that a chat adds after a link is ignored", () => {
  expect(readFragment(`${writeFragment(SAMPLE)}).`)).toEqual({ notebook: SAMPLE });
});

test("a link that inflates past the limit, or has too many cells, is refused", () => {
  for (const text of [`typescript\nc30000000\n${" ".repeat(30_000_000)}`, `typescript\n${"c0\n".repeat(501)}`]) {
    expect(readFragment(uncheckedLink(text))).toEqual({ problem: expect.stringMatching(/2 MB of text in 500 cells/) });
  }
});

test("a notebook that no link could open is not written as one", () => {
  expect(() => writeFragment(oneCell("1".repeat(2_000_001)))).toThrow(/too large for a link/);
});

test("a link that Firefox would refuse is not written, but one that exists still opens", () => {
  const noise = createHash("shake256", { outputLength: 900_000 }).update("seed").digest("base64");
  expect(() => writeFragment(oneCell(noise))).toThrow(/too large for a link.* more than 1,000,000/);
  const stored = writeFragment(oneCell(noise), { isAddress: false });
  expect(stored.length).toBeGreaterThan(2 ** 20);
  expect(readFragment(stored)).toEqual({ notebook: oneCell(noise) });
});

test("a link from a later version says which version it needs", () => {
  expect(readFragment("#v2=abc")).toEqual({ problem: expect.stringMatching(/version 2/) });
});

test.each([
  [`#lang=typescript&code=${encodeURIComponent("a + b // é&lang=x")}`, oneCell("a + b // é&lang=x")],
  ["#code=x%20%3D%201&lang=python", oneCell("x = 1", "python")],
  ["#code=1+2&&3", oneCell("1+2&&3")],
  ["#lang=typescript&code=", oneCell("")],
])("the plain link %s opens", (fragment, notebook) => {
  expect(readFragment(fragment)).toEqual({ notebook });
});

test("a plain link that is cut inside an escape, or names an unknown language, keeps its text", () => {
  expect(readFragment("#lang=typescript&code=%5B1%2C%202%5")).toEqual({
    notebook: oneCell("[1, 2%5"),
    problem: expect.stringMatching(/cut off/),
  });
  expect(readFragment("#lang=rust&code=1")).toEqual({
    notebook: oneCell("1"),
    problem: expect.stringMatching(/"rust"/),
  });
});

test("no fragment makes reading throw", () => {
  const fragments = fc.tuple(fc.constantFrom("#v1=", "#code=", "#x"), fc.oneof(fc.string(), fc.base64String()));
  const givesAnAnswer = fc.property(fragments, (parts) => Object.keys(readFragment(parts.join(""))).length > 0);
  fc.assert(givesAnAnswer, { seed: 2, numRuns: 500 });
});

test.each([
  ["&cell=2", { cell: 2 }],
  ["&cell=2&step=3", { cell: 2, step: 3 }],
  ["&step=3&cell=2).", { cell: 2, step: 3 }],
  ["&step=3", { cell: 1, step: 3 }],
])("%s points into a link of either form, and leaves its notebook whole", (ending, target) => {
  for (const fragment of [writeFragment(oneCell("a&cell=1")), "#code=a%26cell%3D1"]) {
    expect(splitTarget(fragment + ending)).toEqual({ fragment, target });
    expect(splitTarget(withTarget(fragment, target))).toEqual({ fragment, target });
    expect(readFragment(fragment + ending)).toEqual({ notebook: oneCell("a&cell=1") });
  }
});

test("a typical one-cell link is under 500 characters", () => {
  const source = `import tensorflow as tf

sentences = tf.ragged.constant([[3, 1, 4, 1], [], [5, 9, 2], [6], [5, 3]])
labels = tf.constant([1, 0, 1, 1, 0])
dataset = tf.data.Dataset.from_tensor_slices({"tokens": sentences, "label": labels})
dataset = dataset.map(lambda x: {**x, "length": tf.shape(x["tokens"])[0]})
dataset.padded_batch(2, padded_shapes={"tokens": [None], "label": [], "length": []})`;
  const fragment = withTarget(writeFragment(oneCell(source, "python")), { cell: 1, step: 4 });
  expect(`https://example.github.io/rowsplit/${fragment}`.length).toBeLessThan(500);
});

test("whoever is sent the address of someone's own notebook is told to ask for a Share link", () => {
  for (const fragment of ["#notebook=1x2y", "#notebook=1x2y).", "#notebook=1x2y&cell=2"]) {
    expect(readFragment(fragment)).toEqual({ problem: expect.stringContaining("ask the sender for a Share link") });
  }
});
