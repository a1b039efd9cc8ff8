import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";

const BIN = join(process.env.ROWSPLIT_ENV, "bin");
const CELLS = [
  `import rowsplit
import tensorflow as tf

lines = tf.data.Dataset.from_tensor_slices(["the cat sat", "hello", "on the mat", "a b"])
ds = lines.map(tf.strings.split).shuffle(4, seed=1).padded_batch(2)
rowsplit.show(ds)`,
  "%load_ext rowsplit\ntf.ragged.constant([[3, 1, 4], [], [5]])",
];

const folder = mkdtempSync(join(tmpdir(), "rowsplit-jupyter-"));
const homes = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"];
const env = {
  ...process.env,
  ...Object.fromEntries(homes.map((name) => [name, join(folder, `.${name}`)])),
  PATH: `${BIN}:${process.env.PATH}`,
  TF_CPP_MIN_LOG_LEVEL: "3",
};
const token = randomUUID();
let server: ChildProcess;

/** Gives the server's address. */
async function startJupyterLab(port) {
  const options = `--no-browser --allow-root --ip=127.0.0.1 --port=${port} --expose-app-in-browser
    --IdentityProvider.token=${token} --LabApp.news_url=None --LabApp.extension_manager=readonly
    --LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate`;
  server = spawn(join(BIN, "jupyter-lab"), options.split(/\s+/), { cwd: folder, env });
  let log = "";
  return new Promise((resolve, reject) => {
    server.on("exit", () => reject(new Error(log)));
    server.stderr.on("data", (text) => {
      log += text;
      const [address] = /http:\/\/127\.0\.0\.1:\d+(?=\/lab)/.exec(log) ?? [];
      if (address) resolve(address);
    });
  });
}

test.afterAll(async () => {
  if (server?.exitCode === null && server.kill()) await once(server, "exit");
  rmSync(folder, { recursive: true });
});

async function expectPictures(page) {
  await expect(page.locator("iframe")).toHaveCount(2);
  await expect(page.frameLocator("iframe").first().locator('[data-view="dataset"]')).toContainText("padded_batch(2)");
  await page.locator("iframe").last().scrollIntoViewIfNeeded();
  await expect(page.frameLocator("iframe").last().locator('[data-view="ragged"]')).toBeVisible();
  const frame = page.locator("iframe").first();
  const inside = page.frameLocator("iframe").first().locator("body");
  const gap = async () => Math.abs((await frame.boundingBox()).height - (await inside.boundingBox()).height);
  await expect.poll(gap).toBeLessThan(2);
  await expect(page.locator("pre").filter({ hasText: "3  padded_batch(2)" })).toBeHidden();
}

test("pictures are drawn in JupyterLab, and survive saving and nbconvert", async ({ page, baseURL }, info) => {
  const cells = CELLS.map((source, at) => {
    return { cell_type: "code", id: `cell${at}`, source, metadata: {}, outputs: [], execution_count: null };
  });
  const metadata = { kernelspec: { name: "python3", display_name: "Python 3", language: "python" } };
  writeFileSync(join(folder, "a.ipynb"), JSON.stringify({ cells, metadata, nbformat: 4, nbformat_minor: 5 }));
  const address = await startJupyterLab(Number(new URL(baseURL).port) + 100);
  const run = (command, args = {}) =>
    page.evaluate(async (call) => void (await window.jupyterapp.commands.execute(...call)), [command, args]);
  const shoot = (name) => page.screenshot({ path: info.outputPath(`${name}.png`) });
  const fromFrames = [];
  page.on("request", (request) => request.frame().parentFrame() && fromFrames.push(request.url()));
  // nbconvert's own page asks for MathJax and others, which the pictures must do without.
  await page.route(/^https?:\/\/(?!127\.0\.0\.1:)/, (route) => route.abort());

  await page.goto(`${address}/lab/tree/a.ipynb?token=${token}`);
  await page.waitForFunction(
    () => window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus === "idle",
  );
  await run("application:toggle-left-area");
  await run("notebook:run-all-cells");
  await expectPictures(page);
  await shoot("light");
  await run("apputils:change-theme", { theme: "JupyterLab Dark" });
  await expect(page.frameLocator("iframe").first().locator("html")).toHaveAttribute("data-theme", "dark");
  await page.locator("#jupyterlab-splash").waitFor({ state: "detached" });
  await shoot("dark");

  await run("docmanager:save");
  await page.setViewportSize({ width: 520, height: 1400 });
  await page.reload();
  await expectPictures(page);
  await shoot("narrow");

  await page.setViewportSize({ width: 1200, height: 1100 });
  execFileSync(join(BIN, "jupyter-nbconvert"), ["--to", "html", "a.ipynb"], { cwd: folder, env, stdio: "pipe" });
  // JupyterLab trusts only the notebooks that it has signed, so an edited copy is not.
  const saved = readFileSync(join(folder, "a.ipynb"), "utf8");
  writeFileSync(join(folder, "b.ipynb"), saved.replaceAll("hello", "howdy"));
  await page.goto(pathToFileURL(join(folder, "a.html")).href);
  await expectPictures(page);
  await shoot("nbconvert");
  expect(fromFrames.filter((url) => !/^(data|blob|about):/.test(url))).toEqual([]);

  await page.goto(`${address}/lab/workspaces/other/tree/b.ipynb`);
  await expect(page.locator("pre").filter({ hasText: "3  padded_batch(2)" })).toBeVisible();
  await expect(page.locator("iframe")).toHaveCount(0);
  await shoot("untrusted");
});
