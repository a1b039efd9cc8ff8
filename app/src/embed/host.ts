import type { FromFrame, ToFrame } from "@rowsplit/embed/internal";
import { MAX_LINK_CELLS, notebookSchema, readNotebookFile } from "@rowsplit/notebook";
import * as v from "valibot";
import { useNotebook } from "../state/store.ts";
import { type Opened, useExample } from "./example.ts";
import { wearTheme } from "./theme.ts";

const MEASURE_DELAY_MILLISECONDS = 50;

const fileSchema = v.object({ name: v.string(), text: v.string() });
const colorSchema = v.pipe(v.array(v.pipe(v.number(), v.finite())), v.length(3));
const messageSchema: v.GenericSchema<unknown, ToFrame> = v.variant("rowsplit", [
  v.object({
    rowsplit: v.literal("open"),
    example: v.union([notebookSchema, fileSchema]),
    edits: v.optional(v.array(v.string())),
    title: v.optional(v.string()),
  }),
  v.object({ rowsplit: v.literal("runner") }),
  v.object({ rowsplit: v.literal("edit"), index: v.number(), source: v.string() }),
  v.object({
    rowsplit: v.literal("theme"),
    theme: v.object({ dark: v.boolean(), background: v.fallback(v.optional(colorSchema), undefined) }),
  }),
]);

function read({ example }: Extract<ToFrame, { rowsplit: "open" }>): Opened {
  if ("text" in example) {
    const { notebook, problem } = readNotebookFile(example.text);
    return { notebook, problem: problem && `${example.name}: ${problem}` };
  }
  // "Open in Rowsplit" passes the example on as a link.
  if (example.cells.length > MAX_LINK_CELLS) return { problem: `It has more than ${MAX_LINK_CELLS} cells.` };
  return { notebook: example };
}

function reportHeight(root: HTMLElement, send: (message: FromFrame) => void): void {
  let reported = 0;
  let isDue = false;
  function measure(): void {
    isDue = false;
    const height = Math.ceil(root.getBoundingClientRect().height);
    if (height !== reported && root.childElementCount > 0) send({ rowsplit: "height", height });
    reported = height;
  }
  new ResizeObserver(measure).observe(root);
  // A frame that is off the screen is not rendered, and then hears nothing from a ResizeObserver.
  new MutationObserver(() => {
    if (!isDue) setTimeout(measure, MEASURE_DELAY_MILLISECONDS);
    isDue = true;
  }).observe(root, { childList: true, subtree: true });
}

/** What differs between the frame of an element and that of a code block. */
export interface Role {
  hear?(message: Extract<ToFrame, { rowsplit: "runner" | "edit" }>, port?: MessagePort): void;
  /** Called once the example is open. */
  report(send: (message: FromFrame) => void): void;
}

const ELEMENT: Role = {
  report(send) {
    useNotebook.subscribe(({ cells }, before) => {
      if (cells !== before.cells) send({ rowsplit: "edits", edits: cells.map((cell) => cell.source) });
    });
  },
};

/** Talks to the `<rowsplit-playground>`, or the code block, that holds this frame. Only the parent window is heard. */
export function serveElement(
  root: HTMLElement,
  open: (opened: Opened, edits?: string[]) => void,
  role = ELEMENT,
): void {
  let isOpen = false;
  addEventListener("message", ({ source, origin, data, ports }) => {
    const parsed = source === parent ? v.safeParse(messageSchema, data) : undefined;
    if (!parsed?.success) return;
    const message = parsed.output;
    if (message.rowsplit === "theme") return wearTheme(message.theme);
    if (message.rowsplit !== "open") return role.hear?.(message, ports[0]);
    if (isOpen) return;
    isOpen = true;

    // A page that was opened from a file has no origin to name.
    const send = (answer: FromFrame) => parent.postMessage(answer, /^https?:/.test(origin) ? origin : "*");
    const opened = read(message);
    if (!opened.notebook) return send({ rowsplit: "refused", reason: opened.problem ?? "It holds no notebook." });
    useExample.setState({ title: message.title });
    open(opened, message.edits);
    reportHeight(root, send);
    role.report(send);
  });
  parent.postMessage({ rowsplit: "ready" } satisfies FromFrame, "*");
}
