// WebKitGTK, which shares Safari's engine, through the W3C WebDriver protocol.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { expect } from "@playwright/test";
import { findProgram } from "../../scripts/find-program.mjs";
import { listenOnLoopback } from "../loopback.ts";
import { type Browser, frameIn, WINDOW } from "./browser.ts";

async function freeOrigin(): Promise<string> {
  const { origin, stop } = await listenOnLoopback(createServer());
  stop();
  return origin;
}

export async function startWebKit(): Promise<Browser> {
  if (!findProgram("WebKitWebDriver") || !findProgram("xvfb-run"))
    throw new Error("WebKitWebDriver and xvfb-run are not both on PATH. Install them, as .ci/run does.");
  const origin = await freeOrigin();
  const screen = `--server-args=-screen 0 ${WINDOW.width + 100}x${WINDOW.height + 100}x24`;
  // In a group of its own, so that the display, the driver and the browser end together.
  const driver = spawn("xvfb-run", ["--auto-servernum", screen, "WebKitWebDriver", `--port=${new URL(origin).port}`], {
    detached: true,
    stdio: "ignore",
    env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1", NO_AT_BRIDGE: "1" },
  });
  const ended = once(driver, "exit");
  async function close(): Promise<void> {
    if (driver.exitCode === null) process.kill(-(driver.pid as number));
    await ended;
  }

  let session = "";
  async function send(command: string, body?: object) {
    const request = { method: body ? "POST" : "GET", body: JSON.stringify(body), signal: AbortSignal.timeout(60_000) };
    const response = await fetch(origin + session + command, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit's driver refused ${command}: ${value.error}. ${value.message}`);
    return value;
  }
  try {
    await expect(() => send("/status")).toPass({ timeout: 60_000 });
    // With no options, the driver starts the MiniBrowser that it was built with.
    session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
    await send("/window/rect", WINDOW);
  } catch (error) {
    await close();
    throw error;
  }

  const evaluate = (code: unknown, ...args: unknown[]) =>
    send("/execute/sync", { script: `return (${code})(...arguments)`, args });
  const act = (type: string, actions: object[]) => send("/actions", { actions: [{ type, id: type, actions }] });
  return {
    open: (url) => send("/url", { url }),
    reload: () => send("/refresh", {}),
    evaluate,
    enterFrame: async (selector) => send("/frame", { id: await evaluate(frameIn, selector) }),
    clickAt: (x, y) =>
      act("pointer", [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
    type: (keys) =>
      act(
        "key",
        [...keys].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value }))),
      ),
    async chooseFiles(paths) {
      const [input] = Object.values(await send("/element", { using: "css selector", value: "input[type=file]" }));
      await send(`/element/${input}/value`, { text: paths.join("\n") });
    },
    close,
  };
}
