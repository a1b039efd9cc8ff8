// A record is framed as: its length in 8 bytes, their checksum, the data, and its checksum. All are little-endian.
import { crcOf } from "./crc.ts";

export const HEADER_BYTES = 12;
export const FRAME_BYTES = 16;

/** CRC-32C, rotated and offset as the format prescribes. */
export function checksum(bytes: Uint8Array): number {
  const crc = crcOf(bytes);
  return (((crc >>> 15) | (crc << 17)) + 0xa282ead8) | 0;
}

export function wordAt(bytes: Uint8Array, at: number): number {
  return bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16) | (bytes[at + 3] << 24);
}

function setWord(bytes: Uint8Array, at: number, word: number): void {
  for (let byte = 0; byte < 4; byte++) bytes[at + byte] = word >> (8 * byte);
}

const lengthField = new Uint8Array(8);

/** Whether a length and its right checksum start at `at`. Expects 12 bytes there. */
export function isHeader(bytes: Uint8Array, at: number): boolean {
  // Copying eight bytes costs less than making a view of them.
  for (let i = 0; i < 8; i++) lengthField[i] = bytes[at + i];
  return checksum(lengthField) === wordAt(bytes, at + 8);
}

/** Rounded beyond 2^53. */
export function lengthAt(bytes: Uint8Array, at: number): number {
  return (wordAt(bytes, at) >>> 0) + (wordAt(bytes, at + 4) >>> 0) * 2 ** 32;
}

export function frameOf(data: Uint8Array): Uint8Array<ArrayBuffer> {
  const frame = new Uint8Array(data.length + FRAME_BYTES);
  // A record's length fits one word.
  setWord(lengthField.fill(0), 0, data.length);
  frame.set(lengthField);
  setWord(frame, 8, checksum(lengthField));
  frame.set(data, HEADER_BYTES);
  setWord(frame, HEADER_BYTES + data.length, checksum(data));
  return frame;
}
