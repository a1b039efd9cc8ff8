import { ResourceExhaustedError, ValueError } from "../../errors/errors.ts";
import { grouped } from "../../errors/words.ts";
import { decodeText, encodingOf } from "../../kernels/strings/decode-text.ts";
import { bytesOf } from "../../kernels/strings/text.ts";
import { startsWith } from "../bytes.ts";
import type { Extent } from "../format.ts";
import { MAX_TEXT_BYTES, TEXT_SAMPLE_BYTES } from "../limits.ts";
import { detectCompression } from "../streams/detect.ts";
import { findingError, packingFinding } from "../streams/faults.ts";
import { ByteReader } from "../streams/reader.ts";
import type { ByteSource } from "../streams/source.ts";
import { CR, LF } from "./lines.ts";

export const UTF8_MARK = "\xef\xbb\xbf";

/** A fault in a text. Lines count from 1, as editors show them; `diagnosis.row` counts from 0. */
export function lineError(
  label: string,
  line: number,
  problem: string,
  facts: { code: string; fix: string; path?: (string | number)[] },
): ValueError {
  return new ValueError(`Cannot read ${label}: on line ${line}, ${problem}.`, { ...facts, row: line - 1 });
}

/** The names under which even an empty file is text. */
export const isTextExtension = (extension: string): boolean =>
  /^(json|jsonl|ndjson|txt|csv|tsv|md|log)$/.test(extension);

function tooLarge(label: string): ResourceExhaustedError {
  return new ResourceExhaustedError(
    `Cannot read ${label} at once: it holds more than the limit of ${grouped(MAX_TEXT_BYTES)} bytes.`,
    {
      code: "text-too-large",
      expected: `at most ${MAX_TEXT_BYTES}`,
      fix: "Split it, or stream its lines with `tf.data.TextLineDataset`.",
    },
  );
}

/** A text file, or the whole lines of a sample of it: unpacked, in UTF-8 and without a byte-order mark. */
export function textPart(source: ByteSource, label: string, extent: Extent): { bytes: Uint8Array; isWhole: boolean } {
  const most = extent === "whole" ? MAX_TEXT_BYTES : TEXT_SAMPLE_BYTES;
  const reader = new ByteReader(source, detectCompression(source));
  for (let wanted = 1; reader.has(wanted); wanted = Math.min(2 * reader.available, most) + 1) {
    if (reader.available <= most) continue;
    if (extent === "whole") throw tooLarge(label);
    const { bytes } = reader;
    const end = bytes.lastIndexOf(LF, most - 2) + 1 || bytes.lastIndexOf(CR, most - 2) + 1 || most;
    return {
      bytes: inUtf8(bytes.subarray(0, encodingOf(bytes) === "utf-8" ? end : end + (end % 2)), label),
      isWhole: false,
    };
  }
  const { bytes, fault } = reader;
  if (fault !== null) {
    const line = bytes.reduce((lines, byte) => lines + Number(byte === LF), 1);
    throw findingError(packingFinding(fault, `line ${line}`), label);
  }
  return { bytes: inUtf8(bytes, label), isWhole: true };
}

export function textContents(source: ByteSource, label: string): Uint8Array {
  return textPart(source, label, "whole").bytes;
}

function inUtf8(bytes: Uint8Array, label: string): Uint8Array {
  if (encodingOf(bytes) !== "utf-8") return bytesOf(decodeText(bytes, label));
  // UTF-16 without its mark would otherwise come out with a zero after every letter.
  if (bytes.length >= 4 && [0, 1].some((at) => bytes[at] === 0 && bytes[at + 2] === 0)) {
    throw lineError(label, 1, "every other byte is 0, as in UTF-16 without a byte-order mark", {
      code: "not-utf8",
      fix: "Save the file as UTF-8.",
    });
  }
  return startsWith(bytes, UTF8_MARK) ? bytes.subarray(UTF8_MARK.length) : bytes;
}

/** The text, with every line ending in LF. */
export function decodeLines(bytes: Uint8Array, label: string): string {
  return decodeText(bytes, label, { encoding: "utf-8" }).replace(/\r\r\n|\r\n?/g, "\n");
}
