import { type ByteSource, blobSource, bytesSource } from "@rowsplit/core/internal/streams";
import { zipMemberSource } from "./archives/zip-member.ts";
import type { OpenedFile } from "./schema.ts";

/** A browser asks the disk even for a file's size, so nothing is asked until code uses the file. */
function lazily(open: () => ByteSource): ByteSource {
  let source: ByteSource | undefined;
  const opened = () => {
    source ??= open();
    return source;
  };
  return {
    get size() {
      return opened().size;
    },
    read: (offset, length) => opened().read(offset, length),
  };
}

export function sourceOf({ name, blob, member, bytes = new Uint8Array(0) }: OpenedFile): ByteSource {
  const whole = blob ? lazily(() => blobSource(blob)) : bytesSource(bytes);
  if (member === undefined) return whole;
  if ("zip" in member) return zipMemberSource(whole, name, member.size, member.zip);
  return { size: member.size, read: (offset, length) => whole.read(member.offset + offset, length) };
}
