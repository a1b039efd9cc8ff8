import { InvalidArgumentError, PermissionDeniedError } from "../../../errors/errors.ts";
import { checkSize } from "../../../errors/limits.ts";
import { quote } from "../../../errors/words.ts";
import { MAX_WHOLE_FILE_BYTES } from "../../../formats/limits.ts";
import { ByteReader } from "../../../formats/streams/reader.ts";
import { findLineEnd, withoutReturns } from "../../../formats/text/lines.ts";
import { decodeText } from "../../../kernels/strings/decode-text.ts";
import { bytesOf } from "../../../kernels/strings/text.ts";
import { checkOptions } from "../../../values/options.ts";
import * as p from "../../../values/params.ts";
import { FileWriter } from "./file-writer.ts";
import { openNamed } from "./named.ts";
import { existing, quotePath } from "./paths.ts";

type Mode = `${"r" | "w" | "a"}${"" | "b" | "+" | "b+" | "+b"}`;
type Contents<M> = M extends `${string}b${string}` ? Uint8Array : string;

/**
 * A file that is read or written piece by piece: as text, or with `b` in its mode as bytes. As in TensorFlow, it is
 * opened when it is first used, and what is written is complete only after `flush` or `close`.
 * @example
 * const file = new tf.io.gfile.GFile("notes.txt", { mode: "w" });
 * file.write("one\ntwo\n");
 * file.close();
 */
export class GFile<M extends Mode = "r"> {
  readonly name: string;
  readonly mode: string;
  #reader: ByteReader | null = null;
  #writer: FileWriter | null = null;

  constructor(name: string, options: { mode?: M } = {}) {
    checkOptions("GFile", options, ["mode"]);
    this.name = p.text.convert(name, "name", {});
    this.mode = p.text.convert(options.mode ?? "r", "mode", {});
    if (/^[rwa]\+?$/.test(this.mode.replaceAll("b", ""))) return;
    throw new InvalidArgumentError(`\`mode\` cannot be ${quote(this.mode.replaceAll("b", ""))}.`, {
      code: "unknown-choice",
      path: ["mode"],
      fix: 'Use "r", "w" or "a". Add "b" for bytes, and nothing for text.',
    });
  }

  /** The next `n` bytes, or all that are left. */
  read(n = -1): Contents<M> {
    const reader = this.#reading();
    const left = Math.max(0, this.size() - reader.offset);
    const length = checkSize(n < 0 ? left : Math.min(n, left), "bytes of one file in memory", MAX_WHOLE_FILE_BYTES);
    reader.has(length);
    const bytes = reader.bytes.slice(reader.at, reader.at + length);
    reader.at += bytes.length;
    return this.#asContents(bytes);
  }

  /** The next line with its newline and without carriage returns. It is empty at the end. */
  readline(): Contents<M> {
    const reader = this.#reading();
    const end = findLineEnd(reader);
    const line = reader.bytes.slice(reader.at, end === -1 ? undefined : end + 1);
    reader.at += line.length;
    return this.#asContents(withoutReturns(line));
  }

  /** All the lines that are left. */
  readlines(): Contents<M>[] {
    return [...this];
  }

  *[Symbol.iterator](): Generator<Contents<M>> {
    for (let line = this.readline(); line.length > 0; line = this.readline()) yield line;
  }

  /** Moves the place of reading: from the start, or with a `whence` of 1 from here, and of 2 from the end. */
  seek(offset: number, options: { whence?: 0 | 1 | 2 } = {}): void {
    checkOptions("GFile.seek", options, ["whence"]);
    const place = offset + [0, this.#reading().offset, this.size()][options.whence ?? 0];
    if (!Number.isInteger(place) || place < 0) {
      const fix = "Give a `whence` of 0, 1 or 2, and a whole `offset` that leads no further back than the start.";
      throw new InvalidArgumentError(`Cannot \`seek\` there in ${quotePath(this.name)}.`, { code: "bad-seek", fix });
    }
    this.#reader = new ByteReader(openNamed(this.name), "", { offset: place });
  }

  /** The place of reading in bytes, or of writing if the file is not read. */
  tell(): number {
    return /[r+]/.test(this.mode) ? this.#reading().offset : this.#writing().position;
  }

  /** The file's length in bytes. */
  size(): number {
    return existing(this.name).size;
  }

  /** Adds bytes, or text as UTF-8. */
  write(fileContent: string | Uint8Array): void {
    if (typeof fileContent === "string") this.#writing().write(bytesOf(fileContent));
    else if (fileContent instanceof Uint8Array) this.#writing().write(fileContent);
    else throw p.wrongKind("fileContent", "bytes or a string", fileContent);
  }

  flush(): void {
    if (this.#writer === null) return;
    this.#writer.flush();
    // A reader has the contents as they were when it began.
    if (this.#reader !== null) this.seek(this.#reader.offset);
  }

  close(): void {
    this.flush();
    this.#reader = this.#writer = null;
  }

  get [Symbol.toStringTag](): string {
    return "GFile";
  }

  #asContents(bytes: Uint8Array): Contents<M> {
    if (this.mode.includes("b")) return bytes as Contents<M>;
    const fix = 'Open it with the mode "rb", or save it as UTF-8.';
    return decodeText(bytes, quotePath(this.name), {
      encoding: "utf-8",
      keepsMark: true,
      line: null,
      fix,
    }) as Contents<M>;
  }

  #reading(): ByteReader {
    this.#checkMode(/[r+]/, "reading", "r");
    this.#reader ??= new ByteReader(openNamed(this.name), "");
    return this.#reader;
  }

  #writing(): FileWriter {
    this.#checkMode(/[wa+]/, "writing", "w");
    this.#writer ??= new FileWriter(this.name, this.mode.includes("a"));
    return this.#writer;
  }

  #checkMode(allowing: RegExp, action: string, mode: string): void {
    if (allowing.test(this.mode)) return;
    throw new PermissionDeniedError(`${quotePath(this.name)} is not open for ${action}.`, {
      code: "wrong-file-mode",
      file: this.name,
      fix: `Open it with the mode "${mode}".`,
    });
  }
}
