import { withReadTensors } from "../cell.ts";
import type { FileFormat, OpenedFile } from "../format.ts";
import { decodeLines, textContents } from "../text/contents.ts";
import { pythonCode } from "./code.ts";
import { isLinesExtension, readDocument } from "./document.ts";
import { topLevelValues } from "./syntax.ts";

const NAMES = { value: "JSON", lines: "JSON Lines", stream: "A stream of JSON values" };
const OBJECT_START = /^\s*\{\s*["}]/;
/** Logs have lines that start with "[", such as "[INFO]" and "[2024-01-31]", so a bracket alone is not enough. */
const LIST_START = /^\s*\[\s*([[{"\]]|(-?[\d.eE+]+|true|false|null)\s*(,|\]\s*([\r\n]|$)))/;

function recognises({ text, extension }: OpenedFile): boolean {
  if (text === null) return false;
  if (extension === "json" || isLinesExtension(extension)) return true;
  if (!OBJECT_START.test(text) && (!LIST_START.test(text) || extension === "csv" || extension === "tsv")) return false;
  // A table's first field may be a list, but then a delimiter follows it.
  const [first] = topLevelValues(text);
  return !/^ *[,;\t|]/.test(text.trimStart().slice(first.text.length));
}

export const jsonFormat: FileFormat = {
  recognises,
  read(file) {
    const text = decodeLines(textContents(file.source, file.label), file.label);
    const document = readDocument(text, file.label, isLinesExtension(file.extension) || undefined);
    const isOneList = document.layout === "lines" && /^\s*\[\s*\{/.test(text) && !text.trim().includes("\n");
    return {
      facts: [NAMES[document.layout]],
      notes: isOneList
        ? ["It has one line, which holds a list, so axis 0 has length 1. Name it .json to read the list as the rows."]
        : [],
      value: document.nest,
      code: withReadTensors(file, pythonCode(file, text, document), "readJson"),
    };
  },
};
