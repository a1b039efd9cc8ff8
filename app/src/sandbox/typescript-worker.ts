import { withLateLibraries } from "@rowsplit/notebook/late";
import { createSession } from "@rowsplit/notebook/session";
import { expose } from "comlink";
import { after } from "./after.ts";
import { libraryLoader } from "./load-library.ts";

// A message comes round at once, where nested timers wait 4 ms each.
const { port1, port2 } = new MessageChannel();
const waiting: (() => void)[] = [];
port1.onmessage = () => waiting.shift()?.();

function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    waiting.push(resolve);
    port2.postMessage(null);
  });
}

function serve({ ports: [calls, libraries] }: MessageEvent): void {
  expose(withLateLibraries(createSession({ nextTask, after }), libraryLoader(libraries)), calls);
}

addEventListener("message", serve, { once: true });
