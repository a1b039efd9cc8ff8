import { ValueError } from "../../errors/errors.ts";
import type { Extent, OpenedFile } from "../format.ts";
import { decodeLines, textPart } from "../text/contents.ts";
import { type Column, columnOf, decimalMarkOf } from "./columns.ts";
import { type Layout, layoutOf } from "./layout.ts";
import { badQuotes, type Delimiter, delimiterOf, recordsOf } from "./records.ts";

/** A CSV file as a person would read it. `tf.data`'s readers are far stricter. */
export interface Table extends Layout {
  readonly columns: readonly Column[];
  readonly delimiter: Delimiter;
  readonly hasQuoting: boolean;
  readonly skipsSpaces: boolean;
  /** What was read, in UTF-8 and without a byte-order mark. */
  readonly bytes: Uint8Array;
  readonly isWhole: boolean;
}

export function readTable({ source, label, extension }: OpenedFile, extent: Extent): Table {
  const { bytes, isWhole } = textPart(source, label, extent);
  const text = decodeLines(bytes, label);
  const delimiter = delimiterOf(text, extension);
  const { records, hasQuoting, skipsSpaces = false, badQuotesLine } = recordsOf(text, delimiter, { isWhole });
  if (badQuotesLine !== undefined) throw badQuotes(label, badQuotesLine);
  if (records.length === 0) {
    throw new ValueError(`Cannot read ${label} as a table: it is empty.`, {
      code: "empty-file",
      fix: "Check that the file was saved.",
    });
  }
  const layout = layoutOf(records, delimiter, label);
  const mark = decimalMarkOf(layout.rows, delimiter);
  const columns = layout.names.map((name, at) => columnOf(name, layout.rows, at, mark));
  return { ...layout, columns, delimiter, hasQuoting, skipsSpaces, bytes, isWhole };
}
