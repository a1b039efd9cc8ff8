import type { FromFrame, ToRunner } from "@rowsplit/embed/internal";
import { type Language, notebookSchema } from "@rowsplit/notebook";
import * as v from "valibot";
import { after } from "../../sandbox/after.ts";
import { connectToPython, usePythonPhase } from "../../sandbox/python.ts";
import { useDownloaded } from "../../sandbox/python-download.ts";
import { connectToTypeScript } from "../../sandbox/typescript.ts";
import { fromBlockSchema, type ToBlock } from "./messages.ts";
import { SharedRunner } from "./shared-runner.ts";

const messageSchema: v.GenericSchema<unknown, ToRunner> = v.variant("rowsplit", [
  v.object({
    rowsplit: v.literal("join"),
    block: v.number(),
    notebook: v.string(),
    language: notebookSchema.entries.language,
  }),
  v.object({ rowsplit: v.literal("leave"), block: v.number() }),
]);

function createRunner(language: Language): SharedRunner {
  return new SharedRunner({ after, connect: language === "python" ? connectToPython : connectToTypeScript });
}

/** Runs the blocks that the page brings to this frame. Only the parent window is heard. */
export function serveBlocks(): void {
  let runner: SharedRunner | undefined;
  const ports = new Map<number, MessagePort>();
  const progress = (): ToBlock => ({
    kind: "python",
    phase: usePythonPhase.getState(),
    downloaded: useDownloaded.getState(),
  });
  function tellProgress(): void {
    for (const port of ports.values()) port.postMessage(progress());
  }
  usePythonPhase.subscribe(tellProgress);
  useDownloaded.subscribe(tellProgress);

  addEventListener("message", ({ source, data, ports: [port] }) => {
    if (source !== parent || !v.is(messageSchema, data)) return;
    const message = data as ToRunner;
    ports.get(message.block)?.close();
    ports.delete(message.block);
    if (message.rowsplit === "leave") runner?.leave(message.block);
    else if (port) {
      runner ??= createRunner(message.language);
      ports.set(message.block, port);
      const hear = runner.join(message.block, message.notebook, (answer) => port.postMessage(answer));
      port.onmessage = ({ data }) => v.is(fromBlockSchema, data) && hear(data);
      port.postMessage(progress());
    }
  });
  parent.postMessage({ rowsplit: "ready" } satisfies FromFrame, "*");
}
