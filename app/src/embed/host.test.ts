// A cached `embed.js` can meet a newer `embed.html`. These are its messages, frozen: add to them, but change none.
import { BLOCK_FRAGMENT, HOSTED_FRAGMENT, RUNNER_FRAGMENT } from "@rowsplit/embed/internal";
import { afterEach, expect, test, vi } from "vitest";
import { useNotebook } from "../state/store.ts";
import { serveElement } from "./host.ts";
import { wearTheme } from "./theme.ts";

vi.mock("./theme.ts", () => ({ wearTheme: vi.fn() }));
afterEach(() => vi.unstubAllGlobals());

const CELLS = [
  { kind: "markdown", source: "# Rows" },
  { kind: "code", source: "tf.range(3)" },
];

/** Starts the frame's side, and stands in for the element. */
function startFrame() {
  const heard: unknown[] = [];
  const parent = { postMessage: (message: unknown) => heard.push(message) };
  const listen = vi.fn();
  const open = vi.fn();
  class Observer {
    observe: () => void;
    constructor(onChange: () => void) {
      this.observe = onChange;
    }
  }
  vi.stubGlobal("parent", parent);
  vi.stubGlobal("addEventListener", listen);
  vi.stubGlobal("ResizeObserver", Observer);
  vi.stubGlobal("MutationObserver", Observer);
  serveElement({ childElementCount: 1, getBoundingClientRect: () => ({ height: 240 }) } as HTMLElement, open);
  const say = (data: unknown) =>
    listen.mock.calls[0][1]({ source: parent, origin: "https://example.org", data, ports: [] });
  return { heard, open, say };
}

test("the frame waits for its element at the same address", () => {
  expect([HOSTED_FRAGMENT, BLOCK_FRAGMENT, RUNNER_FRAGMENT]).toEqual(["#element", "#block", "#runner"]);
});

test("the frame opens an element's cells, and reports its height and the reader's edits", () => {
  const { heard, open, say } = startFrame();
  say({ rowsplit: "open", example: { language: "python", cells: CELLS }, edits: ["# Rows", "tf.range(4)"] });
  expect(open.mock.calls).toEqual([[{ notebook: { language: "python", cells: CELLS } }, ["# Rows", "tf.range(4)"]]]);
  useNotebook.setState({ cells: [{ id: "a", kind: "code", source: "tf.range(5)" }] });
  expect(heard).toEqual([
    { rowsplit: "ready" },
    { rowsplit: "height", height: 240 },
    { rowsplit: "edits", edits: ["tf.range(5)"] },
  ]);
});

test("the frame opens the file that an element fetched", () => {
  const { open, say } = startFrame();
  const text = "---\nrowsplit: 1\nlanguage: typescript\n---\n\n# Rows\n\n```ts\ntf.range(3)\n```\n";
  say({ rowsplit: "open", example: { name: "rows.rowsplit.md", text } });
  expect(open.mock.calls).toEqual([[{ notebook: { language: "typescript", cells: CELLS } }, undefined]]);
});

test("the frame says why it refuses a file", () => {
  const { heard, open, say } = startFrame();
  say({ rowsplit: "open", example: { name: "index.html", text: "<!doctype html>" } });
  expect(open).not.toHaveBeenCalled();
  expect(heard).toEqual([
    { rowsplit: "ready" },
    { rowsplit: "refused", reason: expect.stringMatching(/^index.html: /) },
  ]);
});

test.each([{ dark: false }, { dark: true, background: [27, 27, 29] }])("the frame wears the theme %j", (theme) => {
  startFrame().say({ rowsplit: "theme", theme });
  expect(wearTheme).toHaveBeenLastCalledWith(theme);
});
