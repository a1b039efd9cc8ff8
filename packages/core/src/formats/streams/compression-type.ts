import { DataLossError, type ErrorClass, unsupported, ValueError } from "../../errors/errors.ts";
import { kindOf } from "../../errors/words.ts";
import { detectCompression } from "./detect.ts";
import type { CompressionType } from "./reader.ts";
import type { ByteSource } from "./source.ts";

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

/** Refuses a file that is compressed in another way than the caller says. */
export function checkCompression(
  source: ByteSource,
  given: CompressionType,
  file: string,
  Refusal: ErrorClass = DataLossError,
): void {
  const found = source.size === 0 ? given : detectCompression(source);
  if (found === given) return;
  const asked = given === "" ? "no `compressionType` was given" : `\`compressionType\` is "${given}"`;
  throw new Refusal(`Cannot read ${file}: it is ${WORDS[found]}, but ${asked}.`, {
    code: "wrong-compression",
    path: ["compressionType"],
    expected: found,
    actual: given,
    fix: found === "" ? "Leave out `compressionType`." : `Set \`compressionType\` to "${found}".`,
  });
}
