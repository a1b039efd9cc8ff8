// A cached `embed.js` can meet a newer `embed.html`. These are its messages about blocks, frozen like those of host.test.ts.
import { createSession } from "@rowsplit/notebook/session";
import { expect, test, vi } from "vitest";
import { create } from "zustand";
import { host } from "../../../../packages/notebook/test/harness.ts";
import { changeCell, focusCell } from "../../state/edits.ts";
import { useNotebook } from "../../state/store.ts";
import { openExample } from "../example.ts";
import { serveElement } from "../host.ts";
import { BLOCK, runWithOtherBlocks } from "./block.ts";
import { serveBlocks } from "./runner-frame.ts";

vi.mock("../theme.ts", () => ({}));
vi.mock("../../sandbox/python-download.ts", () => ({ useDownloaded: create(() => 0) }));
vi.mock("../../sandbox/python.ts", () => ({ usePythonPhase: create(() => "idle"), dropSpare() {} }));
vi.mock("../../sandbox/typescript.ts", () => ({ connectToTypeScript: () => ({ ...createSession(host), close() {} }) }));

test("a block's frame and the runner's follow what the page says", async () => {
  const [listen, post] = [vi.fn(), vi.fn()];
  class Observer {
    observe() {}
  }
  vi.stubGlobal("parent", { postMessage: (message: unknown) => post(message) });
  vi.stubGlobal("addEventListener", listen);
  vi.stubGlobal("ResizeObserver", Observer);
  vi.stubGlobal("MutationObserver", Observer);
  runWithOtherBlocks("typescript");
  serveElement({} as HTMLElement, ({ notebook }, edits) => notebook && openExample(notebook, edits), BLOCK);
  serveBlocks();
  const [toBlock, toRunner] = listen.mock.calls.map(
    ([, hear]) =>
      (data: unknown, ...ports: MessagePort[]) =>
        hear({ source: parent, origin: "https://example.org", data, ports }),
  );
  const idOf = (index: number) => useNotebook.getState().cells[index].id;
  const expectLog = (text: string) =>
    vi.waitFor(() => expect(useNotebook.getState().outcomes[idOf(1)]?.result.logs).toMatchObject([{ text }]), 30_000);

  const cells = ["const n = 1", "console.log(n)"].map((source) => ({ kind: "code", source }));
  const edits = ["const n = 2", "console.log(n)"];
  toBlock({ rowsplit: "open", example: { language: "typescript", cells }, edits, title: "n.ts" });
  const { port1, port2 } = new MessageChannel();
  toRunner({ rowsplit: "join", block: 1, notebook: "", language: "typescript" }, port1);
  toBlock({ rowsplit: "runner" }, port2);
  await expectLog("2");
  toBlock({ rowsplit: "edit", index: 0, source: "const n = 3" });
  await expectLog("3");
  changeCell(idOf(1), { source: "console.log(-n)" });
  await expectLog("-3");
  focusCell(idOf(0), "edit");
  expect(post.mock.calls.flat()).toEqual([
    { rowsplit: "ready" },
    { rowsplit: "ready" },
    { rowsplit: "join" },
    { rowsplit: "edit", index: 1, source: "console.log(-n)" },
    { rowsplit: "visit", index: 0 },
  ]);

  const closed = new Promise((resolve) => port2.addEventListener("close", resolve));
  toRunner({ rowsplit: "leave", block: 1 });
  await closed;
});
