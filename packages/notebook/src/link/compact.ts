import { base64Decode, base64Encode } from "@bufbuild/protobuf/wire";
import { lossyText } from "@rowsplit/core/internal/text";
import CRC32 from "crc-32";
import { deflateRaw, Z_FINISH, ZStream, zlibInflate, zlibInflateInit2 } from "pako";
import type { OpenedNotebook } from "../document/notebook.ts";
import { isLanguage, type Notebook, type NotebookCell } from "../document/notebook.ts";
import { LINK_LIMITS, MAX_FRAGMENT_LENGTH, MAX_LINK_BYTES, MAX_LINK_CELLS } from "./limits.ts";

// Format version 1 (docs/reference/stored-formats.md). Links live for ever: a change here needs a new version.

const CHECKSUM_BYTES = 4;
/** zlib's window bits for a stream without a header. */
const RAW_DEFLATE = -15;

/** Throws a RangeError for a notebook that `readCompact` would refuse. */
export function writeCompact({ language, cells }: Notebook): string {
  const parts = cells.map(({ kind, source }) => `${kind === "code" ? "c" : "m"}${source.length}\n${source}`);
  const text = new TextEncoder().encode(`${language}\n${parts.join("")}`);
  const tooLarge = new RangeError(`This notebook is too large for a link, which holds up to ${LINK_LIMITS}.`);
  if (text.length > MAX_LINK_BYTES || cells.length > MAX_LINK_CELLS) throw tooLarge;

  const packed = deflateRaw(text);
  const bytes = new Uint8Array(CHECKSUM_BYTES + packed.length);
  new DataView(bytes.buffer).setInt32(0, CRC32.buf(text));
  bytes.set(packed, CHECKSUM_BYTES);
  const payload = base64Encode(bytes, "url");
  if (payload.length > MAX_FRAGMENT_LENGTH) throw tooLarge;
  return payload;
}

export function readCompact(payload: string): OpenedNotebook {
  const tooLarge = { problem: `This link was not opened: it holds more than the limit of ${LINK_LIMITS}.` };
  if (payload.length > MAX_FRAGMENT_LENGTH) return tooLarge;
  const bytes = decodeWhatIsThere(payload);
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

/** Reads up to the first foreign character. A link may be cut anywhere, and one last digit alone holds no byte. */
function decodeWhatIsThere(payload: string): Uint8Array {
  const [digits] = payload.split(/[^\w-]/, 1);
  return base64Decode(digits.length % 4 === 1 ? digits.slice(0, -1) : digits);
}

/** Stops at damage, at the end of the input, or just past the size limit. */
function inflateWhatIsThere(input: Uint8Array): Uint8Array {
  const output = new Uint8Array(MAX_LINK_BYTES + 1);
  const stream = Object.assign(new ZStream(), { input, avail_in: input.length, output, avail_out: output.length });
  zlibInflateInit2(stream, RAW_DEFLATE);
  // The checksum reports any damage; the text before it is still worth showing.
  zlibInflate(stream, Z_FINISH);
  return output.subarray(0, stream.next_out);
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
