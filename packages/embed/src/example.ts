import { codeIn, NOT_CODE } from "./code-text.ts";
import { dedent } from "./dedent.ts";
import type { Cell, Example } from "./messages.ts";

export const MAX_MEGABYTES = 2;
export const TOO_LARGE = `is larger than the limit of ${MAX_MEGABYTES} MB`;
/** What highlighters wrap code in. Any other tag came from a `<` in the code, or from Markdown that rewrote it. */
const WRAPPERS = "span,code,div,br,a[href],a[id]";

function checkTag(element: Element): void {
  if (element.matches(WRAPPERS)) return;
  const tag = element.nodeName.toLowerCase().slice(0, 20);
  throw new Error(`Its code holds a <${tag}> tag. Put the code in a <pre>, and write < as &lt;.`);
}

/** Each `<pre>` is a cell. With none, the element's own text is the one cell. */
function cellsIn(element: HTMLElement): Cell[] {
  const blocks = [...element.querySelectorAll("pre")].filter((pre) => !pre.closest(NOT_CODE));
  return (blocks.length > 0 ? blocks : [element]).map((block) => ({
    kind: block.hasAttribute("data-markdown") ? "markdown" : "code",
    source: dedent(codeIn(block, checkTag)),
  }));
}

async function fetchText(src: string): Promise<string> {
  const fail = (what: string): never => {
    throw new Error(`${src} ${what}.`);
  };
  const unreachable = () => fail("could not be fetched. A file on another site needs CORS headers");
  const response = await fetch(src).catch(unreachable);
  if (!response.ok) fail(`could not be fetched: the server answered ${response.status}`);
  const reader = response.body?.getReader();
  // This script stays apart from core, to be small on other people's pages.
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let text = "";
  for (;;) {
    const bytes = (await reader?.read().catch(unreachable))?.value;
    try {
      text += decoder.decode(bytes, { stream: bytes !== undefined });
    } catch {
      fail("is not UTF-8, as when a file is saved as Latin-1. Save it as UTF-8");
    }
    if (bytes === undefined) return text;
    if (text.length > MAX_MEGABYTES * 1e6) {
      reader?.cancel();
      fail(TOO_LARGE);
    }
  }
}

/** Reads what the author wrote. Rejects with a sentence for them. */
export async function readExample(element: HTMLElement): Promise<Example> {
  const src = element.getAttribute("src")?.trim();
  if (src === "") throw new Error("Its src is empty. Give the address of a notebook file.");
  if (src) return { name: src, text: await fetchText(src) };

  const lang = element.getAttribute("lang") ?? "typescript";
  const language = lang.toLowerCase();
  if (language !== "typescript" && language !== "python") {
    throw new Error(`lang="${lang.slice(0, 40)}" is unknown. Write lang="python" or lang="typescript".`);
  }
  if (element.textContent.length > MAX_MEGABYTES * 1e6) throw new Error(`Its code ${TOO_LARGE}.`);
  return { language, cells: cellsIn(element) };
}
