import { DataLossError, unsupported } from "../../errors/errors.ts";
import { grouped } from "../../errors/words.ts";

/** A file that is read piece by piece, so that it never has to fit in memory. */
export interface ByteSource {
  readonly size: number;
  /** Expects a range within `size`. The caller may keep the result, and never writes to it. */
  read(offset: number, length: number): Uint8Array;
}

/** A `Blob` or a `File`. */
export interface BlobLike {
  readonly size: number;
  readonly name?: string;
  slice(start: number, end: number): BlobLike;
  arrayBuffer(): Promise<ArrayBuffer>;
}

declare const FileReaderSync: (new () => { readAsArrayBuffer(blob: BlobLike): ArrayBuffer }) | undefined;

export function bytesSource(bytes: Uint8Array): ByteSource {
  return { size: bytes.length, read: (offset, length) => bytes.subarray(offset, offset + length) };
}

/** Works only in a browser's worker, the one place where a `Blob` can be read synchronously. */
export function blobSource(blob: BlobLike): ByteSource {
  if (typeof FileReaderSync === "undefined") {
    throw unsupported("blob", "reading a `Blob` outside a browser's worker", "Pass its bytes as a `Uint8Array`.");
  }
  const reader = new FileReaderSync();
  return {
    size: blob.size,
    read(offset, length) {
      try {
        return new Uint8Array(reader.readAsArrayBuffer(blob.slice(offset, offset + length)));
      } catch {
        throw unreadable(offset);
      }
    },
  };
}

export function unreadable(offset: number): DataLossError {
  return new DataLossError(
    `The file cannot be read at byte ${grouped(offset)}: it has changed or gone since it was opened.`,
    {
      code: "file-unreadable",
      fix: "Open it again.",
    },
  );
}
