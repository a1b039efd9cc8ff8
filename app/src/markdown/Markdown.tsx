import "./markdown.css";
import { Scroller } from "@rowsplit/pictures";
import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";
import { createElement, Fragment, type ReactNode, useMemo } from "react";
import { Highlighted } from "../editor/Highlighted.tsx";
import { type Fold, groupFolds } from "./folds.ts";

/** Parsing happens on the page's thread, and some inputs take time that grows with the square of their length. */
const MAX_LENGTH = 10_000;
const MAX_EMPHASIS_MARKS = 1000;
const MAX_DEPTH = 32;

const ENTITY = /&#?\w{1,32};/g;
/** The fragments that open something here. Any other, such as a heading's anchor, would only close the notebook. */
const OWN_LINK = /^#(errors$|(lesson|error|lang|code|v\d+)=)/;

/** Markdown as React elements. No HTML string is ever made, so raw HTML stays text and no image is fetched. */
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
    return renderAll(Lexer.lex(source, { gfm: true }), 0);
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

function renderAll(tokens: readonly Token[], depth: number): ReactNode {
  if (depth > MAX_DEPTH) throw new RangeError("Markdown is nested too deeply.");
  const parts = groupFolds(tokens).map((part) =>
    "type" in part ? render(part as MarkedToken, depth + 1) : renderFold(part, depth + 1),
  );
  return createElement(Fragment, null, ...parts);
}

function renderFold({ summary, inside }: Fold, depth: number): ReactNode {
  return (
    <details>
      <summary>{decodeEntities(summary)}</summary>
      {renderAll(inside, depth)}
    </details>
  );
}

const PLAIN_TAGS = {
  paragraph: "p",
  blockquote: "blockquote",
  list_item: "li",
  strong: "strong",
  em: "em",
  del: "del",
};

function render(token: MarkedToken, depth: number): ReactNode {
  switch (token.type) {
    case "paragraph":
    case "blockquote":
    case "list_item":
    case "strong":
    case "em":
    case "del":
      return createElement(PLAIN_TAGS[token.type], null, renderAll(token.tokens, depth));
    case "heading":
      return createElement(`h${token.depth}`, null, renderAll(token.tokens, depth));
    case "list":
      return createElement(
        token.ordered ? "ol" : "ul",
        { start: token.start || undefined },
        renderAll(token.items, depth),
      );
    case "table":
      return renderTable(token, depth);
    case "link":
      return renderLink(token.href, renderAll(token.tokens, depth));
    case "image":
      return renderLink(token.href, `Image: ${token.text || token.href}`);
    case "code":
      return renderCode(token);
    case "codespan":
      return <code>{token.text}</code>;
    case "checkbox":
      return token.checked ? "☑ " : "☐ ";
    case "br":
    case "hr":
      return createElement(token.type);
    case "text":
      return token.tokens ? renderAll(token.tokens, depth) : decodeEntities(token.text);
    case "escape":
      return token.text;
    case "html":
      return token.block ? <p>{token.text}</p> : token.text;
    case "space":
    case "def":
      return null;
  }
}

function renderCode({ text, lang = "" }: Tokens.Code): ReactNode {
  const language = /^(py|python3?)\b/i.test(lang)
    ? "python"
    : /^([jt]s|(java|type)script)\b/i.test(lang) && "typescript";
  return <Scroller as="pre">{language ? <Highlighted source={text} language={language} /> : text}</Scroller>;
}

function renderLink(href: string, content: ReactNode): ReactNode {
  if (OWN_LINK.test(href)) return <a href={decodeEntities(href)}>{content}</a>;
  if (!/^(https?:\/\/|mailto:)/i.test(href)) return content;
  return (
    <a href={decodeEntities(href)} target="_blank" rel="noopener noreferrer">
      {content}
    </a>
  );
}

function renderTable({ header, rows }: Tokens.Table, depth: number): ReactNode {
  const renderRow = (cells: Tokens.TableCell[]) =>
    createElement(
      "tr",
      null,
      ...cells.map(({ header: isHeader, align, tokens }) =>
        createElement(isHeader ? "th" : "td", { style: { textAlign: align ?? "left" } }, renderAll(tokens, depth)),
      ),
    );
  return (
    <table>
      <thead>{renderRow(header)}</thead>
      {createElement("tbody", null, ...rows.map(renderRow))}
    </table>
  );
}

/** The browser's parser knows every entity. It is given nothing but entities, and only once for a text. */
function decodeEntities(text: string): string {
  const entities = text.match(ENTITY);
  if (!entities) return text;
  const { children } = new DOMParser().parseFromString(`<p>${entities.join("<p>")}`, "text/html").body;
  let next = 0;
  return text.replace(ENTITY, (entity) => children[next++].textContent ?? entity);
}
