import "./markdown.css";
import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";
import { createElement, Fragment, memo, type ReactNode } from "react";

/** Parsing happens on the page's thread, and some inputs take time that grows with the square of their length. */
const MAX_LENGTH = 10_000;
const MAX_DEPTH = 32;

/** Markdown as React elements. No HTML string is ever made, so raw HTML stays text and no image is fetched. */
export const Markdown = memo(function Markdown({ source }: { source: string }) {
  return <div className="markdown">{renderSource(source)}</div>;
});

function renderSource(source: string): ReactNode {
  let reason = `it is longer than ${MAX_LENGTH.toLocaleString("en-US")} characters`;
  try {
    if (source.length <= MAX_LENGTH) return renderAll(Lexer.lex(source, { gfm: true }), 0);
  } catch {
    reason = `it is nested more than ${MAX_DEPTH} levels deep`;
  }
  return (
    <>
      <p className="markdown-note">This text is shown unformatted, because {reason}.</p>
      <pre>{source}</pre>
    </>
  );
}

function renderAll(tokens: readonly Token[], depth: number): ReactNode {
  if (depth > MAX_DEPTH) throw new RangeError("Markdown is nested too deeply.");
  return createElement(Fragment, null, ...tokens.map((token) => render(token as MarkedToken, depth + 1)));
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
      return <pre>{token.text}</pre>;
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

function renderLink(href: string, content: ReactNode): ReactNode {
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

/** The browser's parser knows every entity. It is given nothing but one entity at a time. */
function decodeEntities(text: string): string {
  const decode = (entity: string) => new DOMParser().parseFromString(`<p>${entity}`, "text/html").body.textContent;
  return text.replace(/&#?\w{1,32};/g, (entity) => decode(entity) ?? entity);
}
