// The journey in Firefox and WebKit. Playwright only runs it, and serves the build as for the Chromium tests.
import { defineConfig } from "@playwright/test";
import chromium from "../../playwright.config.ts";

export default defineConfig({
  ...chromium,
  testDir: ".",
  testMatch: "journey.ts",
  outputDir: "../../test-results/engines",
  fullyParallel: false,
  timeout: 240_000,
  expect: { timeout: 60_000 },
  projects: [{ name: "firefox" }, { name: "webkit" }],
});
