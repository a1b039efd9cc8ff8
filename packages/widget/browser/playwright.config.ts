import { defineConfig } from "@playwright/test";
import { findChromium } from "../../../scripts/find-program.mjs";

const port = Number(process.env.ROWSPLIT_TEST_PORT ?? 4317);

// build/test.sh runs these, after the Python tests have saved what they open.
export default defineConfig({
  fullyParallel: true,
  workers: 2,
  retries: process.env.CI ? 1 : 0,
  outputDir: "../../../test-results/widget",
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 240_000,
  expect: { timeout: 90_000 },
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    serviceWorkers: "block",
    actionTimeout: 60_000,
    viewport: { width: 1440, height: 900 },
    launchOptions: { executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] },
  },
  webServer: { command: `node ../../cli/dist/index.js --port ${port}`, url: `http://127.0.0.1:${port}/` },
});
