import { expect, test } from "./notebook-page.ts";

const DOC = "class Doc extends tf.BatchableExtensionType({ tokens: tf.RaggedTensor, label: tf.Tensor }) {}";
const CHECKED_DOCS = `${DOC}
const doc = (rows, label) => new Doc({ tokens: tf.ragged.constant(rows), label });
tf.checkBatchEncoder([doc([[3, 1, 4], [1]], 1), doc([[5], [9, 2]], 0)])`;

test("the stages of a sound encoder run across the whole cell", async ({ notebook, page }) => {
  await notebook.open(CHECKED_DOCS);
  const stage = (name: string) => page.getByRole("group", { name, exact: true });
  await expect(stage("Stacked components").getByRole("img", { name: "values 5, 9, 2; splits 0, 1, 3" })).toBeVisible();
  await expect(page.getByRole("list", { name: "Laws" }).getByRole("img", { name: "holds" })).toHaveCount(7);
  await expect(stage("One batched value").locator("mark")).toHaveText(["2", "2"]);
  const top = async (name: string) => (await stage(name).locator(".enc-card").first().boundingBox())?.y;
  await expect.poll(async () => (await top("One batched value")) === (await top("2 values"))).toBe(true);

  await page.getByRole("button", { name: "Sample #1" }).press("Enter");
  await expect(stage("One batched value").locator(".enc-row[data-lit] .enc-tag")).toHaveText(["from #1", "from #1"]);
});

test("on a phone the stages run down, and nothing sticks out", async ({ notebook, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await notebook.open(CHECKED_DOCS);
  await expect(page.locator(".enc-flow")).toHaveAttribute("data-direction", "down");
  const overflowing = () =>
    page
      .locator("html, .enc-card, .enc-box")
      .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).length);
  await expect.poll(overflowing).toBe(0);
});
