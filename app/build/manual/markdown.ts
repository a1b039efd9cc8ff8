// The pages are written to be read in the repository. These rules make them fit the site too.
import { posix } from "node:path";
import { slug } from "github-slugger";
import type MarkdownIt from "markdown-it";
import anchor from "markdown-it-anchor";
import type { Page } from "./contents.ts";

/** The same blocks that the tests run: a second word, as in `python fragment`, keeps one as text. */
const LIVE = /^(python|ts)$/;
const APP_FRAGMENT = /^#((lesson|error)=[\w&=-]+|errors)$/;

interface Env {
  current: Page;
}

const relativeTo = ({ url }: Page, target: string) => posix.relative(posix.dirname(`/site/${url}`), `/site/${target}`);

/** Undefined for a file of the repository, which the site does not hold. */
function siteLink(href: string, from: Page, pages: readonly Page[]): string | undefined {
  if (/^([a-z]+:|#)/.test(href)) return href;
  const [path, heading] = href.split(/(?=#)/);
  const page = pages.find(({ source }) => source === posix.join(posix.dirname(from.source), path));
  return page && relativeTo(from, page.url) + (heading ?? "");
}

export function adaptMarkdown(md: MarkdownIt, pages: readonly Page[]): void {
  // As GitHub makes them, so that one link serves both places.
  md.use(anchor, { slugify: slug, level: [2, 3], permalink: anchor.permalink.headerLink() });

  md.core.ruler.push("site-links", ({ tokens, env }) => {
    const inline = tokens.flatMap(({ children }) => children ?? []);
    for (const [at, token] of inline.entries()) {
      if (token.type !== "link_open") continue;
      const href = siteLink(token.attrGet("href") ?? "", (env as Env).current, pages);
      const close = inline.slice(at).find(({ type }) => type === "link_close") ?? token;
      token.attrSet("href", href ?? "");
      token.hidden = close.hidden = href === undefined;
    }
  });

  const { rules } = md.renderer;
  const { fence, code_inline: code } = rules;
  rules.fence = (tokens, at, ...rest) => {
    const live = LIVE.test(tokens[at].info) ? " rowsplit" : "";
    return `<div class="code${live}">${fence?.(tokens, at, ...rest)}</div>\n`;
  };
  rules.code_inline = (tokens, at, options, env: Env, self) => {
    const { content } = tokens[at];
    const html = code?.(tokens, at, options, env, self) ?? "";
    const href = md.utils.escapeHtml(relativeTo(env.current, `../index.html${content}`));
    return APP_FRAGMENT.test(content) ? `<a href="${href}">${html}</a>` : html;
  };
  // A table that is wider than a phone scrolls by itself, and the keyboard must reach it for that.
  rules.table_open = () => '<div class="table" tabindex="0"><table>\n';
  rules.table_close = () => "</table></div>\n";
}
