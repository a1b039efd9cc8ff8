import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { serve } from "./serve.ts";

const folder = mkdtempSync(join(tmpdir(), "rowsplit-"));
const site = join(folder, "site");
mkdirSync(site);
writeFileSync(join(site, "index.html"), "<title>Here</title>");
writeFileSync(join(site, "a.wasm"), "");
writeFileSync(join(folder, "beside.txt"), "not the site's");
writeFileSync(join(folder, "site-notes.txt"), "not the site's");
const served = await serve(site, 0);

afterAll(() => {
  served.close();
  rmSync(folder, { recursive: true });
});

/** Sends the path as it is written, where `fetch` would tidy it. */
function statusOf(path: string) {
  return new Promise((resolve) => {
    get({ host: "127.0.0.1", port: served.port, path }, (response) => resolve(response.resume().statusCode));
  });
}

test("the site is served on loopback, each file with its type", async () => {
  expect(served.url).toBe(`http://127.0.0.1:${served.port}/`);
  expect(await (await fetch(served.url)).text()).toBe("<title>Here</title>");
  expect((await fetch(`${served.url}a.wasm`)).headers.get("content-type")).toBe("application/wasm");
  expect((await fetch(served.url, { method: "POST" })).status).toBe(405);
});

test("the manual's folder is reached with its slash", async () => {
  const response = await fetch(`${served.url}docs`, { redirect: "manual" });
  expect([response.status, response.headers.get("location")]).toEqual([301, "/docs/"]);
});

test("nothing outside the site is served, and a malformed path does not end the server", async () => {
  for (const path of ["/none", "/../beside.txt", "/%2e%2e/beside.txt", "/../site-notes.txt", "/%", "/%00", "//"]) {
    expect([path, await statusOf(path)]).toEqual([path, path === "//" ? 200 : 404]);
  }
});

test("a port in use and a missing build are explained", async () => {
  await expect(serve(site, served.port)).rejects.toThrow(`port ${served.port}: another program is using it`);
  await expect(serve(folder, 0)).rejects.toThrow("not built");
});

test("with no port given, a second server takes the next free one", async () => {
  const [first, second] = [await serve(site), await serve(site)];
  first.close();
  second.close();
  expect(second.port).toBeGreaterThan(first.port);
});
