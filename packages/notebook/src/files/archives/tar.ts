import { createTarDecoder } from "modern-tar";
import { Inflate } from "pako";
import { ArchiveProblem, checkUnpacked, type Listing } from "./listing.ts";

const CHUNK_BYTES = 2 ** 20;
/** A gzip stream cannot be read in pieces, so the browser holds all of it unpacked. */
const MAX_GUNZIPPED_BYTES = 2 ** 31;

/** Not by `DecompressionStream`, which in browsers refuses a gzip of several members, or one that is padded. */
export async function gunzip(archive: Blob): Promise<Blob> {
  const [inflate, parts] = [new Inflate({ chunkSize: 2 ** 22 }), [] as Blob[]];
  let [packed, unpacked] = [0, 0];
  inflate.onData = (chunk) => {
    unpacked += chunk.length;
    checkUnpacked(unpacked, packed);
    if (unpacked > MAX_GUNZIPPED_BYTES)
      throw new ArchiveProblem("it unpacks to more than the limit of 2 GiB. Unpack it yourself, and drop the folder.");
    // The browser may move a `Blob` to its disk.
    parts.push(new Blob([chunk as Uint8Array<ArrayBuffer>]));
  };
  while (packed < archive.size && !inflate.ended) {
    const chunk = new Uint8Array(await archive.slice(packed, packed + CHUNK_BYTES).arrayBuffer());
    packed += chunk.length;
    inflate.push(chunk, packed === archive.size);
  }
  if (inflate.err || !inflate.ended) throw new Error(inflate.msg);
  return new Blob(parts);
}

/** A tar has no directory, so this goes from header to header. */
export async function listTar(archive: Blob, listing: Listing): Promise<void> {
  // The decoder gives a member as views of the chunks that it was given, which tells where the member lies.
  const positions = new WeakMap<ArrayBufferLike, number>();
  const blank = new Uint8Array(CHUNK_BYTES);
  let [position, memberEnd] = [0, 0];
  const chunks = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const start = position;
      if (start >= archive.size) return controller.close();
      position += CHUNK_BYTES;
      if (position <= Math.min(memberEnd, archive.size)) return controller.enqueue(blank);
      const buffer = await archive.slice(start, position).arrayBuffer();
      positions.set(buffer, start);
      controller.enqueue(new Uint8Array(buffer));
    },
  });
  const entries = chunks.pipeThrough(createTarDecoder({ strict: true })).getReader();
  try {
    for (let next = await entries.read(); !next.done; next = await entries.read()) {
      const { name, type, size, linkname = "", pax = {} } = next.value.header;
      const body = next.value.body.getReader();
      if (Object.keys(pax).some((key) => key.startsWith("GNU.sparse")))
        throw new ArchiveProblem("it holds sparse files. Unpack it yourself, and drop the folder.");
      if (type === "directory" || name.endsWith("/")) listing.add(name);
      else if (type === "link") listing.addLink(name, linkname);
      else if (type !== "file") listing.skip(name);
      else {
        const { value: first } = await body.read();
        const offset = first ? (positions.get(first.buffer) ?? Number.NaN) + first.byteOffset : 0;
        if (!(offset + size <= archive.size)) throw new Error("It is cut short");
        listing.add(name, { offset, size });
        memberEnd = offset + size;
      }
      await body.cancel();
    }
  } finally {
    entries.cancel().catch(() => {});
  }
}
