import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { bundle } from "../build/bundle.mjs";

const OUTPUTS = process.env.ROWSPLIT_OUTPUTS;

async function open(page, name) {
  await page.goto(pathToFileURL(join(OUTPUTS, `${name}.html`)).href);
  await page.locator("figure").first().waitFor();
  return page.locator("main");
}

/** With an extension type's batching opened, since that runs the most of core. */
async function textOf(page) {
  await page.locator("figure").first().waitFor();
  for (const button of await page.getByRole("button", { name: "Show how it is batched" }).all()) await button.click();
  // The chain of stages above a failure is drawn a moment later.
  for (const error of await page.locator('[data-view="error"]').all())
    await error.locator(".ds-chain").first().waitFor();
  return page.locator("main").innerText();
}

const savedNames = (pattern) =>
  readdirSync(OUTPUTS)
    .flatMap((file) => /^(.*)\.html$/.exec(file)?.[1] ?? [])
    .filter((name) => pattern.test(name));

test("every saved file draws, and asks no host for anything", async ({ page }) => {
  test.slow();
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("request", (request) => /^(file|data|blob):/.test(request.url()) || problems.push(request.url()));
  expect(savedNames(/^program-.*-0$/)).toHaveLength(15);
  for (const name of savedNames(/./)) {
    const main = await open(page, name);
    expect(await main.innerText(), name).not.toMatch(/could not be drawn|fault of Rowsplit/);
    if (!name.startsWith("value-")) expect(await page.locator('[data-view="dataset"]').count(), name).toBe(1);
  }
  expect(problems).toEqual([]);
});

test("the ops that the build leaves out change no picture", async ({ page }, info) => {
  const whole = gzipSync((await bundle("frame/main.tsx", true)).script).toString("base64");
  const names = savedNames(/^(value-|photos$|failure-(batch|padded)$|stages-(ragged|sparse|window|extension)$)/);
  expect(names).toHaveLength(16);
  for (const name of names) {
    await open(page, name);
    const [text, copy] = [await textOf(page), info.outputPath(`${name}.html`)];
    writeFileSync(copy, readFileSync(join(OUTPUTS, `${name}.html`), "utf8").replace(/(?<=id='frame'>)[^<]*/, whole));
    await page.goto(pathToFileURL(copy).href);
    expect(await textOf(page), name).toBe(text);
  }
});

test("each kind of value has its own picture", async ({ page }) => {
  const shows = {
    tensor: ["tensor", /1\.5\s*nan\s*-0/],
    ragged: ["ragged", /é/],
    sparse: ["sparse", /7.*8/s],
    variant: ["variant", /3/],
    spec: ["spec", /RaggedTensorSpec/],
    extension: ["extension", /Masked.*mask/s],
    record: ["record", /ids/],
    array: ["tensor", /ndarray.*int16.*0\s*3.*1\s*4/s],
    nest: ["nest", /bfloat16/],
  };
  for (const [name, [view, text]] of Object.entries(shows)) {
    const figure = (await open(page, `value-${name}`)).locator("figure");
    expect(await figure.getAttribute("data-view"), name).toBe(view);
    expect(await figure.textContent(), name).toMatch(text);
  }
});

test("core's own batching explains a failed batch", async ({ page }) => {
  const error = (await open(page, "failure-batch")).locator('[data-view="error"]');
  await expect(error).toContainText('is 2 in element 0 (record 0 of "a.tfrecord") and 3 in element 5 (record 5 of');
  await expect(error).toContainText("Use padded_batch");
});

test("a check lists the bad records, and blames them and not the pipeline", async ({ page }) => {
  const main = await open(page, "check-parse-batch");
  await expect(main.getByRole("status").filter({ hasText: "✕" })).toHaveText("✕ 3 bad elements in 120 records.");
  const found = main.getByRole("region", { name: "Bad elements" });
  await expect(found).toContainText("record 41 of b.tfrecord");
  await expect(found).toContainText("117 others passed");
});

test("photos have thumbnails, and no cell is drawn that was left out", async ({ page }) => {
  expect(await (await open(page, "photos")).locator("[data-thumbnail]").count()).toBeGreaterThan(12);
  const main = await open(page, "left-out");
  await expect(main).toContainText("Large values were left out");
  await expect(main.locator("figure")).toContainText("left out");
});

test("findings are made of real TensorFlow's graphs and elements", async ({ page }) => {
  const codes = readdirSync(OUTPUTS).flatMap((file) => /^finding-(.*)\.html$/.exec(file)?.[1] ?? []);
  expect(codes).toHaveLength(7);
  for (const code of codes) {
    const findings = (await open(page, `finding-${code}`)).locator("[data-finding]");
    expect(await findings.evaluateAll((all) => all.map((each) => each.dataset.finding))).toEqual([code]);
  }
});
