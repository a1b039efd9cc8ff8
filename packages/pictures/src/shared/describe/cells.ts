import {
  Boxes,
  ByteStrings,
  complexText,
  type DType,
  isComplex,
  readScalar,
  type Storage,
  shortestComplex,
  shortestFloat,
} from "@rowsplit/core/internal";
import { textOrNull } from "@rowsplit/core/internal/text";
import type { Cell } from "../view/grid.ts";
import { LIMITS } from "../view/limits.ts";
import { pythonBytes, pythonFloat, pythonString } from "../words/python-text.ts";
import { spellsPython } from "./language.ts";

export type CellContent = Omit<Cell, "at">;

const LONGEST_DECIMAL = 6;
const BYTES_READ = 200;

/** `text`, with an ellipsis in place of whatever goes beyond `most` characters. */
export function clip(text: string, most: number = LIMITS.text): string {
  return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

export function quoted(text: string): string {
  return clip((spellsPython() ? pythonString : JSON.stringify)(text.slice(0, LIMITS.text)));
}

export function booleanText(value: boolean): string {
  return spellsPython() ? (value ? "True" : "False") : String(value);
}

export function numberText(value: number, whole = Number.isSafeInteger(value)): string {
  if (spellsPython() && !whole) return pythonFloat(value);
  return Object.is(value, -0) ? "-0" : String(value);
}

function rounded(value: number): string {
  const size = Math.abs(value);
  if (size >= 1e6 || size < 1e-3) return value.toExponential(1).replace("e+", "e").replace(".0e", "e");
  return size >= 1000 ? value.toFixed(0) : value.toPrecision(size < 0.01 ? 2 : 3);
}

/** Whole numbers are printed in full, since they are often ids; fractions are rounded. */
export function numberCell(value: number, whole = Number.isSafeInteger(value)): CellContent {
  const text = numberText(value, whole);
  if (!Number.isFinite(value)) return { label: text.replace(/Infinity|inf/, "∞"), text, state: "nonfinite" };
  return { label: whole || text.length <= LONGEST_DECIMAL ? text : rounded(value), text, number: value };
}

/** In TypeScript, the label drops its quotes unless the string would be hard to see without them. */
function stringCell(value: string): CellContent {
  const text = quoted(value);
  const bare = !spellsPython() && value !== "" && value.trim() === value && text === `"${value}"`;
  return { label: clip(bare ? value : text, LIMITS.label), text };
}

function escaped(byte: number): string {
  const printable = byte >= 0x20 && byte < 0x7f && byte !== 0x22 && byte !== 0x5c;
  return printable ? String.fromCharCode(byte) : `\\x${byte.toString(16).padStart(2, "0")}`;
}

/** Reads only the start of a string, which may be a whole file. */
function bytesCell(bytes: Uint8Array): CellContent {
  let end = BYTES_READ;
  // The cut must not split a character, whose later bytes all start with the bits 10.
  while (end > BYTES_READ - 3 && bytes[end] >> 6 === 0b10) end--;
  const start = bytes.subarray(0, end);
  const cut = start.length < bytes.length;
  let cell: CellContent;
  const decoded = textOrNull(start);
  if (decoded !== null) cell = stringCell(decoded);
  else {
    const text = clip(spellsPython() ? pythonBytes(start) : `b"${Array.from(start, escaped).join("")}"`);
    cell = { label: clip(text, LIMITS.label), text };
  }
  return cut
    ? { ...cell, text: `${clip(cell.text.slice(0, -1), BYTES_READ).replace(/…$/, "")}… (${bytes.length} bytes)` }
    : cell;
}

/** A closed box is labelled with the shape of what it holds, in brackets that no list of values has. */
function boxCell(boxes: Boxes, item: number): CellContent {
  const label = clip(
    `<${boxes
      .dimsAt(item)
      .map((size) => size ?? (spellsPython() ? "None" : "null"))
      .join(", ")}>`,
    LIMITS.label,
  );
  return { label, text: clip(boxes.read(item)), state: "box" };
}

/** It is coloured by its magnitude. */
function complexCell({ parts, text }: ReturnType<typeof shortestComplex>): CellContent {
  const label = clip(
    complexText(parts, (part) => numberCell(part).label),
    LIMITS.label,
  );
  const size = Math.hypot(...parts);
  return Number.isFinite(size) ? { label, text, number: size } : { label, text, state: "nonfinite" };
}

export function storedCell(storage: Storage, dtype: DType, item: number): CellContent {
  if (isComplex(dtype)) return complexCell(shortestComplex(storage, dtype, item));
  if (storage instanceof ByteStrings) return bytesCell(storage.bytesAt(item));
  if (storage instanceof Boxes) return boxCell(storage, item);
  const value = readScalar(storage, dtype, item);
  if (typeof value !== "number") {
    const text = typeof value === "boolean" ? booleanText(value) : String(value);
    return { label: text, text, number: Number(value) };
  }
  return numberCell(shortestFloat(value, dtype), !dtype.includes("float"));
}
