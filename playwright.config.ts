import { availableParallelism } from "node:os";
import { join } from "node:path";
import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/find-program.mjs";

const port = Number(process.env.ROWSPLIT_TEST_PORT ?? 4317);
/** The production build to test, relative to `app`. Run `pnpm build` first. */
const build = process.env.ROWSPLIT_TEST_BUILD ?? "dist";
// Under a sub-path, as on most static hosts, so that an absolute URL in the build fails the tests.
const base = "/rowsplit/";

export default defineConfig({
  testDir: "e2e",
  fullyParallel: true,
  workers: Math.max(2, availableParallelism() >> 1),
  forbidOnly: Boolean(process.env.CI),
  // On a shared machine a browser or its driver can stall. A test that needs the second try is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: "list",
  // Generous, since no test measures time and a busy machine must not fail them.
  timeout: 90_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: `http://127.0.0.1:${port}${base}`,
    // Or every test would download the whole app for offline use. The offline tests allow it.
    serviceWorkers: "block",
    viewport: { width: 1440, height: 900 },
    launchOptions: { executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] },
  },
  webServer: {
    command: `node ../node_modules/vite/bin/vite.js preview --config ../e2e/preview.config.ts --host 127.0.0.1 --port ${port} --strictPort --base ${base} --outDir "${build}"`,
    cwd: join(import.meta.dirname, "app"),
    url: `http://127.0.0.1:${port}${base}`,
  },
});
