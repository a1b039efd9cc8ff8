// This file loads core, so the page imports it only when a file is opened.
import { bytesSource, cellSource, type FormatName, formatOf } from "@rowsplit/core/internal";
import type { Language } from "@rowsplit/notebook";
import { openContents } from "./contents/reader.ts";

export const HEAD_BYTES = 2 ** 16;

/** Tells the format by the first bytes. Rejects if the file cannot be read. */
export async function formatOfFile(file: File): Promise<FormatName> {
  const head = bytesSource(new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer()));
  return formatOf(head, file.name);
}

export const opensAsCell = (format: FormatName): boolean => format === "json" || format === "text";

/** The cell that JSON or text opens as. Without one a file opens in the explorer, which also says what is wrong with it. */
export async function openingCell(file: File, language: Language): Promise<string | undefined> {
  const format = await formatOfFile(file).catch(() => undefined);
  if (format === undefined || !opensAsCell(format)) return undefined;
  const contents = openContents(file);
  const outline = await contents.outline;
  contents.close();
  return "code" in outline ? cellSource(outline.code, file.name, language) : undefined;
}
