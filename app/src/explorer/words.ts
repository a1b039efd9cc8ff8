import type { ContentKind } from "@rowsplit/core/internal";
import type { Summary } from "@rowsplit/core/worker";
import { grouped } from "@rowsplit/pictures";
import { sizeText } from "@rowsplit/pictures/describe/record";
import type { Row } from "./pages.ts";

export const KIND_NAMES: Record<ContentKind, string> = {
  example: "tf.train.Example",
  "sequence-example": "tf.train.SequenceExample",
  tensor: "serialized tensors",
  event: "TensorBoard events",
  protobuf: "protobuf messages of another type",
  bytes: "plain bytes",
  empty: "empty records",
};

export function totalOf({ files }: Summary, field: "size" | "bytesRead" | "unpackedSize"): number {
  return files.reduce((sum, file) => sum + file[field], 0);
}

/** "gzip, 30.5 kB (115.9 kB unpacked)". What a file unpacks to is known only once all of it has been read. */
export function storageText(summary: Summary): string {
  const begun = summary.files.filter(({ bytesRead }) => bytesRead > 0);
  const types = [...new Set(begun.map(({ compression }) => compression.toLowerCase() || "uncompressed"))];
  const size = totalOf(summary, "size");
  const isUnpacked = begun.some(({ compression }) => compression !== "") && totalOf(summary, "bytesRead") === size;
  const unpacked = isUnpacked ? ` (${sizeText(totalOf(summary, "unpackedSize"))} unpacked)` : "";
  return `${types.length > 0 ? `${types.join(" and ")}, ` : ""}${sizeText(size)}${unpacked}`;
}

/** Never rounds to all or to none. */
export function percentText(part: number, whole: number): string {
  const percent = Math.round((100 * part) / whole);
  if (percent === 100 && part < whole) return ">99%";
  return percent === 0 && part > 0 ? "<1%" : `${percent}%`;
}

/** "0–9 of 40", or for shards "0:0–1:3 of 8", as the table numbers its rows. A total needs every file to be read. */
export function rangeText(rows: readonly Row[], summary: Pick<Summary, "files"> | undefined): string {
  if (rows.length === 0) return "";
  const files = summary?.files ?? [];
  const isSharded = files.length > 1 || rows.some(({ file }) => file > 0);
  const label = ({ file, entry }: Row) => `${isSharded ? `${file}:` : ""}${grouped(entry.index)}`;
  const isCounted = files.length > 0 && files.every(({ bytesRead, size }) => bytesRead === size);
  const total = files.reduce((sum, { records, damaged }) => sum + records + damaged, 0);
  return `${label(rows[0])}–${label(rows[rows.length - 1])}${isCounted ? ` of ${grouped(total)}` : ""}`;
}
