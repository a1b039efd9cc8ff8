import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";

test("the manual opens from the app with a live example, and its search leads to a page", async ({ page, baseURL }) => {
  await page.goto("./");
  const opened = page.context().waitForEvent("page");
  const strays: string[] = [];
  page.context().on("response", (response) => {
    const isOurs = response.url().startsWith(baseURL ?? "") || /^(blob|data):/.test(response.url());
    if (!isOurs || response.status() >= 400) strays.push(response.url());
  });
  await page.getByRole("link", { name: "Manual", exact: true }).click();
  const manual = await opened;
  await page.close();

  const example = manual.locator(".rowsplit iframe").first().contentFrame();
  await example.getByRole("button", { name: "Use padded_batch" }).click();
  await expect(example.locator('[data-cell-status="done"] figure[data-view="dataset"]')).toContainText("padded_batch");

  await manual.getByRole("navigation").getByRole("link", { name: "Links and stored formats" }).click();
  await manual.getByRole("button", { name: "Search" }).click();
  await manual.keyboard.type("ssim_multiscale");
  await manual.getByRole("dialog").getByRole("link", { name: "tf.image" }).click();
  await expect(manual).toHaveURL(`${baseURL}docs/api.html#tfimage`);
  await expect(manual.getByRole("heading", { name: "tf.image", exact: true })).toBeInViewport();
  expect(strays).toEqual([]);
  const precached = await (await manual.request.get("sw.js")).text();
  expect([precached.includes('"embed.html"'), precached.includes('"docs/')]).toEqual([true, false]);

  await manual.setViewportSize({ width: 320, height: 640 });
  await manual.goto("docs/limits.html");
  expect(await manual.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  expect((await new AxeBuilder({ page: manual }).analyze()).violations).toEqual([]);
});
