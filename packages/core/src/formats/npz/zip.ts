// A zip's members as byte sources. The zip libraries are asynchronous or want the whole file in memory, and ops allow neither.
import { DataLossError } from "../../errors/errors.ts";
import { quote } from "../../errors/words.ts";
import { lossyText } from "../../kernels/strings/decode-text.ts";
import { startsWith, viewOf } from "../bytes.ts";
import { COPY_AGAIN } from "../streams/faults.ts";
import { ByteReader } from "../streams/reader.ts";
import type { ByteSource } from "../streams/source.ts";

export const ZIP_START = "PK\x03\x04";
const [STORED, DEFLATED] = [0, 8];
/** The last record, with the longest comment and zip64's pointer before it. */
const TAIL_BYTES = 20 + 22 + 0xffff;
/** In place of a size or an offset that zip64 gives elsewhere. */
const ELSEWHERE = 0xffffffff;

export interface ZipMember {
  readonly name: string;
  /** Unpacked. */
  readonly size: number;
  readonly checksum: number;
  open(): ByteReader;
}

export function zipDamage(label: string, problem: string): DataLossError {
  return new DataLossError(`Cannot read ${label}: ${problem}.`, { code: "zip-damaged", fix: COPY_AGAIN });
}

export function membersOf(source: ByteSource, label: string): ZipMember[] {
  function part(offset: number, length: number, magic = ""): Uint8Array {
    const bytes = offset >= 0 && offset + length <= source.size ? source.read(offset, length) : null;
    if (bytes !== null && startsWith(bytes, magic)) return bytes;
    throw zipDamage(label, "the list of its members is damaged");
  }
  const wide = (view: DataView, at: number): number => Number(view.getBigUint64(at, true));

  function directory(): { offset: number; end: number } {
    const tail = part(Math.max(0, source.size - TAIL_BYTES), Math.min(source.size, TAIL_BYTES));
    const at = tail.findLastIndex((_, start) => start + 22 <= tail.length && startsWith(tail, "PK\x05\x06", start));
    if (at === -1) throw zipDamage(label, "it is cut short, before the list of its members");
    const view = viewOf(tail);
    const zip64 = startsWith(tail, "PK\x06\x07", at - 20) && viewOf(part(wide(view, at - 12), 56, "PK\x06\x06"));
    const [size, offset] = zip64
      ? [40, 48].map((field) => wide(zip64, field))
      : [12, 16].map((field) => view.getUint32(at + field, true));
    return { offset, end: offset + size };
  }

  /** The size, packed size and offset, with those that zip64's extra field has filled in. */
  function extents(entry: DataView, extra: DataView): number[] {
    let at = 0;
    while (at + 4 <= extra.byteLength && extra.getUint16(at, true) !== 1) at += 4 + extra.getUint16(at + 2, true);
    at -= 4;
    return [24, 20, 42].map((field) => {
      const narrow = entry.getUint32(field, true);
      if (narrow !== ELSEWHERE || at + 16 > extra.byteLength) return narrow;
      at += 8;
      return wide(extra, at);
    });
  }

  const members: ZipMember[] = [];
  for (let { offset: at, end } = directory(); at < end; ) {
    const entry = viewOf(part(at, 46, "PK\x01\x02"));
    const [method, nameBytes, extraBytes, commentBytes] = [10, 28, 30, 32].map((field) => entry.getUint16(field, true));
    const name = lossyText(part(at + 46, nameBytes));
    const [size, packedSize, offset] = extents(entry, viewOf(part(at + 46 + nameBytes, extraBytes)));
    function open(): ByteReader {
      if (method !== STORED && method !== DEFLATED)
        throw zipDamage(label, `${quote(name)} is packed in a way that numpy never writes`);
      const local = viewOf(part(offset, 30, ZIP_START));
      const start = offset + 30 + local.getUint16(26, true) + local.getUint16(28, true);
      const packed: ByteSource = { size: packedSize, read: (from, length) => part(start + from, length) };
      return new ByteReader(packed, method === STORED ? "" : "DEFLATE");
    }
    members.push({ name, size, checksum: entry.getInt32(16, true), open });
    at += 46 + nameBytes + extraBytes + commentBytes;
  }
  return members;
}
