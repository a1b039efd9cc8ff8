import type { blobSource } from "@rowsplit/core/internal";
import { count, list, text } from "@rowsplit/pictures/views";
import * as v from "valibot";

/** A `File`, or its contents where there is no browser. */
export type OpenedFile = { readonly name: string } & (
  | Parameters<typeof blobSource>[0]
  | { readonly bytes: Uint8Array }
);

export const MAX_LISTED_FILES = 100;
export const MAX_PATH_LENGTH = 1024;

/** The files that one cell wrote. */
export const writtenFilesSchema = v.object({
  listed: list(v.object({ name: text(MAX_PATH_LENGTH), size: count }), MAX_LISTED_FILES),
  omitted: count,
});
export type WrittenFiles = v.InferOutput<typeof writtenFilesSchema>;

/** As much as a writer holds, with room for compression that does not pay. */
const MAX_WRITTEN_BYTES = 1.1 * 2 ** 30;

export const fileBytesSchema = v.pipe(
  v.instance(Uint8Array),
  v.check((bytes) => bytes.length <= MAX_WRITTEN_BYTES),
);
