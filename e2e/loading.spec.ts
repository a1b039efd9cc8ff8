import { expect, linkTo, pythonLink, test } from "./notebook-page.ts";

const CODE = "const rt = tf.ragged.constant([[3, 1, 4], [], [5, 9]]);\ntf.reduceSum(rt, { axis: 1 })";

for (const file of ["index.html", "embed.html"]) {
  test(`the first picture in ${file} waits for no heavy library, and for one copy of core`, async ({
    notebook,
    page,
  }) => {
    notebook.loadMonaco();
    await page.addInitScript(() => {
      new MutationObserver((_, observer) => {
        if (!document.querySelector("figure[data-view]")) return;
        performance.mark("picture");
        observer.disconnect();
      }).observe(document, { childList: true, subtree: true });
    });
    await page.goto(`./${file}#lang=typescript&code=${encodeURIComponent(CODE)}`);
    await expect(page.locator('figure[data-view="ragged"]')).toBeVisible();
    // A request is listed only once it is over.
    await page.waitForFunction(() => performance.getEntriesByType("resource").some(({ name }) => /woff2$/.test(name)));
    if (file === "index.html") await expect(page.locator(".view-lines")).toBeVisible();
    const urls = await page.evaluate(() => {
      const [{ startTime: drawn }] = performance.getEntriesByName("picture");
      const early = performance.getEntriesByType("resource").filter(({ startTime }) => startTime < drawn);
      return [location.href, ...early.map(({ name }) => name)];
    });
    expect(urls.join("\n")).not.toMatch(/\.late-|monaco|pyodide/);
    const withCore: string[] = [];
    // Every op's arguments are checked with this code.
    for (const url of urls)
      if ((await (await page.request.get(url)).text()).includes("too-many-arguments")) withCore.push(url);
    expect(withCore).toEqual([expect.stringContaining("typescript-worker")]);
  });
}

const DECODING = {
  TypeScript: linkTo(
    `const image = tf.fill([8, 8, 3], tf.constant(200, { dtype: "uint8" }));
const files = tf.data.Dataset.fromTensorSlices(tf.stack([tf.io.encodePng(image), tf.io.encodeJpeg(image)]));`,
    `try {
  for (const pixels of files.map((file) => tf.io.decodeImage(file)).ignoreErrors()) console.log(tf.reduceMin(pixels).toList());
} catch { console.log("caught") }`,
  ),
  Python: pythonLink(
    `image = tf.fill([8, 8, 3], tf.constant(200, tf.uint8))
files = tf.data.Dataset.from_tensor_slices([tf.io.encode_png(image), tf.io.encode_jpeg(image)])`,
    `try:
  for pixels in files.map(tf.io.decode_image).ignore_errors(): print(int(tf.reduce_min(pixels)))
except Exception: print("caught")`,
  ),
};

for (const [language, link] of Object.entries(DECODING)) {
  for (const file of ["index.html", "embed.html"]) {
    test(`${language} in ${file} decodes a PNG, then a JPEG whose codec comes in mid-pass`, async ({ notebook }) => {
      const fetched: string[] = [];
      notebook.page.on("request", (request) => fetched.push(request.url()));
      await notebook.page.goto(link.replace("./", `./${file}`));
      await expect(notebook.page.getByRole("log")).toHaveText(/^200\s*200$/, { timeout: 90_000 });
      expect(fetched.join().match(/(turbo|re2)\.late/g)).toEqual(["turbo.late"]);
    });
  }
}

test("code that cannot be downloaded is reported, and fetched again for the next run", async ({ notebook }) => {
  const { page } = notebook;
  let blocked = /typescript-worker/;
  await page.route(/typescript-worker|\.late-/, (route) =>
    blocked.test(route.request().url()) ? route.abort() : route.continue(),
  );
  await notebook.open("const n: number = 2", 'tf.strings.regexFullMatch(["a"], "a".repeat(n))');
  await expect(notebook.error(0)).toContainText("could not be downloaded: the site could not be reached");

  blocked = /re2\.late/;
  await notebook.replace(0, "const n: number = 3");
  await notebook.expectStatus("done", 0);
  await expect(notebook.error(1)).toContainText("could not be downloaded: the site could not be reached");

  blocked = /^$/;
  await notebook.replace(0, "const n: number = 4");
  await expect(notebook.cell(1).locator('figure[data-view="tensor"]')).toBeVisible();
});

test("the minified library keeps its names", async ({ notebook }) => {
  await notebook.open(
    "console.log(tf.nest.flatten, tf.TensorSpec, tf.ragged.constant([[1]]).constructor.name, tf.io.parseExample)",
  );
  await expect(notebook.log()).toHaveText("function flatten() class TensorSpec RaggedTensor function parseExample()");
});
