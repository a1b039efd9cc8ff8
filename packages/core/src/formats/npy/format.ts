import { count, grouped } from "../../errors/words.ts";
import type { Tensor } from "../../values/tensor.ts";
import { startsWith } from "../bytes.ts";
import { withReadTensors } from "../cell.ts";
import type { FileFormat } from "../format.ts";
import { ARRAY_SAMPLE_BYTES } from "../limits.ts";
import { ByteReader } from "../streams/reader.ts";
import { SYNTAX } from "../syntax.ts";
import { refuseCompressed } from "../whole-file.ts";
import { type ArrayHeader, MAGIC, readHeader, readValues } from "./array.ts";

export const NUMPY = ["numpy as np"];

/** `tf.constant` refuses big-endian numbers. */
export function constantSource(array: string, { dtype, isBigEndian }: ArrayHeader): string {
  return `tf.constant(${array}${isBigEndian && dtype !== "string" ? `.astype(np.${dtype})` : ""})`;
}

export function sampleNotes({ dims }: Tensor, header: ArrayHeader, label: string): string[] {
  if (dims[0] === header.dims[0]) return [];
  return [`Only the first ${grouped(dims[0])} of the ${count(header.dims[0], "row")} of ${label} were read.`];
}

export const npyFormat: FileFormat = {
  recognises: ({ head }) => startsWith(head, MAGIC),
  read(file, extent) {
    refuseCompressed(file);
    const { source, path, label } = file;
    const reader = new ByteReader(source, "");
    const header = readHeader(reader, label);
    const value = readValues(reader, header, label, extent === "sample" ? ARRAY_SAMPLE_BYTES : Infinity);
    const array = `np.load(${SYNTAX.python.string(path)})`;
    return {
      facts: ["NumPy array", `${header.dtype} [${header.dims.join(", ")}]`],
      notes: sampleNotes(value, header, "the array"),
      value,
      code: withReadTensors(file, { imports: NUMPY, value: constantSource(array, header) }),
    };
  },
};
