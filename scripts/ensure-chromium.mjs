// Makes sure that the browser tests have a Chromium: the one on PATH, else Debian's when root, else Playwright's own.
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { findChromium } from "./find-program.mjs";

/**
 * @param {string} command
 * @param {string[]} args
 */
function succeeds(command, args) {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return spawnSync(command, args, { stdio: "inherit", env }).status === 0;
}

function installFromDebian() {
  if (process.getuid?.() !== 0 || !succeeds("apt-get", ["update"])) return false;
  return (
    succeeds("apt-get", ["install", "--yes", "--no-install-recommends", "chromium-headless-shell"]) &&
    Boolean(findChromium())
  );
}

function installFromPlaywright() {
  const playwright = createRequire(import.meta.url).resolve("@playwright/test/cli");
  return succeeds(process.execPath, [playwright, "install", "--only-shell", "chromium"]);
}

if (!findChromium() && !installFromDebian() && !installFromPlaywright()) {
  console.error("The browser tests need Chromium, and it could not be installed. Install it, and put it on PATH.");
  process.exit(1);
}
