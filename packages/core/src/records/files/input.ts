import { ValueError } from "../../errors/errors.ts";
import { kindOf } from "../../errors/words.ts";
import { type ByteSource, bytesSource } from "../../formats/streams/source.ts";
import type { ByteStrings } from "../../kernels/buffers/byte-strings.ts";
import { textAt } from "../../kernels/strings/text.ts";
import { requireDtype } from "../../ops/checks.ts";
import { toDense } from "../../ops/convert/to-tensor.ts";
import { textScalar } from "../../ops/strings/params.ts";
import type { Param } from "../../values/op.ts";
import { wrongKind } from "../../values/params.ts";
import type { Tensor } from "../../values/tensor.ts";
import { openNamed } from "./disk/named.ts";
import { quotePath } from "./disk/paths.ts";

/** A file's bytes, or its path. */
export type FileInput = Uint8Array | ArrayBuffer | string;

export function asFileInput(value: unknown, name: string): Uint8Array | string {
  if (typeof value === "string" || value instanceof Uint8Array) return value;
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  throw wrongKind(name, "a file's name or bytes", value, "Pass an opened file's name, or a `Uint8Array`.");
}

export function openInput(file: Uint8Array | string): ByteSource {
  return typeof file === "string" ? openNamed(file) : bytesSource(file);
}

/** What a message calls the file. */
export function labelOf(file: object | string): string {
  return typeof file === "string" ? quotePath(file) : "the file";
}

/** One path or several, which may be symbolic. */
export const paths: Param<Tensor> = {
  convert(given, param) {
    const odd = [given].flat().find((item) => /`\w*Path`$/.test(kindOf(item)));
    if (odd !== undefined) {
      const fix = "Convert it with `str(path)`.";
      const problem = `\`${param}\` holds ${kindOf(odd)}, and an op takes only strings.`;
      throw new ValueError(problem, { code: "path-object", path: [param], fix }, { marks: [{ param }] });
    }
    const value = toDense(given, param, { dtype: "string" });
    requireDtype({ param, value }, ["string"]);
    return value;
  },
};

export const pathScalar: Param<Tensor> = {
  convert: (given, param, written) => textScalar.convert(paths.convert(given, param, written), param, written),
};

export function namesIn(tensor: Tensor): string[] {
  const strings = tensor.storage as ByteStrings;
  return Array.from({ length: strings.length }, (_, at) => textAt(strings, at));
}
