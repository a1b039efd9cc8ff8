// The one place where bytes become text.
import { ValueError } from "../../errors/errors.ts";

const strict = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
const lenient = new TextDecoder("utf-8", { ignoreBOM: true });

/** Null unless the bytes are UTF-8. */
export function textOrNull(bytes: Uint8Array): string | null {
  try {
    return strict.decode(bytes);
  } catch {
    return null;
  }
}

/** With U+FFFD for whatever does not decode. It is for showing and for recognising, and never for what is kept. */
export function lossyText(bytes: Uint8Array, encoding = "utf-8"): string {
  return (encoding === "utf-8" ? lenient : new TextDecoder(encoding)).decode(bytes);
}

/** The encoding that a byte-order mark announces, and otherwise UTF-8. */
export function encodingOf([first, second]: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
}

export class UndecodableText extends ValueError {}

export interface DecodeOptions {
  /** That of the byte-order mark unless given. */
  readonly encoding?: string;
  readonly keepsMark?: boolean;
  /** The line of the file on which the bytes start, counted from 1. Null if it is not known. */
  readonly line?: number | null;
  readonly fix?: string;
}

/** Python's name for an encoding, as the web's standard spells it. */
function labelOf(encoding: string): string {
  return encoding
    .toLowerCase()
    .replaceAll("_", "-")
    .replace(/^latin-/, "latin")
    .replace(/^utf-?8.*/, "utf-8");
}

/** A file's text. `label` names the file in a refusal. */
export function decodeText(bytes: Uint8Array, label: string, options: DecodeOptions = {}): string {
  const encoding = labelOf(options.encoding ?? encodingOf(bytes));
  const { keepsMark = false, line: first = 1, fix = "Save it as UTF-8." } = options;
  try {
    if (encoding === "utf-8" && keepsMark) return strict.decode(bytes);
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: keepsMark }).decode(bytes);
  } catch (error) {
    const facts = { code: "not-utf8", fix };
    if (error instanceof RangeError)
      throw new UndecodableText(`Cannot read ${label}: ${encoding} is no encoding.`, facts);
    const line =
      (first ?? 1) +
      (lossyText(bytes, encoding)
        .split("\ufffd", 1)[0]
        .match(/\r*\n|\r/g)?.length ?? 0);
    const cause = encoding === "utf-8" ? "are not UTF-8, as in a file saved as Latin-1" : `are not ${encoding}`;
    if (first === null) throw new UndecodableText(`Cannot read ${label}: some bytes ${cause}.`, facts);
    throw new UndecodableText(`Cannot read ${label}: on line ${line}, some bytes ${cause}.`, {
      ...facts,
      row: line - 1,
    });
  }
}
