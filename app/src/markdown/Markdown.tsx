import "./markdown.css";
import { Scroller } from "@rowsplit/pictures";
import { createElement, Fragment, type ReactNode, useMemo } from "react";
import { Highlighted } from "../editor/Highlighted.tsx";
import { sanitised } from "./sanitise.ts";

/** Parsing happens on the page's thread, and some inputs take time that grows with the square of their length. */
const MAX_LENGTH = 10_000;
const MAX_EMPHASIS_MARKS = 1000;
const MAX_DEPTH = 32;

const ALIGNMENTS = ["left", "center", "right"] as const;
const EMPTY = new Set(["br", "hr"]);
/** React refuses even blank text in these. */
const TABLE_PARTS = new Set(["table", "tbody", "tfoot", "thead", "tr"]);
/** The fragments that open something here. Any other, such as a heading's anchor, would only close the notebook. */
const OWN_LINK = /^#(errors$|(lesson|error|lang|code|v\d+)=)/;

/** Markdown as React elements. They are built anew with only the attributes named here, so no image is fetched. */
export function Markdown({ source }: { source: string }) {
  const content = useMemo(() => renderSource(source), [source]);
  return <div className="markdown">{content}</div>;
}

function renderSource(source: string): ReactNode {
  if (source.length > MAX_LENGTH) {
    return unformatted(source, `is longer than ${MAX_LENGTH.toLocaleString("en-US")} characters`);
  }
  if ((source.match(/[*_~]/g)?.length ?? 0) > MAX_EMPHASIS_MARKS) {
    return unformatted(source, `has more than ${MAX_EMPHASIS_MARKS.toLocaleString("en-US")} of the marks *, _ and ~`);
  }
  try {
    return renderChildren(sanitised(source), 0);
  } catch {
    return unformatted(source, `is nested more than ${MAX_DEPTH} levels deep`);
  }
}

function unformatted(source: string, reason: string): ReactNode {
  return (
    <>
      <p className="markdown-note">This text is shown unformatted, because it {reason}.</p>
      <Scroller as="pre">{source}</Scroller>
    </>
  );
}

function renderChildren(parent: Node, depth: number): ReactNode {
  if (depth > MAX_DEPTH) throw new RangeError("Markdown is nested too deeply.");
  const holdsText = !TABLE_PARTS.has(parent.nodeName.toLowerCase());
  const children = Array.from(parent.childNodes, (node) =>
    node instanceof Element ? render(node, depth + 1) : holdsText ? node.textContent : null,
  );
  return createElement(Fragment, null, ...children);
}

function render(element: Element, depth: number): ReactNode {
  const tag = element.localName;
  const attribute = (name: string) => element.getAttribute(name) ?? undefined;
  if (tag === "pre") return renderCode(element);
  if (tag === "img") return renderImage(element);
  if (tag === "a") return renderLink(attribute("href") ?? "", renderChildren(element, depth));
  const properties = {
    title: attribute("title"),
    colSpan: attribute("colspan"),
    rowSpan: attribute("rowspan"),
    start: attribute("start"),
    open: element.hasAttribute("open") || undefined,
    style: { textAlign: ALIGNMENTS.find((each) => tag !== "table" && each === attribute("align")) },
  };
  return createElement(tag, properties, EMPTY.has(tag) ? undefined : renderChildren(element, depth));
}

function renderCode(block: Element): ReactNode {
  const [text, named] = [block.textContent.replace(/\n$/, ""), block.querySelector("code")?.className ?? ""];
  const language = /^language-(py|python3?)\b/i.test(named)
    ? "python"
    : /^language-([jt]s|(java|type)script)\b/i.test(named) && "typescript";
  return <Scroller as="pre">{language ? <Highlighted source={text} language={language} /> : text}</Scroller>;
}

/** Beside the text of a link, an image is only its icon. */
function renderImage(image: Element): ReactNode {
  const [source, link] = [image.getAttribute("src") ?? "", image.closest("a")];
  if (link?.textContent.trim()) return null;
  const label = `Image: ${image.getAttribute("alt") || (source.startsWith("data:") ? "embedded" : source)}`;
  return link ? label : renderLink(source, label);
}

function renderLink(href: string, content: ReactNode): ReactNode {
  if (OWN_LINK.test(href)) return <a href={href}>{content}</a>;
  if (!/^(https?:\/\/|mailto:)/i.test(href)) return content;
  return (
    <a href={href} target="_blank" rel="noopener noreferrer">
      {content}
    </a>
  );
}
