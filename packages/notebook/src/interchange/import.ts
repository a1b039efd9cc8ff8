import { decodeText, encodingOf, lossyText, UndecodableText } from "@rowsplit/core/internal/text";
import type { Notebook } from "../document/notebook.ts";
import { LINK_LIMITS, MAX_LINK_BYTES, MAX_LINK_CELLS } from "../link/limits.ts";
import { readIpynb } from "./ipynb.ts";
import { type Reading, Unreadable } from "./parts.ts";
import { declaredEncoding, readScript } from "./script.ts";

/** Far more than a notebook's text may be, since most of a Jupyter file is the images among its outputs. */
export const MAX_IMPORT_BYTES = 50_000_000;

export type Imported = { ok: true; notebook: Notebook; notes: string[] } | { ok: false; problem: string };

export function isPythonFileName(name: string): boolean {
  return /\.(ipynb|py)$/i.test(name);
}

function decode(name: string, bytes: Uint8Array, isScript: boolean): string {
  const mayDeclare = isScript && encodingOf(bytes) === "utf-8";
  const encoding = mayDeclare ? declaredEncoding(lossyText(bytes.subarray(0, 400))) : undefined;
  const text = decodeText(bytes, name, { encoding });
  if (!text.includes("\0")) return text;
  throw new Unreadable("it has zero bytes, so it cannot be read as UTF-8 text. Save it as UTF-8.");
}

function checkSize(cells: number, text: string): void {
  if (cells <= MAX_LINK_CELLS && new TextEncoder().encode(text).length <= MAX_LINK_BYTES) return;
  const found = cells > MAX_LINK_CELLS ? `${cells} cells` : "too much text";
  throw new Unreadable(`it has ${found}, and a notebook holds at most ${LINK_LIMITS}. Split it into smaller files.`);
}

function read(name: string, bytes: Uint8Array): Reading {
  const isScript = /\.py$/i.test(name);
  if (bytes.length > MAX_IMPORT_BYTES) {
    const cure = isScript ? "Split it into smaller files." : "Clear its outputs in Jupyter, and save it again.";
    throw new Unreadable(`it is larger than ${MAX_IMPORT_BYTES / 1e6} MB. ${cure}`);
  }
  const text = decode(name, bytes, isScript);
  if (text.trim() === "") throw new Unreadable("it is empty.");
  if (isScript) checkSize(1, text);
  const reading = isScript ? readScript(text) : readIpynb(text);
  checkSize(reading.cells.length, reading.cells.map(({ source }) => source).join(""));
  return reading;
}

/** Reads a `.py` or an `.ipynb` file, by the end of its name. */
export function importNotebook(name: string, bytes: Uint8Array): Imported {
  try {
    const { cells, notes } = read(name, bytes);
    const shown: Notebook["cells"] = cells.length > 0 ? cells : [{ kind: "code", source: "" }];
    return { ok: true, notebook: { language: "python", cells: shown }, notes };
  } catch (error) {
    if (error instanceof Unreadable) return { ok: false, problem: `Cannot open ${name}: ${error.message}` };
    if (error instanceof UndecodableText) return { ok: false, problem: error.message };
    throw error;
  }
}
