/// <reference path="../../formats/csv/papaparse.d.ts" />
// The bad elements of a check, as a CSV file.
import Papa from "papaparse";
import type { FilePlace } from "../stage.ts";
import type { Entry } from "./ledger.ts";

const HEADER = ["file", "record", "line", "source_element", "stage", "cause", "ignored", "message"];
const ROWS_IN_A_PIECE = 5000;
/** A spreadsheet would run text that starts so. Papa's own pattern misses text with a line break in it. */
const FORMULA = /^[=+\-@\t\r]/;

type Cell = string | number | undefined;

function placeCells(place: FilePlace | undefined): Cell[] {
  const { file, record, unit } = place ?? {};
  return unit === "line" ? [file, undefined, (record as number) + 1] : [file, record, undefined];
}

function* rowsOf(
  { stageName, code, ignored, count, kept, later }: Entry,
  spell: (prose: string) => string,
): Iterable<Cell[]> {
  const kind = [spell(stageName).replaceAll("`", ""), code, ignored ? "yes" : "no"];
  for (const { places, source, element, isGroup, message } of kept) {
    const words = isGroup ? `Element ${element} fails as a whole. ${spell(message)}` : spell(message);
    const named = isGroup || places.length === 0 ? [undefined] : places;
    for (const place of named) yield [...placeCells(place), place ? undefined : (source ?? undefined), ...kind, words];
  }
  let left = count - kept.length;
  for (const [file, { unit, records }] of later) {
    left -= records.size;
    for (const record of records) yield [...placeCells({ file, record, unit }), undefined, ...kind, undefined];
  }
  if (left > 0) yield [...placeCells(undefined), undefined, ...kind, `${left} more are not listed.`];
}

/** `spell` turns core's words into those of the user's language. */
export function* listOf(entries: readonly Entry[], spell: (prose: string) => string): Iterable<string> {
  const text = (rows: Cell[][]): string => `${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`;
  // Without the mark, Excel reads UTF-8 as another encoding.
  yield `\ufeff${text([HEADER])}`;
  let rows: Cell[][] = [];
  for (const entry of entries) {
    for (const row of rowsOf(entry, spell)) {
      if (rows.push(row) < ROWS_IN_A_PIECE) continue;
      yield text(rows);
      rows = [];
    }
  }
  if (rows.length > 0) yield text(rows);
}
