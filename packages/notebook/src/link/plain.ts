import { lossyText } from "@rowsplit/core/internal/text";
import type { OpenedNotebook } from "../document/notebook.ts";
import { isLanguage } from "../document/notebook.ts";
import { LINK_LIMITS, MAX_FRAGMENT_LENGTH } from "./limits.ts";

/** Reads the two fields of `#lang=...&code=...`, both still percent-encoded. */
export function readPlain(language: string, code: string): OpenedNotebook {
  if (code.length > MAX_FRAGMENT_LENGTH) {
    return { problem: `This link was not opened: its code is longer than the limit of ${LINK_LIMITS}.` };
  }
  const { source, intact } = percentDecode(code);
  if (!isLanguage(language)) {
    return {
      notebook: { language: "typescript", cells: [{ kind: "code", source }] },
      problem: `This link asks for the unknown language "${language.slice(0, 40)}", so its code is opened as TypeScript.`,
    };
  }
  const notebook = { language, cells: [{ kind: "code" as const, source }] };
  if (intact) return { notebook };
  return {
    notebook,
    problem: "This link is cut off, or its code is not fully percent-encoded. Below is what could be read.",
  };
}

/** A broken escape stays as it was written, so that the text around it survives. */
function percentDecode(code: string): { source: string; intact: boolean } {
  try {
    return { source: decodeURIComponent(code), intact: true };
  } catch {
    const source = code.replace(/(?:%[\da-f]{2})+/gi, (escapes) =>
      lossyText(Uint8Array.from(escapes.slice(1).split("%"), (hex) => Number.parseInt(hex, 16))),
    );
    return { source, intact: false };
  }
}
