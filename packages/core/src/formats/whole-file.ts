import { InvalidArgumentError, ResourceExhaustedError } from "../errors/errors.ts";
import { grouped } from "../errors/words.ts";
import type { OpenedFile } from "./format.ts";
import { MAX_WHOLE_FILE_BYTES } from "./limits.ts";

/** For the formats whose readers in TensorFlow and numpy unpack nothing. */
export function refuseCompressed({ compression, label }: OpenedFile): void {
  if (compression === "") return;
  throw new InvalidArgumentError(`Cannot read ${label}: it is compressed with ${compression.toLowerCase()}.`, {
    code: "compressed-file",
    fix: "Unpack it first.",
  });
}

export function wholeFile(file: OpenedFile): Uint8Array {
  refuseCompressed(file);
  const { source, label } = file;
  if (source.size <= MAX_WHOLE_FILE_BYTES) return source.read(0, source.size);
  throw new ResourceExhaustedError(
    `Cannot read ${label} at once: it has ${grouped(source.size)} bytes, and the limit is ${grouped(MAX_WHOLE_FILE_BYTES)}.`,
    { code: "file-too-large", fix: "Save a smaller part of it." },
  );
}
