export const VARINT = 0;
export const FIXED64 = 1;
export const DELIMITED = 2;
export const FIXED32 = 5;
const LONGEST_VARINT = 10;

/** Where the varint at `at` ends, or -1 if it runs past `limit` or past ten bytes. */
export function varintEnd(bytes: Uint8Array, at: number, limit: number): number {
  const stop = Math.min(limit, at + LONGEST_VARINT);
  for (let next = at; next < stop; next++) if (bytes[next] < 0x80) return next + 1;
  return -1;
}

/** A varint as a number, exact up to 2^53. */
function varintNumber(bytes: Uint8Array, start: number, end: number): number {
  let value = 0;
  for (let at = end - 1; at >= start; at--) value = value * 128 + (bytes[at] & 0x7f);
  return value;
}

// Writers lay out nearly all of an Example as delimited fields in a known order, which these read without a cursor.

/** Where the delimited field with this number that starts at `at` ends. -1 if there is none, or its length takes over four bytes. */
export function fieldEnd(bytes: Uint8Array, at: number, limit: number, number: number): number {
  if (limit - at < 2 || bytes[at] !== ((number << 3) | DELIMITED)) return -1;
  let next = at + 1;
  let byte = bytes[next++];
  let length = byte & 0x7f;
  for (let shift = 7; byte >= 0x80; shift += 7) {
    if (shift === 28 || next === limit) return -1;
    byte = bytes[next++];
    length |= (byte & 0x7f) << shift;
  }
  return length <= limit - next ? next + length : -1;
}

/** Expects a field that `fieldEnd` accepts. */
export function payloadStart(bytes: Uint8Array, at: number): number {
  let next = at + 2;
  while (bytes[next - 1] >= 0x80) next++;
  return next;
}

/** Where the payload starts, if the range holds nothing but one delimited field with this number; otherwise -1. */
export function solePayload(bytes: Uint8Array, start: number, end: number, number: number): number {
  const length = end - start - 2;
  if (length >= 0x80) return fieldEnd(bytes, start, end, number) === end ? payloadStart(bytes, start) : -1;
  return length >= 0 && bytes[start] === number * 8 + DELIMITED && bytes[start + 1] === length ? start + 2 : -1;
}

/** Steps through the fields of one protobuf message without allocating. Groups count as damage. */
export class FieldCursor {
  number = 0;
  wireType = 0;
  /** The field spans `tagStart` to `end`: its tag, then from `tagEnd` any length, then from `start` its payload. */
  tagStart = 0;
  tagEnd = 0;
  start = 0;
  end = 0;
  /** Whether `next` stopped at `tagStart` because no whole field begins there. */
  damaged = false;
  #bytes: Uint8Array = new Uint8Array(0);
  #limit = 0;

  open(bytes: Uint8Array, start: number, end: number): this {
    this.#bytes = bytes;
    this.#limit = end;
    this.end = start;
    this.damaged = false;
    return this;
  }

  next(): boolean {
    const bytes = this.#bytes;
    const at = this.end;
    if (at >= this.#limit) return false;
    this.tagStart = at;
    const tag = bytes[at];
    const end = at + 2 + bytes[at + 1];
    // Nearly every field of an Example has a one-byte tag and a one-byte length.
    if ((tag & 0x87) !== DELIMITED || tag < 8 || end > this.#limit || !(bytes[at + 1] < 0x80))
      return this.#nextOfAnyForm();
    this.number = tag >> 3;
    this.wireType = DELIMITED;
    this.tagEnd = at + 1;
    this.start = at + 2;
    this.end = end;
    return true;
  }

  /** Whether the field has this number and holds a message, a string or packed numbers. */
  is(number: number): boolean {
    return this.number === number && this.wireType === DELIMITED;
  }

  #nextOfAnyForm(): boolean {
    const bytes = this.#bytes;
    const tagEnd = varintEnd(bytes, this.tagStart, this.#limit);
    const tag = varintNumber(bytes, this.tagStart, tagEnd);
    this.number = tag >>> 3;
    this.wireType = tag & 7;
    this.tagEnd = tagEnd;
    this.start = tagEnd;
    const end = tag < 8 || tag >= 2 ** 32 ? -1 : this.#payloadEnd();
    this.damaged = end === -1 || end > this.#limit;
    if (!this.damaged) this.end = end;
    return !this.damaged;
  }

  #payloadEnd(): number {
    if (this.wireType === FIXED32) return this.start + 4;
    if (this.wireType === FIXED64) return this.start + 8;
    if (this.wireType !== VARINT && this.wireType !== DELIMITED) return -1;
    const end = varintEnd(this.#bytes, this.start, this.#limit);
    if (this.wireType === VARINT || end === -1) return end;
    this.start = end;
    return end + varintNumber(this.#bytes, this.tagEnd, end);
  }
}

/**
 * Writes the varints between `start` and `end` as low and high words, from value `at` on. Returns the next `at`, or -1
 * if one is cut short or too long. Expects room for them all, filled with zeros.
 */
export function readVarints(bytes: Uint8Array, start: number, end: number, words: Int32Array, at: number): number {
  if (end > start && bytes[end - 1] >= 0x80) return -1;
  let word = 2 * at;
  for (let from = start; from < end; word = (word + 2) | 0) {
    const first = bytes[from];
    if (first < 0x80) {
      words[word] = first;
      from = (from + 1) | 0;
      continue;
    }
    let byte = bytes[(from + 1) | 0];
    let low = (first & 0x7f) | ((byte & 0x7f) << 7);
    from = (from + 2) | 0;
    for (let shift = 14; byte >= 0x80; shift += 7) {
      if (shift === 7 * LONGEST_VARINT) return -1;
      byte = bytes[from++];
      const bits = byte & 0x7f;
      if (shift < 32) low |= bits << shift;
      if (shift >= 28) words[word + 1] |= shift === 28 ? bits >> 4 : bits << (shift - 32);
    }
    words[word] = low;
  }
  return word >> 1;
}

/** Writes floats as their bits, which keeps every NaN as it is. Returns the next `at`, or -1 if one is cut short. */
export function readFloatBits(bytes: Uint8Array, start: number, end: number, bits: Int32Array, at: number): number {
  if ((end - start) & 3) return -1;
  let next = at;
  for (let from = start; from < end; from += 4) {
    bits[next++] = bytes[from] | (bytes[from + 1] << 8) | (bytes[from + 2] << 16) | (bytes[from + 3] << 24);
  }
  return next;
}

/** How many varints fill the range, or -1 if one is cut short or too long. */
export function countVarints(bytes: Uint8Array, start: number, end: number): number {
  let count = 0;
  let run = 0;
  for (let at = start; at < end; at++) {
    if (bytes[at] < 0x80) {
      count++;
      run = 0;
    } else if (++run === LONGEST_VARINT) return -1;
  }
  return run === 0 ? count : -1;
}
