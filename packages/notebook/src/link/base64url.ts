import { lossyText } from "@rowsplit/core/internal/text";

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

export function toBase64Url(bytes: Uint8Array): string {
  const codes = new Uint8Array(Math.ceil((bytes.length * 4) / 3));
  for (let i = 0; i < codes.length; i++) {
    const at = (i * 6) >> 3;
    const pair = (bytes[at] << 8) | (bytes[at + 1] ?? 0);
    codes[i] = DIGITS.charCodeAt((pair >> (10 - ((i * 6) & 7))) & 63);
  }
  return lossyText(codes);
}

/** Reads up to the first foreign character. Unlike `atob`, it takes text that was cut at any length. */
export function fromBase64Url(text: string): Uint8Array {
  const foreign = text.search(/[^\w-]/);
  const bytes = new Uint8Array(((foreign === -1 ? text.length : foreign) * 3) >> 2);
  for (let i = 0; i < bytes.length; i++) {
    const at = Math.floor((i * 8) / 6);
    const pair = (DIGITS.indexOf(text[at]) << 6) | DIGITS.indexOf(text[at + 1]);
    bytes[i] = pair >> (4 - ((i * 8) % 6));
  }
  return bytes;
}
