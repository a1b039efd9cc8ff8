// Which of a page's code blocks are marked, and what they hold.
import { codeIn, NOT_CODE } from "../code-text.ts";
import { dedent } from "../dedent.ts";
import type { Language } from "../messages.ts";

export interface Block {
  /** The `<pre>`, or the outermost of the wrappers that its highlighter put around it. */
  element: HTMLElement;
  language: Language;
  source: string;
  /** It shares no variables with the others. */
  isAlone: boolean;
  title?: string;
}

const COMMENT_MARK = /^(#|\/\/) ?rowsplit([ -]alone)?[ \t]*(?:\n|$)/;
const WRAPPER_CLASS = /highlight|code-?block|codehilite|language-|sourceCode/i;
/** A wrapper holds none of these. Notes on the code, which hide inside it, may. */
const PROSE = "p,h1,h2,h3,h4,h5,h6,pre";
const LANGUAGE_CLASS = /(?:^|\s)(?:language|lang|highlight(?:-source)?|sourceCode)[- ]([\w+#]+)/i;
const TITLE = ".filename,[class*=codeBlockTitle]";

function wrappersOf(pre: HTMLElement): HTMLElement[] {
  const around = [pre];
  let length = 1;
  for (let each = pre.parentElement; each?.matches("div,table,tbody,tr,td"); each = each.parentElement) {
    if ([...each.querySelectorAll(PROSE)].some((other) => other !== pre && !other.closest(NOT_CODE))) break;
    around.push(each);
    if (each.nodeName === "DIV" && WRAPPER_CLASS.test(each.className)) length = around.length;
  }
  return around.slice(0, length);
}

/** Undefined for a language that Rowsplit does not run. */
function languageOf(elements: Element[], unnamed: Language): Language | undefined {
  const names = elements.map(
    (each) =>
      each.getAttribute("data-language") ?? each.getAttribute("data-lang") ?? LANGUAGE_CLASS.exec(each.className)?.[1],
  );
  const name = names.find(Boolean) ?? "default";
  if (/^(i?python3?|py3?|pycon)$/i.test(name)) return "python";
  if (/^(ts|typescript|js|javascript)$/i.test(name)) return "typescript";
  return name === "default" ? unnamed : undefined;
}

function readBlock(pre: HTMLElement, selector: string): Block | undefined {
  const code = pre.querySelector("code") ?? pre;
  const isSelected = code.closest(selector) !== null;
  if ((!isSelected && !code.textContent.includes("rowsplit")) || pre.closest(`rowsplit-playground,${NOT_CODE}`)) return;
  const text = dedent(codeIn(code));
  const [mark = "", comment, alone] = COMMENT_MARK.exec(text) ?? [];
  if (!isSelected && !mark) return;
  const wrappers = wrappersOf(pre);
  const language = languageOf([code, ...wrappers], comment === "//" ? "typescript" : "python");
  const element = wrappers[wrappers.length - 1];
  return (
    language && {
      element,
      language,
      source: dedent(text.slice(mark.length)),
      isAlone: Boolean(alone || code.closest(".rowsplit-alone")),
      title: element.querySelector(TITLE)?.textContent,
    }
  );
}

/** The marked blocks, from the top. `selectors` mark more. */
export function findBlocks(root: ParentNode, selectors: readonly string[] = []): Block[] {
  const selector = [".rowsplit", ".rowsplit-alone", ...selectors].join();
  return [...root.querySelectorAll("pre")].flatMap((pre) => readBlock(pre, selector) ?? []);
}
