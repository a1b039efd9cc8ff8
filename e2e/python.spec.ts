import { expect, pythonLink, test } from "./notebook-page.ts";

const PYTHON_FILE = /assets\/(python-worker|python_stdlib|pyodide)/;
/** Generous, since starting Python takes a busy machine many times as long. */
const START_MILLISECONDS = 150_000;
test.setTimeout(3 * START_MILLISECONDS);

// A route does not see what a service worker fetches.
test.use({ serviceWorkers: "block" });

test("Python loads only for a Python link, after a failed download too, and explains its errors", async ({
  page,
  notebook,
}) => {
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  await notebook.open("tf.constant([1])");
  await notebook.expectStatus("done");
  expect(asked.filter((url) => PYTHON_FILE.test(url))).toEqual([]);

  await page.route("**/*.wasm", (route) => route.fulfill({ status: 503 }));
  const code = "rt = tf.ragged.constant([[1, 2], [], [3]])\nprint(rt)";
  await page.goto(`./#lang=python&code=${encodeURIComponent(code)}`);
  await expect(notebook.error()).toContainText("Python could not be downloaded: the site answered 503.");
  await page.unroute("**/*.wasm");
  await notebook.button("Try again").click();
  await expect(page.getByRole("progressbar", { name: /Python/ })).toBeVisible();
  await expect(notebook.cell().locator('figure[data-view="ragged"]')).toBeVisible({ timeout: START_MILLISECONDS });
  await expect(notebook.log()).toHaveText("<tf.RaggedTensor [[1, 2], [], [3]]>");

  await notebook.replace(0, "def half(x): return x * tf.constant([0.5])\nhalf(tf.constant([4]))");
  await expect(notebook.error().getByRole("list", { name: /Traceback/ })).toContainText("line 1, in half");
  await notebook.button("Cast to float32").click();
  await notebook.expectStatus("done");
  await expect(notebook.code()).toContainText("tf.cast(x, tf.float32)");
  const origin = new URL(page.url()).origin;
  expect(asked.filter((url) => /^https?:/.test(url) && !url.startsWith(origin))).toEqual([]);
});

test("a Python that cannot be instantiated says so", async ({ page, notebook }) => {
  await page.route("**/*.wasm", async (route) => {
    const { length } = await (await route.fetch()).body();
    await route.fulfill({ body: Buffer.alloc(length) });
  });
  await page.goto(pythonLink("1"));
  await expect(notebook.error()).toContainText(/Python could not start: .*WebAssembly/);
  await expect(notebook.button("Try again")).toBeVisible();
});

test("Stop keeps Python where it can, and replaces it where it cannot", async ({ page, notebook }) => {
  // Unlike `random`, this differs each time that the cell runs.
  await page.goto(pythonLink("import os; print(os.urandom(8).hex())", "1"));
  await expect(notebook.cell(1)).toHaveAttribute("data-cell-status", "done", { timeout: START_MILLISECONDS });
  const first = await notebook.log().innerText();

  await notebook.replace(1, "while True: pass");
  await expect(page.getByText("Running", { exact: true })).toBeVisible();
  await notebook.button("Stop").click();
  await expect(notebook.error(1)).toContainText("stopped");
  await notebook.replace(1, "print('alive')");
  await expect(notebook.log(1)).toHaveText("alive");
  await expect(notebook.log()).toHaveText(first);

  // A cell that digs its way down to JavaScript is still in the sandbox.
  const ownFile = new URL("icon.svg", page.url());
  const refusals = {
    NetworkError: `const x = new XMLHttpRequest(); x.open('GET', '${ownFile}', false); x.send()`,
    SecurityError: "indexedDB.open('rowsplit')",
  };
  for (const [name, code] of Object.entries(refusals)) {
    await notebook.replace(1, `import sys; sys.modules["_rowsplit_cells"].write.constructor("${code}")()`);
    await expect(notebook.error(1)).toContainText(name);
  }

  // This loop is inside C, where Python hears nothing.
  await notebook.replace(1, "sum(range(10**15))");
  await expect(page.getByText("Running", { exact: true })).toBeVisible();
  await notebook.button("Stop").click();
  await expect(notebook.error(1)).toContainText("stopped");
  await notebook.replace(1, "print('again')");
  await expect(notebook.log(1)).toHaveText("again", { timeout: START_MILLISECONDS });
  await expect(notebook.log()).not.toHaveText(first);
});

test("deep recursion works or ends at its line, within the browser's own stack", async ({ page, notebook }) => {
  const memoised = "import functools\n@functools.cache\ndef f(n): return n and f(n - 1) + 1\nprint(f(400))";
  const endless = "class A:\n  def __getattr__(self, name): return self.other\nA().x";
  await page.goto(
    pythonLink(
      memoised,
      endless,
      "def g(): return sorted([1], key=lambda _: g())\ng()",
      "import json, unittest\nlist(tf.data.Dataset.range(1).map(lambda x: tf.map_fn(lambda y: tf.cond(y > 0, lambda: y, lambda: -y), tf.range(x))))",
    ),
  );
  await expect(notebook.cell(3)).toHaveAttribute("data-cell-status", "done", { timeout: START_MILLISECONDS });
  await expect(notebook.log()).toHaveText("400");
  await expect(notebook.error(1)).toContainText("line 2, in __getattr__");
  await expect(notebook.error(2)).toContainText("RecursionError");
});
