import {
  escapeInvisible,
  type ListPreview,
  numberTexts,
  type RecordArray,
  type ValuePreview,
} from "@rowsplit/core/internal";
import { LIMITS } from "../../shared/view/limits.ts";

/** A file's own text, made safe to lay out and cut to fit a view. */
export function shownText(text: string, most: number = LIMITS.text): string {
  const shown = escapeInvisible(text.slice(0, most + 1));
  return shown.length > most ? `${shown.slice(0, most - 1)}…` : shown;
}

export function sizeText(bytes: number): string {
  if (bytes < 1000) return `${bytes} ${bytes === 1 ? "byte" : "bytes"}`;
  const power = bytes < 999_950 ? 1 : bytes < 999_950_000 ? 2 : 3;
  return `${(bytes / 1000 ** power).toFixed(1)} ${["kB", "MB", "GB"][power - 1]}`;
}

export function valueText({ type, text, size = 0, cut, start }: ValuePreview): string {
  const more = cut ? "…" : "";
  if (type === "number") return text;
  if (type === "text") return escapeInvisible(JSON.stringify(text + more));
  if (type === "binary") return `hex ${text}${more}`;
  if (type === "tensor") return `tensor ${text}${start?.values.length ? ` (${valuesText(start)})` : ""}`;
  return `${type.toUpperCase()}, ${sizeText(size)}`;
}

export function valuesText({ count, values }: Omit<ListPreview, "kind">): string {
  if (count === 0) return "empty";
  return shownText([...values.map(valueText), ...(count > values.length ? ["…"] : [])].join(", "));
}

export function listKindText(kind: ListPreview["kind"]): string {
  return kind === "none" ? "no kind" : `${kind}_list`;
}

const VALUES_SHOWN = 8;

export function arrayText({ dtype, dims, values }: RecordArray): string {
  const first = [
    ...numberTexts(values.subarray(0, VALUES_SHOWN), dtype),
    ...(values.length > VALUES_SHOWN ? ["…"] : []),
  ];
  return shownText(`${dtype} [${dims.join(", ")}]: ${first.join(", ") || "empty"}`);
}
