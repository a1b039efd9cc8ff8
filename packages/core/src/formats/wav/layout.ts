// Where the parts of a WAV file are. It reads what TensorFlow does, and says why it cannot read the rest.
import { count, grouped } from "../../errors/words.ts";
import { viewOf } from "../bytes.ts";
import { type Contents, contentsRefusal } from "../image.ts";

export interface WavLayout {
  readonly channels: number;
  readonly sampleRate: number;
  /** 16-bit samples, with those of all channels side by side. */
  readonly data: Uint8Array;
}

export const CONVERT = "Convert the file to 16-bit PCM, such as with `ffmpeg -i IN -c:a pcm_s16le -bitexact OUT.wav`.";
const FETCH_AGAIN = "Copy or download the file again, or skip such files with `ignoreErrors`.";
/** The only chunks that TensorFlow skips before `fmt `. */
const LEADING = ["JUNK", "bext", "iXML", "qlty", "mext", "levl", "link", "axml"];
const ENCODINGS: Readonly<Record<number, string>> = {
  1: "PCM",
  2: "ADPCM",
  3: "floating-point",
  6: "A-law",
  7: "μ-law",
  17: "ADPCM",
  85: "MP3",
};
const EXTENSIBLE = 0xfffe;

const tagAt = (bytes: Uint8Array, at: number): string => String.fromCharCode(...bytes.subarray(at, at + 4));

export const isWav = (bytes: Uint8Array): boolean => tagAt(bytes, 0) === "RIFF" && tagAt(bytes, 8) === "WAVE";

function refuse(source: Contents, code: string, problem: string, fix: string): never {
  throw contentsRefusal(source, `is a WAV that ${problem}`, { code, fix });
}

function cutShort(source: Contents, where: string): never {
  return refuse(source, "wav-cut-short", `ends after ${count(source.bytes.length, "byte")}, ${where}`, FETCH_AGAIN);
}

function readFormat(source: Contents, at: number, size: number): Omit<WavLayout, "data"> {
  const view = viewOf(source.bytes);
  const [encoding, channels, frameBytes, bits] = [0, 2, 12, 14].map((field) => view.getUint16(at + field, true));
  const [sampleRate, byteRate] = [4, 8].map((field) => view.getUint32(at + field, true));
  const isExtensible = encoding === EXTENSIBLE && size >= 26;
  const held = isExtensible ? view.getUint16(at + 24, true) : encoding;
  if (held !== 1 || bits !== 16) {
    const name = ENCODINGS[held] ?? `format ${held}`;
    refuse(source, "wav-not-pcm16", `holds ${bits}-bit ${name} samples, but TensorFlow reads only 16-bit PCM`, CONVERT);
  }
  if (size !== 16 && size !== 18) {
    const fix = "Write it again with a plain one, as Python's `wave` module does.";
    refuse(source, "wav-extensible", "has an extended header, which TensorFlow does not read", fix);
  }
  if (channels === 0) refuse(source, "wav-bad-header", "says that it has no channels", FETCH_AGAIN);
  if (frameBytes !== 2 * channels || byteRate !== (frameBytes * sampleRate) % 2 ** 32) {
    const declared = `${frameBytes} bytes for a sample and ${grouped(byteRate)} for a second`;
    refuse(
      source,
      "wav-bad-header",
      `declares ${declared}, which does not fit ${count(channels, "channel")} at ${grouped(sampleRate)} Hz`,
      CONVERT,
    );
  }
  return { channels, sampleRate };
}

/** Expects `isWav`. */
export function layoutOf(source: Contents): WavLayout {
  const [{ bytes }, view] = [source, viewOf(source.bytes)];
  let format: Omit<WavLayout, "data"> | undefined;
  let data: Uint8Array | undefined;
  /** A writer adds a byte after a chunk of an odd size, which TensorFlow takes for the start of the next. */
  let oddChunk: string | undefined;
  function lost(otherwise: () => never): never {
    if (oddChunk === undefined) return otherwise();
    return refuse(
      source,
      "wav-odd-chunk",
      `has a chunk ${oddChunk} of an odd size, after which TensorFlow loses its place`,
      CONVERT,
    );
  }
  for (let at = 12; at < bytes.length; ) {
    if (at + 8 > bytes.length) lost(() => cutShort(source, "in the header of a chunk"));
    const [tag, size, start] = [tagAt(bytes, at), view.getUint32(at + 4, true), at + 8];
    if (size >= 2 ** 31)
      lost(() => refuse(source, "wav-unfinished", "was written as a stream, and does not give its length", CONVERT));
    at = start + size;
    if (format === undefined && tag === "fmt ") {
      if (Math.max(at, start + 16) > bytes.length) cutShort(source, "in its header");
      format = readFormat(source, start, size);
    } else if (format === undefined && !LEADING.includes(tag)) {
      lost(() =>
        refuse(
          source,
          "wav-leading-chunk",
          `starts with the chunk ${JSON.stringify(tag)}, where TensorFlow expects "fmt "`,
          CONVERT,
        ),
      );
    } else if (format !== undefined && tag === "data") {
      if (data !== undefined) refuse(source, "wav-bad-header", "has two data chunks", CONVERT);
      // TensorFlow looks for the next chunk straight after the last whole sample.
      at -= size % (2 * format.channels);
      if (at > bytes.length) cutShort(source, `but its header promises ${grouped(at)}`);
      data = bytes.subarray(start, at);
    } else if (size % 2 === 1) oddChunk ??= JSON.stringify(tag);
  }
  if (format === undefined || data === undefined) return lost(() => cutShort(source, "before its samples begin"));
  return { ...format, data };
}
