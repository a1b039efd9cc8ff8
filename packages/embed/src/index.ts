import { followBlocks } from "./blocks/page.ts";
import { Playground } from "./playground.ts";

const TAG = "rowsplit-playground";
/** Kept on the document, where a second copy of this script finds it. */
const MARK_MORE = Symbol.for("rowsplit.blocks");

function frameUrlOf(copy: string | URL): URL {
  const folder = new URL(copy, document.baseURI);
  return new URL(folder.pathname.replace(/\/?$/, "/embed.html"), folder);
}

/**
 * Defines `<rowsplit-playground>`. `copy` is the folder of a hosted Rowsplit, such as `https://example.org/rowsplit/`.
 * A second call does nothing, and so does a call on a server.
 */
export function definePlayground(copy: string | URL): void {
  if (typeof customElements === "undefined" || customElements.get(TAG)) return;
  const frameUrl = frameUrlOf(copy);
  customElements.define(
    TAG,
    class extends HTMLElement {
      readonly #playground = new Playground(this, frameUrl);

      connectedCallback(): void {
        this.#playground.start();
      }

      disconnectedCallback(): void {
        this.#playground.stop();
      }
    },
  );
}

/**
 * Makes the page's marked code blocks live, now and as they come. `blocks` is a CSS selector that marks more of them.
 * A second call only adds its selector, and a call on a server does nothing.
 */
export function startBlocks(copy: string | URL, { blocks }: { blocks?: string } = {}): void {
  if (typeof document === "undefined") return;
  if (!Reflect.has(document, MARK_MORE)) {
    const selectors: string[] = [];
    const scan = followBlocks(frameUrlOf(copy), selectors);
    Reflect.set(document, MARK_MORE, (selector?: string) => {
      if (selector && !CSS.supports(`selector(:not(${selector}))`)) {
        console.error(`Rowsplit: data-blocks="${selector}" is not a CSS selector, so it marks nothing.`);
      } else if (selector) selectors.push(selector);
      scan();
    });
  }
  Reflect.get(document, MARK_MORE)(blocks);
}
