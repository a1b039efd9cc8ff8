import { within } from "@testing-library/dom";
import { expect, test } from "vitest";
import { edit, figure, fill, named, open, press, text, texts, user } from "./notebook-page.tsx";

/** Declares `Span`, whose `decode` first runs `prelude` on the packed tensor `both`. */
const spanType = (prelude) => `class Packed extends tf.ExtensionTypeBatchEncoder {
  encode(spec, { lo, hi }) { return tf.stack([lo, hi], { axis: -1 }); }
  decode(spec, both) { ${prelude}; return new Span({ lo: both.get("...", 0), hi: both.get("...", 1) }); }
  encodingSpecs({ lo }) { return new tf.TensorSpec(lo.shape.concatenate([2]), { dtype: lo.dtype }); }
}
class Span extends tf.BatchableExtensionType({ lo: tf.Tensor, hi: tf.Tensor }) { static batchEncoder = new Packed(); }`;
const checkedSpans = (count) =>
  `tf.checkBatchEncoder(Array.from({ length: ${count} }, (_, at) => new Span({ lo: at, hi: 100 + at })))`;

test("a hidden box of a variant is reached and opened with the keyboard", async () => {
  await open("tf.rawOps.raggedTensorToVariant([tf.range(0, 2001, 2)], tf.range(2000), true)");
  await fill("Go to index", "500");
  await named("img", "Boxed value: [1000, 1001]");
  (await named("listbox", /^Boxes/)).focus();
  await user.keyboard("{ArrowRight}");
  const next = await named("group", "Box [501]: dense int32 [2]");
  expect(next.contains(await named("img", "Boxed value: [1002, 1003]"))).toBe(true);
});

test("an author sees the counterexample, mends the encoder and sees the laws hold", async () => {
  await open(spanType("if (both.shape.rank === 2) both = tf.reverse(both, [0])"), checkedSpans(40));
  const found = await named("group", "Smallest counterexample");
  expect(found.textContent).toContain("stack fails for samples #0, #1, at lo");
  within(found).getByRole("img", { name: "Expected: [0, 1]" });
  within(found).getByRole("img", { name: "Actual: [1, 0]" });
  await press("concat fails");
  await text('[aria-label="Smallest counterexample"]').toContain("concat fails for");

  await edit(1, spanType(""));
  await text(".enc-verdict").toContain("7 of 7 laws hold");
  await fill("Go to sample", "17");
  await named("button", /^Sample #17/);
});

test("an encoder that throws shows how far it got, and its words stay text", async () => {
  await open(spanType('throw new Error("<i>later</i>")'), checkedSpans(2));
  expect((await named("group", "Stacked components")).textContent).toContain("from #0");
  expect((await named("group", "One batched value")).textContent).toMatch(/stops at decode.*<i>later<\/i>/);
});

test("a batchable value gives the code for a cell, and shows how its rows are batched", async () => {
  await open(`class Doc extends tf.BatchableExtensionType({ tokens: tf.RaggedTensor, label: tf.Tensor }) {}
const doc = new Doc({ tokens: tf.ragged.constant([[3, 1, 4], [1]]), label: [1, 0] });`);
  await press("[0, 2]: 4", "option");
  await text(".pic-readout").toContain("doc.tokens.get(0, 2) = 4");
  await press("Show how it is batched");
  await named("button", /^Row #1/);
  await text(figure("extension")).toContain("7 of 7 laws hold");
  await press("Hide how it is batched");
  await texts(".enc-flow").toEqual([]);
});

test("an encoder with a loop in it still runs once its cell has ended", async () => {
  await open(spanType("for (let turn = 0; turn < 5000; turn++);"), "new Span({ lo: [0, 1], hi: [7, 3] })");
  await press("Show how it is batched");
  await text(".enc-verdict").toContain("7 of 7 laws hold");
});
