import type { Glance } from "@rowsplit/notebook";
import { sizeText } from "../broadcast/words.ts";
import { shapeText } from "../spelling.ts";

export function specText({ summary }: Glance): string {
  // An extension type has no dtype or shape of its own.
  if (summary?.dtype === "" && summary.dims === null) return summary.type;
  return summary ? `${summary.dtype} ${shapeText(summary.dims)}`.trim() : "";
}

/** What stands in for the cells of a value that has none to draw. */
export function glanceLines({ sizes, text, summary }: Glance): string[] {
  if (sizes) return sizes.length === 0 ? ["no axes"] : sizes.map((size, axis) => `axis ${axis}: ${sizeText(size)}`);
  return text !== undefined ? [text] : summary ? ["only a spec, no values"] : [];
}
