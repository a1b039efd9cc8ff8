import { type Notebook, type NotebookCell, titleOf, writeFragment } from "@rowsplit/notebook";

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", '"': "&quot;" };

function escaped(text: string, special: RegExp): string {
  return text.replace(special, (character) => ENTITIES[character] ?? `&#${character.charCodeAt(0)};`);
}

function attribute(text: string): string {
  return escaped(text, /[&<"{]/g);
}

/**
 * Snippets are also pasted into Markdown, where a blank line would end the HTML, and into templates, where `{{`,
 * `{%` and `{#` are code. So those are written as entities too.
 */
function block({ kind, source }: NotebookCell): string {
  const text = escaped(source.trimEnd(), /[&<]|\{(?=[{%#])|(?<=^|\n)([ \t](?=[ \t]*\n)|\n)/g);
  return kind === "code" ? `<pre><code>${text}</code></pre>` : `<pre data-markdown>${text}</pre>`;
}

/** `base` is the folder of a hosted Rowsplit, with its last slash. */
export function elementSnippet({ language, cells }: Notebook, base: string): string {
  return [
    `<script defer src="${attribute(base)}embed.js"></script>`,
    `<rowsplit-playground lang="${language}">`,
    ...cells.map(block),
    "</rowsplit-playground>",
  ].join("\n");
}

/** Throws a RangeError if the notebook is too large for a link. */
export function iframeSnippet(notebook: Notebook, base: string, height: number): string {
  const src = `${base}embed.html${writeFragment(notebook)}`;
  const title = titleOf(notebook.cells) ?? "Live Rowsplit example";
  return `<iframe src="${attribute(src)}" title="${attribute(title)}" width="100%" height="${height}" loading="lazy" allow="clipboard-write" style="border: 0; border-radius: 10px"></iframe>`;
}
