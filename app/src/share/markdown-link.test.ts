import fc from "fast-check";
import { marked } from "marked";
import { expect, test } from "vitest";
import { markdownLink } from "./markdown-link.ts";

const LINK = "https://example.org/tools(2)/#v1=a_b-c&cell=2";

test("a notebook without a title gets words that say what the link is", () => {
  expect(markdownLink(undefined, "https://example.org/#v1=abc")).toBe(
    "[Run this in Rowsplit](https://example.org/#v1=abc)",
  );
});

test("whatever its title, it is one link whose text is that title", () => {
  const pieces = fc.constantFrom(..."[]()<>*_`\\&!#|~$ a", "](https://a.org)", "<b>", "&amp;", "![", "www.a.org");
  const titles = fc.array(pieces, { maxLength: 12 }).map((parts) => `a${parts.join("")}z`.replace(/ +/g, " "));
  const property = fc.property(titles, (title) => {
    const html = marked.parseInline(markdownLink(title, LINK), { async: false });
    const [, href, text] = /^<a href="([^"]*)">([^<]*)<\/a>$/.exec(html) ?? [];
    expect(decodeURI(href).replace("&amp;", "&")).toBe(LINK);
    expect(text).toBe(title.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;"));
  });
  fc.assert(property, { seed: 19, numRuns: 300 });
});
