/** Whether `bytes` hold `magic` from `offset` on. `magic` has one character for each byte. */
export function startsWith(bytes: Uint8Array, magic: string, offset = 0): boolean {
  for (let at = 0; at < magic.length; at++) if (bytes[offset + at] !== magic.charCodeAt(at)) return false;
  return true;
}

/** One byte for each character, as formats write their tags. */
export const latin1 = (magic: string): Uint8Array => Uint8Array.from(magic, (letter) => letter.charCodeAt(0));

export const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

export function joined(parts: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((size, { length }) => size + length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
