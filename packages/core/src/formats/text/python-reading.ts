import { encodingOf } from "../../kernels/strings/decode-text.ts";
import { startsWith } from "../bytes.ts";
import type { Code } from "../cell.ts";
import type { OpenedFile } from "../format.ts";
import { SYNTAX } from "../syntax.ts";
import { UTF8_MARK } from "./contents.ts";

/** Python that opens a text as `file`, and runs the statements of `body` on it with the modules of `imports`. */
export function pythonReading(
  { path, head, compression }: OpenedFile,
  imports: readonly string[],
  body: readonly string[],
): Required<Pick<Code, "imports" | "before">> {
  const name = SYNTAX.python.string(path);
  const encoding = encodingOf(head) !== "utf-8" ? "utf-16" : startsWith(head, UTF8_MARK) ? "utf-8-sig" : "utf-8";
  const [start, ...modules] = {
    "": [`open(${name}`],
    GZIP: [`gzip.open(${name}, "rt"`, "gzip"],
    ZLIB: [`io.TextIOWrapper(io.BytesIO(zlib.decompress(tf.io.read_file(${name}).numpy()))`, "io", "zlib"],
  }[compression];
  return {
    imports: [...imports, ...modules].sort(),
    before: [`with ${start}, encoding="${encoding}") as file:`, ...body.map((line) => `    ${line}`)],
  };
}
