// The ways in which JSON values lie in a file.

import type { PathStep } from "../../errors/diagnosis.ts";
import { ValueError } from "../../errors/errors.ts";
import type { TensorNest } from "../format.ts";
import { ColumnBuilder, type JsonPlace } from "./columns.ts";
import { lineOfPath, parseJson, topLevelValues } from "./syntax.ts";

export const isLinesExtension = (extension: string): boolean => extension === "jsonl" || extension === "ndjson";

export interface JsonDocument {
  /** One value, one on each line, or a stream of values that take any number of lines each, as `jq` prints. */
  readonly layout: "value" | "lines" | "stream";
  readonly nest: TensorNest;
  readonly root: JsonPlace;
}

/** A value's text, and the line on which it starts. */
interface Piece {
  readonly text: string;
  readonly line: number;
}

function isValue(text: string): boolean {
  try {
    parseJson(text, 1, "");
    return true;
  } catch {
    return false;
  }
}

/** Whether there are several lines, and the first is a whole value or the second starts another object. */
function looksLikeLines(text: string): boolean {
  const [, first, next] = /^(.*)\n\s*(\S)/.exec(text.trimStart().replace(/[\u2028\u2029]/g, " ")) ?? [];
  if (first === undefined) return false;
  return (first.startsWith("{") && next === "{" && !/[[,:]\s*$/.test(first)) || isValue(first);
}

function linesOf(text: string): Piece[] {
  // Joining files leaves their byte-order marks at the starts of lines.
  const pieces = text.split("\n").map((line, at) => ({ text: line.replace(/^\ufeff/, ""), line: at + 1 }));
  return pieces.filter((piece) => piece.text.trim() !== "");
}

/** The objects and lists of a text, unless they are only lines of which one is damaged. */
function streamIn(text: string): Piece[] | undefined {
  const pieces: Piece[] = [];
  for (const piece of topLevelValues(text)) {
    if (!/^[[{]/.test(piece.text) || (pieces.length === 0 && !isValue(piece.text))) return undefined;
    pieces.push(piece);
  }
  const isNoLine = ({ text, line }: Piece, at: number) =>
    pieces[at + 1]?.line === line || (text.includes("\n") && isValue(text));
  return pieces.some(isNoLine) ? pieces : undefined;
}

function documentOf(layout: JsonDocument["layout"], pieces: readonly Piece[], label: string): JsonDocument {
  const values = pieces.map(({ text, line }) => parseJson(text, line, label));
  function locate(full: readonly PathStep[]) {
    const [{ text, line }, path] = layout === "value" ? [pieces[0], full] : [pieces[full[0] as number], full.slice(1)];
    return { line: line + lineOfPath(text, path) - 1, path };
  }
  return { layout, ...new ColumnBuilder({ label, locate }).build(layout === "value" ? values[0] : values) };
}

/** `hasRows` says whether the file's values are to lie along axis 0. Unless it is given, they do if there are several. */
export function readDocument(text: string, label: string, hasRows?: boolean): JsonDocument {
  if (text.trim() === "") {
    throw new ValueError(`Cannot read ${label} as JSON: it is empty.`, {
      code: "empty-file",
      fix: "Check that the file was saved.",
    });
  }
  const isLines = hasRows ?? looksLikeLines(text);
  try {
    return documentOf(isLines ? "lines" : "value", isLines ? linesOf(text) : [{ text, line: 1 }], label);
  } catch (error) {
    if (hasRows === false || !(error instanceof ValueError) || error.diagnosis.code !== "invalid-json") throw error;
    // Finding where values end takes a pass of its own, so only a file that is nothing simpler gets one.
    const pieces = streamIn(text);
    if (pieces === undefined) throw error;
    // A list that is printed over several lines is the rows, even under the name of JSON Lines.
    if (pieces.length === 1 && pieces[0].text[0] === "[") return documentOf("value", pieces, label);
    return documentOf("stream", pieces, label);
  }
}
