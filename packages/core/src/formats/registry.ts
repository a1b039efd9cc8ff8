// The registry of file formats, which the page, the `rowsplit` command and `tf.io.readTensors` share.
import { quoteUpTo } from "../errors/words.ts";
import { encodingOf, lossyText } from "../kernels/strings/decode-text.ts";
import { bmpFormat } from "./bmp/format.ts";
import { csvFormat } from "./csv/format.ts";
import type { Extent, FileContents, FileFormat, OpenedFile } from "./format.ts";
import { gifFormat } from "./gif/format.ts";
import { jpegFormat } from "./jpeg/format.ts";
import { jsonFormat } from "./json/format.ts";
import { npyFormat } from "./npy/format.ts";
import { npzFormat } from "./npz/format.ts";
import { otherFormat } from "./other/format.ts";
import { resemblance } from "./other/resemblance.ts";
import { pngFormat } from "./png/format.ts";
import { detectCompression, headOf, startsWithRecord } from "./streams/detect.ts";
import type { ByteSource } from "./streams/source.ts";
import { isTextExtension } from "./text/contents.ts";
import { textFormat } from "./text/format.ts";
import { tfrecordFormat } from "./tfrecord/format.ts";
import { wavFormat } from "./wav/format.ts";

/** By folder. The first that recognises a file reads it. */
const FORMATS = {
  json: jsonFormat,
  tfrecord: tfrecordFormat,
  csv: csvFormat,
  text: textFormat,
  png: pngFormat,
  jpeg: jpegFormat,
  gif: gifFormat,
  bmp: bmpFormat,
  wav: wavFormat,
  npy: npyFormat,
  npz: npzFormat,
  other: otherFormat,
} satisfies Record<string, FileFormat>;

export type FormatName = keyof typeof FORMATS;

export function extensionOf(path: string): string {
  return /\.([^./]+?)(?:\.gz)?$/i.exec(path)?.[1].toLowerCase() ?? "";
}

/** `path` is empty for bytes that have no name. */
function open(source: ByteSource, path: string): OpenedFile & { readonly format: FormatName } {
  const compression = detectCompression(source);
  const head = headOf(source, compression);
  const [extension, looks] = [extensionOf(path), resemblance(head)];
  // A stray control character does not make a CSV file something else.
  const isText = looks === "text" || (looks === undefined && isTextExtension(extension) && !startsWithRecord(head));
  const file: OpenedFile = {
    source,
    path,
    label: path === "" ? "the file" : quoteUpTo(200, path),
    extension,
    compression,
    head,
    text: isText ? lossyText(head, encodingOf(head)).replace(/^\ufeff/, "") : null,
  };
  const names = Object.keys(FORMATS) as FormatName[];
  return { ...file, format: names.find((name) => FORMATS[name].recognises(file)) ?? "other" };
}

/** Looks only at the start of the file, so `source` may be no more than that. */
export function formatOf(source: ByteSource, path: string): FormatName {
  return open(source, path).format;
}

export function readContents(source: ByteSource, path: string, extent: Extent = "sample"): FileContents {
  const file = open(source, path);
  const contents = FORMATS[file.format].read(file, extent);
  return file.compression === ""
    ? contents
    : { ...contents, facts: [...contents.facts, file.compression.toLowerCase()] };
}
