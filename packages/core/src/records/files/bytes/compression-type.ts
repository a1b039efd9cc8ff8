import { DataLossError, type ErrorClass, unsupported, ValueError } from "../../../errors/errors.ts";
import { kindOf } from "../../../errors/words.ts";
import type { CompressionType } from "./reader.ts";

const WORDS = { "": "not compressed", GZIP: "compressed with gzip", ZLIB: "compressed with zlib" } as const;
const CHOICES = 'Use "GZIP" or "ZLIB", or leave it out for a plain file.';

export function asCompressionType(value: unknown, Refusal: ErrorClass = ValueError): CompressionType {
  const type = value ?? "";
  if (type === "" || type === "GZIP" || type === "ZLIB") return type;
  if (type === "SNAPPY") throw unsupported("compression", "Snappy compression", CHOICES);
  throw new Refusal(`\`compressionType\` cannot be ${kindOf(value)}.`, {
    code: "unknown-compression",
    path: ["compressionType"],
    fix: CHOICES,
  });
}

export function wrongCompression(file: string, given: CompressionType, found: CompressionType): DataLossError {
  const asked = given === "" ? "no `compressionType` was given" : `\`compressionType\` is "${given}"`;
  return new DataLossError(`Cannot read ${file}: it is ${WORDS[found]}, but ${asked}.`, {
    code: "wrong-compression",
    path: ["compressionType"],
    expected: found,
    actual: given,
    fix: found === "" ? "Leave out `compressionType`." : `Set \`compressionType\` to "${found}".`,
  });
}
