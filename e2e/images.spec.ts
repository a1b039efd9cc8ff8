import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { expect, test } from "./notebook-page.ts";

/** Red on the left, and blue on the right. */
const IMAGE = `const half = (colour) => tf.broadcastTo(tf.constant(colour, { dtype: "uint8" }), [64, 32, 3]);
const image = tf.concat([half([200, 0, 0]), half([0, 0, 200])], 1);`;

/** The share of a picture file's pixels that have each of the two colours. */
function coloursIn(page: Page, file: Buffer, type: string) {
  return page.evaluate(
    async (url) => {
      const image = Object.assign(new Image(), { src: url });
      await image.decode();
      const context = new OffscreenCanvas(image.width, image.height).getContext(
        "2d",
      ) as OffscreenCanvasRenderingContext2D;
      context.drawImage(image, 0, 0);
      const pixels = new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer);
      return [0xff0000c8, 0xffc80000].map(
        (colour) => pixels.filter((pixel) => pixel === colour).length / pixels.length,
      );
    },
    `data:${type};base64,${file.toString("base64")}`,
  );
}

test("an image is painted and saved, zooms to its values by keyboard, and gives way to its numbers", async ({
  notebook,
  page,
}) => {
  await notebook.open(IMAGE);
  const figure = page.getByRole("figure", { name: "image" });
  await expect(figure).toHaveAttribute("data-view", "image");
  const files = [await figure.screenshot()];
  for (const format of ["SVG", "PNG"]) {
    const download = page.waitForEvent("download");
    await notebook.button("Save picture").click();
    await page.getByRole("button", { name: format }).click();
    files.push(readFileSync(await (await download).path()));
  }
  for (const [at, file] of files.entries()) {
    const [red, blue] = await coloursIn(page, file, at === 1 ? "image/svg+xml" : "image/png");
    expect(red).toBeGreaterThan(0.05);
    expect(blue).toBeCloseTo(red, 1);
  }

  await figure.getByRole("application").press("+");
  await expect(figure.getByRole("status")).toHaveText("Row 32, column 32: 0, 0, 200");
  await page.keyboard.press("+");
  await expect(figure.locator(".image-value")).toHaveCount(8 * 8 * 3);
  await page.keyboard.press("ArrowLeft");
  await expect(figure.getByRole("status")).toHaveText("Row 32, column 31: 200, 0, 0");

  await figure.getByRole("radio", { name: "image" }).press("ArrowRight");
  await expect(figure).toHaveAttribute("data-view", "tensor");
  await expect(figure.getByRole("radio", { name: "numbers" })).toBeFocused();
});

test("boxes follow the chosen order at every stage, and the new pictures pass axe in both themes", async ({
  notebook,
  page,
}) => {
  await notebook.open(
    `${IMAGE}\ntf.data.Dataset.fromTensors({ image, boxes: [[0.6, 0, 0.9, 0.4]] }).map((each) => each).batch(1)`,
    "const clip = tf.stack([image, image]); const wave = tf.sin(tf.divide(tf.range(500), 10)); const heat = tf.random.normal([30, 40]);",
    '({ name: tf.constant(["a", "b", "c"]), size: tf.constant([1.5, NaN, 3]) })',
  );
  const pipeline = page.locator('figure[data-view="dataset"]');
  await expect(pipeline.locator("[data-thumbnail]")).toHaveCount(3);
  const boxes = pipeline.locator(".image-box > rect");
  const tops = () => boxes.evaluateAll((all) => all.map((box) => Math.round(Number(box.getAttribute("y")))));
  expect(await tops()).toEqual([41, 41, 41]);
  await pipeline.getByRole("radio", { name: "xmin ymin xmax ymax" }).check();
  expect(await tops()).toEqual([2, 2, 2]);

  await expect(page.locator('figure[data-view="table"]')).toContainText("1 NaN");
  await pipeline.getByRole("button", { name: "Play" }).click();
  await pipeline.getByRole("slider").press("End");
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page }).include("figure").analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`)).toEqual([]);
  }
});
