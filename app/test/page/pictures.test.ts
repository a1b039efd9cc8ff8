import { expect, test } from "vitest";
import {
  cell,
  edit,
  figure,
  fill,
  find,
  named,
  open,
  page,
  press,
  text,
  texts,
  titled,
  user,
} from "./notebook-page.tsx";

const RAGGED = "const rt = tf.ragged.constant([[3, 1, 4, 1], [], [5, 9, 2], [6], []]);";
const NEST = "const x = { tokens: tf.ragged.constant([[1], []]), meta: tf.tuple(7, [8, 9]) };";

const readout = (view) => expect.poll(() => document.querySelector(`${figure(view)} .pic-readout`).textContent);

async function type(role, keys) {
  (await find(`figure [role="${role}"]`)).focus();
  await user.keyboard(keys);
}

test("pointing at a cell lights its row in the storage and in the other encodings", async () => {
  await open(RAGGED);
  await user.hover(await named("option", "[2, 1]: 9"));
  await readout("ragged").toBe("rt.get(2, 1) = 9");
  await texts(".pic-pill[data-lit]").toEqual(["4", "7"]);
  await texts('[data-encoding="valueRowids"] [data-lit]').toEqual(["2", "2", "2"]);
  await user.hover(document.querySelectorAll(".pic-span")[1]);
  await readout("ragged").toBe("rt.get(1) 0 values");
});

test("the switch shows each encoding and the padded form", async () => {
  await open(RAGGED);
  await press("rowLengths", "radio");
  await texts(".pic-pill").toEqual(["4", "0", "3", "1", "0"]);
  await user.keyboard("{ArrowRight}");
  await texts(".pic-pill").toEqual([..."00002223"]);
  await press("padded", "radio");
  await texts('rect[data-state="padding"]').toHaveLength(12);
  await text(figure("ragged")).toContain("60% padding, 12 of 20 cells");
});

test("a pin, a fold and the chosen encoding outlive an edit", async () => {
  await open(`${RAGGED}\n${NEST}`);
  await press("[2, 0]: 5", "option");
  await press("rowStarts", "radio");
  await user.click(await page.findByText("tuple", { selector: "figure *" }));
  await texts('[role="treeitem"][aria-expanded="false"]').toHaveLength(1);
  await edit(1, `${RAGGED.replace("5", "55")}\n${NEST.replace("7", "7, 77")}`);
  await readout("ragged").toBe("rt.get(2, 0) = 55");
  expect((await named("radio", "rowStarts")).checked).toBe(true);
  expect((await titled(/^\["meta"\]: tuple, 3 items/)).getAttribute("aria-expanded")).toBe("false");
});

test("ten million values show as a window that can go to any row", async () => {
  await open(`const rt = tf.RaggedTensor.fromRowLengths(
    tf.range(10_000_000), Int32Array.from({ length: 1_000_000 }, (_, row) => 5 + (row % 2) * 10));`);
  await text(figure("ragged")).toContain("999,988 more rows");
  await fill("Go to row", "500000");
  await page.findByLabelText("[500000, 0]: 5000000");
  await fill("Go to row", "1000000");
  await text('figure [role="alert"]').toBe("Use a number from 0 to 999,999.");
  await press("Length 15: 500,000 rows", "radio");
  await readout("ragged").toBe("rt.get(1) 15 values");
  expect(document.querySelectorAll("figure *").length).toBeLessThan(1500);
});

test("the arrow keys walk on into what the window hides", async () => {
  await open("const t = tf.range(10_000_000);");
  await type("listbox", "{Home}{PageDown}{PageDown}{PageDown}{ArrowRight}");
  await readout("tensor").toBe("t.get(31) = 31");
});

test("a nest gives paths, opens a tensor, and renumbers for tf.data", async () => {
  await open(NEST);
  await type("tree", "{Home}{ArrowDown}{ArrowDown}{ArrowDown}{ArrowRight}");
  await readout("nest").toBe('x["meta"][1][0] leaf 1');
  await user.keyboard("{End}{Enter}");
  await named("option", "Row 1, 0 values");
  await press("tf.data", "radio");
  await texts(".pic-badge").toEqual(["0", "1", "2"]);
});

test("a long list goes to any item", async () => {
  await open("const x = Array.from({ length: 100_000 }, (_, at) => at * 2);");
  await user.type(await page.findByLabelText("Go to item"), "43210");
  await readout("nest").toBe("x[43210] leaf 43,210");
  await page.findByText("86420");
});

test("choosing a sparse entry moves the window to its cell", async () => {
  await open("const st = new tf.SparseTensor([[5, 5], [777, 8888]], [7, 0], [1e6, 1e6]);");
  await press("[777, 8888]");
  await page.findByLabelText("[777, 8888]: 0");
  expect((await page.findByLabelText("[777, 8889]: not stored")).getAttribute("role")).toBe("option");
});

test("errors mark the place at fault and end with the fix", async () => {
  await open(
    "tf.RaggedTensor.fromRowSplits([1, 2, 3], [0, 2, 1, 3])",
    "tf.nest.assertSameStructure({ a: [1, 2] }, { a: tf.tuple(1, 2) })",
  );
  await text(`${cell(1)} .pic-cell[data-fault]`).toBe("1");
  await text(`${cell(1)} ${figure("error")} > :last-child`).toContain("Fix");
  await texts(`${cell(2)} [data-mark="fault"] .pic-structure`).toEqual(["list", "tuple"]);
});

test("a builder's bytes are tied to its fields, by pointer and by key", async () => {
  await open('new tf.TfExampleBuilder().addFloatsFeature("score", 0.75).addIntsFeature("tokens", [12, 300])');
  await type("application", "{End}");
  await text(figure("record")).toContain('["tokens"][1] = 0x2c + 2 × 128 = 300');
  expect((await named("button", /^tokens/)).getAttribute("aria-pressed")).toBe("true");
  await user.hover(await named("button", /^score/));
  await texts('[role="application"] [data-lit]').toEqual(["0000403f"]);
});
