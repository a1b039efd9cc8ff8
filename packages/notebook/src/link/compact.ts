import { lossyText } from "@rowsplit/core/internal/text";
import CRC32 from "crc-32";
import { deflateSync, Inflate } from "fflate";
import type { OpenedNotebook } from "../document/notebook.ts";
import { isLanguage, type Notebook, type NotebookCell } from "../document/notebook.ts";
import { fromBase64Url, toBase64Url } from "./base64url.ts";
import { LINK_LIMITS, MAX_FRAGMENT_LENGTH, MAX_LINK_BYTES, MAX_LINK_CELLS } from "./limits.ts";

// Format version 1, described in docs/links.md. Links live for ever: a change here needs a new version.

const CHECKSUM_BYTES = 4;
/** DEFLATE expands about 1,000 times at most, so a slice overshoots the limit by about 1 MB at most. */
const INFLATE_SLICE = 1024;

/** Throws a RangeError for a notebook that `readCompact` or a browser would refuse. */
export function writeCompact({ language, cells }: Notebook): string {
  const parts = cells.map(({ kind, source }) => `${kind === "code" ? "c" : "m"}${source.length}\n${source}`);
  const text = new TextEncoder().encode(`${language}\n${parts.join("")}`);
  const tooLarge = new RangeError(`This notebook is too large for a link, which holds up to ${LINK_LIMITS}.`);
  if (text.length > MAX_LINK_BYTES || cells.length > MAX_LINK_CELLS) throw tooLarge;

  const packed = deflateSync(text);
  const bytes = new Uint8Array(CHECKSUM_BYTES + packed.length);
  new DataView(bytes.buffer).setInt32(0, CRC32.buf(text));
  bytes.set(packed, CHECKSUM_BYTES);
  const payload = toBase64Url(bytes);
  if (payload.length > MAX_FRAGMENT_LENGTH) throw tooLarge;
  return payload;
}

export function readCompact(payload: string): OpenedNotebook {
  const tooLarge = { problem: `This link was not opened: it holds more than the limit of ${LINK_LIMITS}.` };
  if (payload.length > MAX_FRAGMENT_LENGTH) return tooLarge;
  const bytes = fromBase64Url(payload);
  const text = inflateWhatIsThere(bytes.subarray(CHECKSUM_BYTES));
  if (text.length > MAX_LINK_BYTES) return tooLarge;

  const notebook = parseCells(lossyText(text));
  if (notebook && notebook.cells.length > MAX_LINK_CELLS) return tooLarge;
  if (notebook && new DataView(bytes.buffer).getInt32(0) === CRC32.buf(text)) return { notebook };
  const advice = "Ask the sender for the whole link.";
  return notebook?.cells.some(({ source }) => source)
    ? { notebook, problem: `This link is cut off or damaged. Below is the part that could be read. ${advice}` }
    : { problem: `This link is cut off or damaged, and none of it could be read. ${advice}` };
}

/** Stops at damage, at the end of the input, or just past the size limit. */
function inflateWhatIsThere(packed: Uint8Array): Uint8Array {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const stream = new Inflate((chunk) => {
    chunks.push(chunk);
    size += chunk.length;
  });
  try {
    for (let at = 0; at < packed.length && size <= MAX_LINK_BYTES; at += INFLATE_SLICE) {
      stream.push(packed.subarray(at, at + INFLATE_SLICE));
    }
  } catch {
    // The checksum reports the damage; the chunks before it are still worth showing.
  }
  const text = new Uint8Array(size);
  let filled = 0;
  for (const chunk of chunks) {
    text.set(chunk, filled);
    filled += chunk.length;
  }
  return text;
}

/** Each cell's length comes before its text, so any beginning of the whole is readable. */
function parseCells(text: string): Notebook | undefined {
  const [language] = text.split("\n", 1);
  if (!isLanguage(language)) return undefined;
  const cells: NotebookCell[] = [];
  const header = /([cm])(\d{1,9})\n/y;
  header.lastIndex = language.length + 1;
  for (let match = header.exec(text); match && cells.length <= MAX_LINK_CELLS; match = header.exec(text)) {
    const end = header.lastIndex + Number(match[2]);
    cells.push({ kind: match[1] === "c" ? "code" : "markdown", source: text.slice(header.lastIndex, end) });
    header.lastIndex = end;
  }
  return { language, cells };
}
