import { createServer } from "node:http";
import { listenOnLoopback } from "./loopback.ts";
import { test as base, expect } from "./notebook-page.ts";

base.use({ typeService: true });

/** A loopback server of the test's own, which notes every path that it is asked for. */
const test = base.extend<{ server: { url: string; asked: string[] } }>({
  async server({ page }, use) {
    const asked: string[] = [];
    const server = createServer((request, response) => {
      asked.push(request.url ?? "");
      response.writeHead(200, { "access-control-allow-origin": "*", "content-type": "text/javascript" }).end("");
    });
    server.on("upgrade", (request, socket) => {
      asked.push(request.url ?? "");
      socket.destroy();
    });
    const { origin: url, stop } = await listenOnLoopback(server);
    await use({ url, asked });
    // The page itself gets through, which shows that silence was the sandbox's doing.
    await page.evaluate((control) => fetch(control).then((response) => response.ok), `${url}/control`);
    stop();
    expect(asked).toEqual(["/control"]);
  },
});

/** A cell that logs, for each attempt, whether it was refused. */
function trying(attempts: Record<string, string>): string {
  const tries = Object.entries(attempts).map(
    ([name, code]) =>
      `try { await (${code}); console.log("${name} got through") } catch { console.log("${name} refused") }`,
  );
  const settled = "(it) => new Promise((ok, fail) => { it.onopen = it.onmessage = ok; it.onerror = fail })";
  return [`const opened = ${settled}`, ...tries].join("\n");
}

const refusals = (attempts: object) => Object.keys(attempts).map((name) => `${name} refused`);

test("a cell cannot reach a server", async ({ notebook, server: { url } }) => {
  const inner = `fetch("${url}/worker").then(() => postMessage({ got: {} }), () => postMessage({}))`;
  const attempts = {
    fetch: `fetch("${url}/fetch", { mode: "no-cors" })`,
    xhr: `((x) => { x.open("GET", "${url}/xhr", false); x.send() })(new XMLHttpRequest())`,
    socket: `opened(new WebSocket("${url.replace("http", "ws")}/socket"))`,
    events: `opened(new EventSource("${url}/events"))`,
    script: `importScripts("${url}/script")`,
    module: `new Function('return import("${url}/module")')()`,
    font: `new FontFace("a", "url(${url}/font)").load()`,
    worker: `opened(new Worker(URL.createObjectURL(new Blob(['${inner}'])))).then(({ data }) => data.got.through)`,
  };
  await notebook.open(trying(attempts));
  await expect(notebook.log().locator("div")).toHaveText(refusals(attempts));
});

test("a cell cannot reach the app's storage", async ({ page, notebook }) => {
  await page.addInitScript(() => {
    if (window === top) localStorage.setItem("kept", "private");
  });
  const attempts = {
    localStorage: 'localStorage.getItem("kept")',
    sessionStorage: "sessionStorage.length",
    cookies: "document.cookie",
    parent: "parent.localStorage",
    indexedDB: 'indexedDB.open("rowsplit")',
    caches: "caches.keys()",
    files: "navigator.storage.getDirectory()",
  };
  await notebook.open(`${trying(attempts)}\nconsole.log(self.origin)`);
  await expect(notebook.log().locator("div")).toHaveText([...refusals(attempts), "null"]);
});

test("markup in a string, a key, a log or an error stays text, and in Markdown it loads and runs nothing", async ({
  page,
  notebook,
  server,
}) => {
  const markup = `<img src="${server.url}/image" onerror="document.title='ran'">`;
  const text = JSON.stringify(markup);
  const markdown = [
    markup,
    "<script>document.title='ran'</script>",
    `inline ${markup}`,
    `![a picture](${server.url}/picture)`,
    `<table background="${server.url}/table"><td style="background:url(${server.url}/cell)" onclick="1">a <unk></table>`,
    `<style>@import "${server.url}/style";</style><iframe src="${server.url}/frame"></iframe>`,
    "[a script](javascript:document.title='ran')",
  ].join("\n\n");
  await notebook.open({ markdown }, `console.log(${text}); ({ [${text}]: tf.constant(${text}) })`, `throw ${text}`);
  await expect(notebook.error(2)).toContainText(markup);
  await expect(notebook.log(1)).toHaveText(markup);
  await expect(notebook.cell(1).locator("figure")).toContainText("<img");
  await expect(notebook.cell(0)).toContainText("<script>");
  const image = `Image: ${server.url}/image`;
  await expect(notebook.cell(0).getByRole("link")).toHaveText([image, image, "Image: a picture"]);
  await expect(notebook.cell(0).locator("td")).toHaveText(["a <unk>"]);
  await expect(notebook.cell(0).locator(".markdown :is([background], [onclick], [style*=url], style)")).toHaveCount(0);
  await expect(page.locator("main :is(img, script)")).toHaveCount(0);
  await expect(page).toHaveTitle("Rowsplit");
});

test("an image in a doc comment is not fetched when the editor shows it", async ({ page, notebook, server }) => {
  await notebook.open(`/** Look: ![](${server.url}/doc) */\nconst noted = 1`, "noted");
  await notebook.code(1).getByText("noted").hover();
  await expect(page.locator(".monaco-hover:visible")).toContainText("Look:");
});

test("an answer that a cell has tampered with is refused, and the next edit runs", async ({ notebook }) => {
  await notebook.open(`const send = MessagePort.prototype.postMessage;
    MessagePort.prototype.postMessage = function (message) {
      send.call(this, message && { ...message, value: { run: 1, revision: 1, result: { outputs: "<b>" } } });
    }`);
  await expect(notebook.error()).toContainText("invalid result.outputs");
  await notebook.replace(0, "console.log('again')");
  await expect(notebook.log()).toHaveText("again");
});
