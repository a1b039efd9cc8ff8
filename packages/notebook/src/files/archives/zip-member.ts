import { ByteReader, type ByteSource, DataLossError, newCheckpoints, quoteUpTo } from "@rowsplit/core/internal/streams";
import CRC32 from "crc-32";
import type { ZipMember } from "../schema.ts";

const HEADER_BYTES = 30;
const SIGNATURE = 0x04034b50;
/** Most members are read in one piece, header and all, since each read of a browser's file is slow to start. */
const READ_AHEAD = 2 ** 10;
const SMALL_BYTES = 2 ** 22;
const READERS_KEPT = 16;

type Read = ByteSource["read"];

/** By member, the latest last. Each holds its place in the unpacked data, and so some memory. */
const readers = new Map<ZipMember, Read>();

function damaged(name: string): Error {
  return new DataLossError(
    `${quoteUpTo(200, name)} is damaged in its archive: it does not unpack to what was packed.`,
    {
      code: "archive-damaged",
      file: name,
      fix: "Download or make the archive again.",
    },
  );
}

function packedBytes(archive: ByteSource, name: string, { offset, packedSize }: ZipMember): ByteSource {
  const wanted = HEADER_BYTES + (packedSize <= SMALL_BYTES ? READ_AHEAD + packedSize : 0);
  if (offset + HEADER_BYTES > archive.size) throw damaged(name);
  const head = archive.read(offset, Math.min(wanted, archive.size - offset));
  const header = new DataView(head.buffer, head.byteOffset);
  const start = HEADER_BYTES + header.getUint16(26, true) + header.getUint16(28, true);
  if (header.getUint32(0, true) !== SIGNATURE || offset + start + packedSize > archive.size) throw damaged(name);
  const isHeld = start + packedSize <= head.length;
  return {
    size: packedSize,
    read: (at, length) =>
      isHeld ? head.subarray(start + at, start + at + length) : archive.read(offset + start + at, length),
  };
}

function inflating(packed: ByteSource, name: string, size: number): Read {
  const checkpoints = newCheckpoints();
  let reader: ByteReader | undefined;
  return (offset, length) => {
    if (!reader || offset < reader.offset || offset > reader.offset + reader.available + SMALL_BYTES)
      reader = new ByteReader(packed, "DEFLATE", { offset, checkpoints });
    reader.at += offset - reader.offset;
    // One byte too many shows a member that is larger than it claims.
    if (!reader.has(length) || (offset + length === size && reader.has(length + 1))) throw damaged(name);
    return reader.bytes.subarray(reader.at, reader.at + length);
  };
}

/** A small member is checked before any of it is given out, and a large one once it has been read to its end. */
function readerOf(archive: ByteSource, name: string, size: number, member: ZipMember): Read {
  const packed = packedBytes(archive, name, member);
  if (!member.isDeflated && packed.size !== size) throw damaged(name);
  const unpack = member.isDeflated ? inflating(packed, name, size) : packed.read;
  let [checked, crc] = [0, 0];
  function read(offset: number, length: number): Uint8Array {
    const bytes = unpack(offset, length);
    if (offset <= checked && checked < offset + length)
      [crc, checked] = [CRC32.buf(bytes.subarray(checked - offset), crc), offset + length];
    if (checked === size && crc >>> 0 !== member.crc) throw damaged(name);
    return bytes;
  }
  if (size > SMALL_BYTES) return read;
  const whole = read(0, size);
  return (offset, length) => whole.subarray(offset, offset + length);
}

/** Unpacks only as far as it is read, and from any position. */
export function zipMemberSource(archive: ByteSource, name: string, size: number, member: ZipMember): ByteSource {
  return {
    size,
    read(offset, length) {
      const read = readers.get(member) ?? readerOf(archive, name, size, member);
      readers.delete(member);
      readers.set(member, read);
      if (readers.size > READERS_KEPT) readers.delete(readers.keys().next().value as ZipMember);
      return read(offset, length);
    },
  };
}
