import { startsWith } from "../../../formats/bytes.ts";
import { detectCompression, headOf } from "../../../formats/streams/detect.ts";
import type { CompressionType } from "../../../formats/streams/reader.ts";
import type { ByteSource } from "../../../formats/streams/source.ts";
import { type SourceLanguage, SYNTAX } from "../../../formats/syntax.ts";
import { UTF8_MARK } from "../../../formats/text/contents.ts";
import { encodingOf, lossyText } from "../../../kernels/strings/decode-text.ts";
import { JSON_LINES_NAME } from "./read.ts";

/** How a cell should read a file that `detectFormat` calls text, in no language's syntax. */
export interface TextPlan {
  readonly name: string;
  readonly reader: "readJson" | "readLines" | "TextLineDataset";
  readonly compression: CompressionType;
}

/** Logs have lines that start with "[", such as "[INFO]" and "[2024-01-31]", so a bracket alone is not enough. */
const JSON_START = /^\s*(\{\s*["}]|\[\s*([[{"\]]|(-?[\d.eE+]+|true|false|null)\s*(,|\]\s*(\n|$))))/;

/** Looks only at the start of the file. */
export function planText(source: ByteSource, name: string): TextPlan {
  const compression = detectCompression(source);
  const head = headOf(source, compression);
  const text = lossyText(head, encodingOf(head));
  if (JSON_LINES_NAME.test(name) || /\.json(\.gz)?$/i.test(name) || JSON_START.test(text))
    return { name, reader: "readJson", compression };
  // `TextLineDataset` would keep a byte-order mark, and would not end a line at a lone CR.
  const unusual = encodingOf(head) !== "utf-8" || startsWith(head, UTF8_MARK) || /\r[^\r\n]/.test(text);
  return { name, reader: unusual ? "readLines" : "TextLineDataset", compression };
}

/** A cell that reads the file, and ends with its contents. */
export function textCellSource(
  { name, reader, compression }: TextPlan,
  language: SourceLanguage = "typescript",
): string {
  const syntax = SYNTAX[language];
  const file = [syntax.string(name)];
  const compressionType = compression === "" ? undefined : `"${compression}"`;
  const own = `${syntax.own.module}.${syntax.name(reader)}`;
  const value = {
    readJson: syntax.call(own, file),
    readLines: `tf.data.Dataset.${syntax.name("fromTensorSlices")}(${syntax.call(own, file)})`,
    TextLineDataset: syntax.construct("tf.data.TextLineDataset", file, { compressionType }),
  }[reader];
  const variable = reader === "readJson" ? "data" : "lines";
  const imports = reader === "TextLineDataset" ? [] : syntax.own.imports;
  return [...imports, syntax.assign(variable, value), syntax.show(variable)].join("\n");
}
