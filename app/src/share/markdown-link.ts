const UNTITLED = "Run this in Rowsplit";

const entity = (character: string) => `&#${character.charCodeAt(0)};`;
const percent = (character: string) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;

/** Every Markdown takes a backslash before the first few characters. The others need an entity in some. */
export function markdownLink(title: string | undefined, link: string): string {
  const text = (title?.replace(/\s+/g, " ").trim() || UNTITLED)
    .replace(/[&<>~|${]/g, entity)
    .replace(/[\\`*_[\]]/g, "\\$&");
  return `[${text}](${link.replace(/[()<> |\\]/g, percent)})`;
}
