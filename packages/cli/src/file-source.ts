import { closeSync, fstatSync, openSync, readFileSync, readSync } from "node:fs";
import { type ByteSource, bytesSource, unreadable } from "@rowsplit/core/internal";

function descriptorSource(descriptor: number, size: number): ByteSource {
  return {
    size,
    read(offset, length) {
      const bytes = new Uint8Array(length);
      for (let filled = 0; filled < length; ) {
        const got = readSync(descriptor, bytes, filled, length - filled, offset + filled);
        if (got === 0) throw unreadable(offset + filled);
        filled += got;
      }
      return bytes;
    },
  };
}

/** The source is valid only while `use` runs. A pipe cannot be read twice, so it is held in memory. */
export function withFile<Result>(path: string, use: (source: ByteSource) => Result): Result {
  const descriptor = openSync(path, "r");
  try {
    const stats = fstatSync(descriptor);
    const streamed = stats.isFIFO() || stats.isSocket() || stats.isDirectory();
    return use(
      streamed ? bytesSource(new Uint8Array(readFileSync(descriptor))) : descriptorSource(descriptor, stats.size),
    );
  } finally {
    closeSync(descriptor);
  }
}
