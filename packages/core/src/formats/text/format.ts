import { count } from "../../errors/words.ts";
import { encodingOf } from "../../kernels/strings/decode-text.ts";
import { startsWith } from "../bytes.ts";
import { type CellCode, inBothLanguages } from "../cell.ts";
import type { FileFormat, OpenedFile } from "../format.ts";
import { SYNTAX } from "../syntax.ts";
import { textPart, UTF8_MARK } from "./contents.ts";
import { tensorOfLines } from "./lines.ts";
import { pythonReading } from "./python-reading.ts";

/** `TextLineDataset` would keep a byte-order mark, and would not end a line at a lone CR. */
function suitsTensorFlow({ head, text }: OpenedFile): boolean {
  return encodingOf(head) === "utf-8" && !startsWith(head, UTF8_MARK) && !/\r[^\r\n]/.test(text ?? "");
}

function codeOf(file: OpenedFile): CellCode {
  const { path, compression } = file;
  if (suitsTensorFlow(file)) {
    const compressionType = compression === "" ? undefined : `"${compression}"`;
    return inBothLanguages((syntax) => ({
      value: syntax.construct("tf.data.TextLineDataset", [syntax.string(path)], { compressionType }),
    }));
  }
  return {
    typescript: { value: `tf.data.Dataset.fromTensorSlices(tf.io.readLines(${SYNTAX.typescript.string(path)}))` },
    python: {
      ...pythonReading(file, [], ['rows = [line.rstrip("\\n") for line in file]']),
      value: "tf.data.Dataset.from_tensor_slices(tf.constant(rows, tf.string))",
    },
  };
}

export const textFormat: FileFormat = {
  recognises: ({ text }) => text !== null,
  read(file, extent) {
    const { bytes, isWhole } = textPart(file.source, file.label, extent);
    const value = tensorOfLines(bytes);
    const lines = count(value.dims[0], "line");
    return {
      facts: ["Text", isWhole ? lines : `more than ${lines}`],
      notes: isWhole ? [] : [`Only the first ${lines} were read. The cell reads them all.`],
      value,
      code: codeOf(file),
    };
  },
};
