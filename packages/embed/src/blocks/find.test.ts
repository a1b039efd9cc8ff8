// Each sample has the shape that a generator writes, with less highlighting.
import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { findBlocks } from "./find.ts";

const SOURCE = "if a < b:\n\n    c";
const CODE = '<span class="k">if</span> a &lt; b:\n\n    c\n';
const LINES = ['<span class="k">if</span> a &lt; b:', "", "    c"];
const lines = (write: (line: string, number: number) => string) =>
  LINES.map((line, at) => write(line, at + 1)).join("");

function found(html: string, selectors?: string[]) {
  const { document } = parseHTML(`<html><body><div class="document"><p>Prose</p>${html}</div></body></html>`);
  return findBlocks(document, selectors).map(({ element, ...block }) => ({
    ...block,
    isWhole: element.id === "whole",
  }));
}

test.each([
  ["plain Markdown", `<pre id="whole" class="rowsplit"><code class="language-python">${CODE}</code></pre>`],
  [
    "Sphinx, with a copy button",
    `<div id="whole" class="rowsplit highlight-python notranslate"><div class="highlight"><pre><span></span>${CODE}</pre>
    <button class="copybtn">Copy</button></div></div>`,
  ],
  [
    "Sphinx, with a caption, line numbers and its default language",
    `<div class="literal-block-wrapper docutils container"><div class="code-block-caption"><span>a.py</span></div>
    <div id="whole" class="rowsplit highlight-default"><div class="highlight"><pre>${lines((line, n) => `<span class="hll"><span class="linenos">${n}</span>${line}\n</span>`)}</pre></div></div></div>`,
  ],
  [
    "Material for MkDocs, with line numbers, a title and a note",
    `<div id="whole" class="language-python rowsplit highlight"><table class="highlighttable"><tbody>
    <tr><th class="filename"><span class="filename">a.py</span></th></tr>
    <tr><td class="linenos"><div class="linenodiv"><pre>1\n2\n3</pre></div></td>
    <td class="code"><div><pre><nav><button>Copy</button></nav><code>${CODE}<aside class="md-annotation"><p>Note</p></aside></code></pre></div></td></tr>
    </tbody></table></div>`,
    "a.py",
  ],
  [
    "Docusaurus, with a title",
    `<div class="rowsplit"><div id="whole" class="language-python codeBlockContainer_x theme-code-block"><div class="codeBlockTitle_x">a.py</div>
    <div class="codeBlockContent_x"><pre class="prism-code language-python"><code>${lines((line) => `<div class="token-line"><span class="codeLineNumber_x"></span>${line}<br></div>`)}</code></pre>
    <div class="buttonGroup_x"><button></button></div></div></div></div>`,
    "a.py",
  ],
  [
    "a highlighter that writes no line breaks",
    `<pre id="whole" data-language="py"><code><div># rowsplit</div>${lines((line) => `<div><mark>${line}</mark></div>`)}</code></pre>`,
  ],
])("a block from %s is read whole", (_, html, title = undefined) => {
  expect(found(html)).toEqual([{ language: "python", source: SOURCE, isAlone: false, title, isWhole: true }]);
});

test.each([
  ["<pre># rowsplit\nx</pre>", { language: "python", source: "x", isAlone: false }],
  ["<pre>// rowsplit alone\nx</pre>", { language: "typescript", source: "x", isAlone: true }],
  ['<pre class="rowsplit-alone"><code class="lang-js">x</code></pre>', { language: "typescript", isAlone: true }],
  ['<pre class="rowsplit sourceCode pycon">x</pre>', { language: "python" }],
])("%s is marked", (html, block) => {
  expect(found(html)).toMatchObject([block]);
});

test.each([
  '<pre><code class="language-python">import rowsplit</code></pre>',
  "<pre># rowsplit check train.py</pre>",
  '<div class="rowsplit"><pre><code class="language-sh">pip install x</code></pre></div>',
  '<rowsplit-playground class="rowsplit"><pre>x</pre></rowsplit-playground>',
])("%s is left alone", (html) => {
  expect(found(html)).toEqual([]);
});

test("a selector marks blocks that have no mark of their own", () => {
  const html = '<pre><code class="language-ts">a</code></pre><pre><code class="language-python">b</code></pre>';
  expect(found(html, [".language-python"])).toMatchObject([{ source: "b" }]);
});

test("a wrapper that also holds prose is no part of the block", () => {
  expect(found('<div class="highlight rowsplit"><p>Look:</p><pre id="whole">x</pre></div>')[0].isWhole).toBe(true);
});
