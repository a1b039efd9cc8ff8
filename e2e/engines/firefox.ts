import puppeteer, { type ElementHandle } from "puppeteer-core";
import { findProgram } from "../../scripts/find-program.mjs";
import { type Browser, frameIn, WINDOW } from "./browser.ts";

/** Puppeteer's profile turns most background work off. With no name lookups, the rest cannot leave the machine. */
const QUIET = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "app.update.enabled": false,
  "app.normandy.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "dom.push.connection.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "toolkit.telemetry.enabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
};

export async function startFirefox(): Promise<Browser> {
  const executablePath = findProgram("firefox-esr", "firefox");
  if (!executablePath) throw new Error("Firefox is not on PATH. Install it, as .ci/run does.");
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    defaultViewport: WINDOW,
    timeout: 120_000,
    extraPrefsFirefox: QUIET,
    // A release build ignores the settings server's preference without the first of these.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1", MOZ_CRASHREPORTER_DISABLE: "1" },
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  let frame = page.mainFrame();
  return {
    async open(url) {
      frame = page.mainFrame();
      await page.goto(url);
    },
    reload: async () => void (await page.reload()),
    evaluate: (code, ...args) => frame.evaluate(code as never, ...args) as never,
    async enterFrame(selector) {
      frame = await (
        (await frame.evaluateHandle(frameIn, selector)) as ElementHandle<HTMLIFrameElement>
      ).contentFrame();
    },
    clickAt: (x, y) => page.mouse.click(x, y),
    type: (keys) => page.keyboard.type(keys),
    chooseFiles: async (paths) => (await page.$("input[type=file]"))?.uploadFile(...paths),
    close: () => browser.close(),
  };
}
