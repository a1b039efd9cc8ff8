import type { blobSource } from "@rowsplit/core/internal";
import { count, list, text } from "@rowsplit/pictures/views";
import * as v from "valibot";

export type BlobLike = Parameters<typeof blobSource>[0];

/** A member of a zip archive. `offset` is that of its header. */
export interface ZipMember {
  readonly offset: number;
  readonly packedSize: number;
  readonly isDeflated: boolean;
  readonly crc: number;
}

/** Where a file lies in an archive. In a tar, that is the offset of its bytes. */
export type Member = { readonly size: number } & ({ readonly zip: ZipMember } | { readonly offset: number });

/**
 * A file by its path from where it was opened: a `File`, part of an archive, or bytes where there is no browser.
 * An empty folder has nothing but a name, which ends with a slash.
 */
export interface OpenedFile<Blob extends BlobLike = BlobLike> {
  readonly name: string;
  readonly blob?: Blob;
  readonly member?: Member;
  readonly bytes?: Uint8Array;
}

export interface OpenOptions {
  /** The path of the file that the notebook came from. Code starts in its folder. */
  readonly home?: string;
  /** Whether the next call brings more of the same files. */
  readonly isPartial?: boolean;
}

export const MAX_LISTED_FILES = 100;
export const MAX_PATH_LENGTH = 1024;

/** The files that one cell wrote. */
export const writtenFilesSchema = v.object({
  listed: list(v.object({ name: text(MAX_PATH_LENGTH), size: count }), MAX_LISTED_FILES),
  omitted: count,
});
export type WrittenFiles = v.InferOutput<typeof writtenFilesSchema>;

export const MAX_NOTES = 8;
export const MAX_NOTE_LENGTH = 1500;

/** What a cell's paths and patterns were taken to mean. */
export const fileNotesSchema = list(text(MAX_NOTE_LENGTH), MAX_NOTES);

/** As much as a writer holds, with room for compression that does not pay. */
const MAX_WRITTEN_BYTES = 1.1 * 2 ** 30;

export const fileBytesSchema = v.pipe(
  v.instance(Uint8Array),
  v.check((bytes) => bytes.length <= MAX_WRITTEN_BYTES),
);

/** A file as the page knows it: one that the user opened, or one that a cell wrote. */
export const fileOriginSchema = v.object({ name: v.string(), isWritten: v.boolean() });
export type FileOrigin = v.InferOutput<typeof fileOriginSchema>;

/** A piece of a download, or null after its last. */
export const pieceSchema = v.nullable(v.union([fileBytesSchema, v.string()]));
