import { createFrame, type Frame } from "./frame.ts";
import { themeAround, watchTheme } from "./host-theme.ts";
import type { FromFrame } from "./messages.ts";

const MAX_HEIGHT = 20_000;
/** How long a frame that has loaded may stay silent. An error page never speaks. */
const SILENCE_MILLISECONDS = 2000;

export const STAGE_STYLE = [
  "iframe{display:block;width:100%;border:0;border-radius:10px}",
  "iframe[inert]{position:absolute;top:0;height:100%;opacity:0}",
  "pre,p{margin:0;padding:12px 16px;border:1px solid #8885;border-radius:10px;overflow-wrap:anywhere}",
  "p{margin-bottom:8px;border-color:#c27c00;font:14px/20px system-ui,sans-serif}",
  "p:empty,[hidden]{display:none}",
].join("");

/** Unlike a `<style>`, this needs nothing from the host's content security policy. */
export function styleSheet(text: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  return sheet;
}

/** Calls back once, when the element first comes near the screen. */
export function whenNear(element: Element, start: () => void, signal: AbortSignal): void {
  const observer = new IntersectionObserver(
    (entries) => {
      if (signal.aborted || !entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      start();
    },
    { rootMargin: "100px" },
  );
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
}

interface Showing {
  url: URL;
  fragment: string;
  title?: string;
  /** The frame takes the theme that is painted here. */
  surroundings: Element;
  /** A `height` says that the frame has something to show. */
  hear(message: FromFrame): void;
  onSilence?(): void;
}

/** The part of a shadow tree that shows an example's frame, or says why it cannot. */
export class Stage {
  readonly #parent: ParentNode;
  readonly #problem = document.createElement("p");
  readonly #probe = document.createElement("span");

  constructor(parent: ParentNode) {
    this.#parent = parent;
    this.#problem.role = "status";
    this.#problem.lang = "en";
    this.#probe.hidden = true;
    parent.prepend(this.#problem, this.#probe);
  }

  /** With no reason, it takes the message away. */
  refuse(reason?: string): void {
    this.#problem.textContent = reason ? `This Rowsplit example cannot run. ${reason}` : "";
  }

  remove(): void {
    this.#problem.remove();
    this.#probe.remove();
  }

  show({ url, fragment, title, surroundings, hear, onSilence }: Showing, signal: AbortSignal): Frame {
    let isReady = false;
    let sentTheme = "";

    const sendTheme = () => {
      const theme = themeAround(surroundings, this.#probe);
      if (!isReady || sentTheme === JSON.stringify(theme)) return;
      sentTheme = JSON.stringify(theme);
      frame.send({ rowsplit: "theme", theme });
    };

    const listen = (message: FromFrame) => {
      if (message.rowsplit === "ready") {
        [isReady, sentTheme] = [true, ""];
        this.refuse();
        sendTheme();
      } else if (message.rowsplit === "height") {
        if (!(message.height > 0)) return;
        element.style.height = `${Math.min(message.height, MAX_HEIGHT)}px`;
        element.inert = false;
      } else if (message.rowsplit === "refused") {
        this.refuse(message.reason);
        element.remove();
      }
      hear(message);
    };

    const checkSilence = () => {
      if (isReady || signal.aborted) return;
      onSilence?.();
      this.refuse(`${url} did not load. It may be offline, or this page's security policy may not allow it.`);
    };

    const frame = createFrame(url + fragment, listen, signal);
    const { element } = frame;
    watchTheme(surroundings, sendTheme, signal);
    element.addEventListener("load", () => setTimeout(checkSilence, SILENCE_MILLISECONDS));
    element.title = title || "Live Rowsplit example";
    element.lang = "en";
    element.allow = "clipboard-write";
    element.inert = true;
    this.#parent.append(element);
    return frame;
  }
}
