import type { ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";

/** One element to a line, so that a change reads as a diff. Icons belong to their library, and are left out. */
export function markupOf(picture: ReactNode): string {
  const markup = renderToStaticMarkup(picture).replace(/<svg[^>]*class="lucide.*?<\/svg>/g, "");
  return `${markup.replace(/><(?!\/)/g, ">\n<")}\n`;
}
