import { dedent } from "./dedent.ts";
import { readExample } from "./example.ts";
import { type Example, type FromFrame, HOSTED_FRAGMENT } from "./messages.ts";
import { STAGE_STYLE, Stage, styleSheet, whenNear } from "./stage.ts";

const STYLE = [
  ":host{display:block;position:relative;margin:1em 0;white-space:normal}",
  ":host([hidden]){display:none}",
  "pre{white-space:pre-wrap;font:13px/22px ui-monospace,monospace}",
].join("");

function writtenIn(element: HTMLElement): string {
  return JSON.stringify([element.getAttribute("lang"), element.getAttribute("src"), element.textContent]);
}

/** Draws one element: its code as text at first, and the frame once that has something to show. */
export class Playground {
  readonly #element: HTMLElement;
  readonly #frameUrl: URL;
  readonly #stage: Stage;
  readonly #code = document.createElement("pre");
  readonly #slot = document.createElement("slot");
  /** Ends all that was started for the current content, in the current place. */
  #life?: AbortController;
  /** Moving an iframe loads it again, so the reader's edits are held here. */
  #edited?: { example: string; edits: string[] };

  #written = "";

  constructor(element: HTMLElement, frameUrl: URL) {
    this.#element = element;
    this.#frameUrl = frameUrl;
    const root = element.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [styleSheet(STAGE_STYLE + STYLE)];
    root.append(this.#code, this.#slot);
    this.#stage = new Stage(root);
    const changes = { attributeFilter: ["lang", "src"], childList: true, characterData: true, subtree: true };
    // A highlighter that only rewrites the markup is no reason to load again.
    new MutationObserver(() => this.#written === writtenIn(element) || this.start()).observe(element, changes);
  }

  stop(): void {
    this.#life?.abort();
  }

  start(): void {
    this.stop();
    if (!this.#element.isConnected) return;
    this.#written = writtenIn(this.#element);
    this.#life = new AbortController();
    const { signal } = this.#life;
    this.#stage.refuse();
    this.#showText();
    const load = () =>
      readExample(this.#element).then(
        (example) => signal.aborted || this.#load(example, signal),
        (error: Error) => signal.aborted || this.#stage.refuse(error.message),
      );
    whenNear(this.#element, load, signal);
  }

  /** The author's own markup keeps the host's styles. Bare text, or a file's, needs a `<pre>`. */
  #showText(fileText = ""): void {
    const hasMarkup = this.#element.childElementCount > 0;
    this.#code.textContent = hasMarkup ? "" : dedent(this.#element.textContent) || fileText;
    this.#code.hidden = !this.#code.textContent;
    this.#slot.hidden = !hasMarkup;
  }

  #load(example: Example, signal: AbortSignal): void {
    const key = JSON.stringify(example);
    const hear = (message: FromFrame) => {
      if (message.rowsplit === "ready") {
        const edits = this.#edited?.example === key ? this.#edited.edits : undefined;
        frame.send({ rowsplit: "open", example, edits });
      } else if (message.rowsplit === "height") this.#code.hidden = this.#slot.hidden = true;
      else if (message.rowsplit === "edits") this.#edited = { example: key, edits: message.edits };
    };
    const frame = this.#stage.show(
      {
        url: this.#frameUrl,
        fragment: HOSTED_FRAGMENT,
        title: this.#element.title,
        surroundings: this.#element,
        hear,
        onSilence: () => "text" in example && this.#showText(example.text),
      },
      signal,
    );
  }
}
