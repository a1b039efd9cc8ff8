import { createTarDecoder } from "modern-tar";
import { ArchiveProblem, checkUnpacked, type Listing } from "./listing.ts";

const CHUNK_BYTES = 2 ** 20;
/** A gzip stream cannot be read in pieces, so the browser holds all of it unpacked. */
const MAX_GUNZIPPED_BYTES = 2 ** 31;

export async function gunzip(archive: Blob): Promise<Blob> {
  let [packed, unpacked] = [0, 0];
  const counting = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(chunk, controller) {
      // In small pieces, since each is unpacked whole before anything can object.
      for (let at = 0; at < chunk.length; at += 2 ** 15) controller.enqueue(chunk.subarray(at, at + 2 ** 15));
      packed += chunk.length;
    },
  });
  const reader = archive.stream().pipeThrough(counting).pipeThrough(new DecompressionStream("gzip")).getReader();
  const parts: Blob[] = [];
  let waiting: Uint8Array<ArrayBuffer>[] = [];
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      unpacked += next.value.length;
      checkUnpacked(unpacked, packed);
      if (unpacked > MAX_GUNZIPPED_BYTES)
        throw new ArchiveProblem(
          "it unpacks to more than the limit of 2 GiB. Unpack it yourself, and drop the folder.",
        );
      // The browser may move a `Blob` to its disk.
      if (waiting.push(next.value) < 256) continue;
      parts.push(new Blob(waiting));
      waiting = [];
    }
  } finally {
    reader.cancel().catch(() => {});
  }
  return new Blob([...parts, ...waiting]);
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
