import { expect, test } from "./notebook-page.ts";

const PIPELINE = "tf.data.Dataset.range(1, 3).map((n) => tf.range(n)).paddedBatch(2)";

test("a pipeline plays only when asked, is scrubbed by mouse and keyboard, and is whole again after an edit", async ({
  notebook,
  page,
}) => {
  await notebook.open(PIPELINE);
  const figure = page.locator('figure[data-view="dataset"]');
  const [slider, padding] = [
    figure.getByRole("slider"),
    figure.locator('.ds-line .pic-cell:has([data-state="padding"])'),
  ];
  await expect(padding).toHaveCSS("opacity", "1");
  await expect(slider).toHaveCount(0);

  await notebook.button("Play").click();
  await expect.poll(async () => Number(await slider.inputValue())).toBeGreaterThan(0);
  const traveller = figure.locator(".motion-layer .pic-cell");
  const xAt = async (time: string) => {
    await slider.fill(time);
    return (await traveller.boundingBox())?.x ?? Number.NaN;
  };
  expect(await xAt("1.2")).toBeLessThan(await xAt("1.6"));
  await expect(notebook.button("Play")).toBeVisible();

  for (const _ of [2, 3, 4, 5]) await slider.press("ArrowRight");
  await expect(slider).toHaveAttribute("aria-valuetext", /^5 of 6. paddedBatch gives batch 0/);
  await expect(padding).toHaveCSS("opacity", "0");

  await notebook.replace(0, `${PIPELINE}.take(1)`);
  await expect(slider).toHaveCount(0);
  await expect(padding.first()).toHaveCSS("opacity", "1");
});

test("with reduced motion, rows become flat values in whole steps", async ({ notebook, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await notebook.open("tf.ragged.constant([[3, 1]])");
  await notebook.button("Play").click();
  const times = await page.getByRole("slider").evaluate(async (slider: HTMLInputElement) => {
    const seen = new Set<string>();
    while (!seen.has(slider.max)) {
      await new Promise(requestAnimationFrame);
      const isBetween = [...document.querySelectorAll(".motion-layer > g")].some(
        (each) => each.getAttribute("opacity") !== "0",
      );
      seen.add(isBetween ? "between" : slider.value);
    }
    return [...seen];
  });
  expect(times).not.toContain("between");
  await expect(page.locator(".motion-player")).toContainText("rowSplits gets 0, 2");
});
