import { DataLossError, ResourceExhaustedError, type RowsplitError } from "../../errors/errors.ts";
import { grouped } from "../../errors/words.ts";
import type { PackingFault } from "./inflater.ts";

/** The words for something wrong in a file. */
export interface Finding {
  readonly code: string;
  readonly problem: string;
  readonly fix: string;
}

export const COPY_AGAIN = "Copy or write the file again.";
export const FINISH_WRITING = "Copy the file again, or check that its writer was closed.";

/** `file` names the file, for the start of the message. */
export function findingError({ code, problem, fix }: Finding, file: string, record?: number): RowsplitError {
  const Refusal = code.endsWith("too-large") ? ResourceExhaustedError : DataLossError;
  return new Refusal(`Cannot read ${file}. ${problem}`, { code, ...(record === undefined ? {} : { record }), fix });
}

/** `where` is what was being read, such as "record 3 (byte 298)". */
export function packingFinding(fault: PackingFault, where: string): Finding {
  const at = `byte ${grouped(fault.at)} of the file`;
  switch (fault.kind) {
    case "cut-short":
      return {
        code: "compressed-data-cut-short",
        problem: `The compressed data breaks off at ${at}, in ${where}.`,
        fix: FINISH_WRITING,
      };
    case "corrupt":
      return {
        code: "compressed-data-corrupt",
        problem: `The compressed data is damaged before ${at} (${fault.reason}), so nothing can be read from ${where} on.`,
        fix: COPY_AGAIN,
      };
    case "trailing-bytes":
      return {
        code: "bytes-after-compressed-data",
        problem: `The compressed data ends at ${at}, and other bytes follow in place of ${where}.`,
        fix: "Cut the file there, or write it again.",
      };
    case "empty-member":
      return {
        code: "empty-gzip-member",
        problem: `An empty gzip part ends at ${at}. TensorFlow can take it for the end, and then drops all from ${where} on without an error.`,
        fix: "Join the files again without the empty one, or unpack this one and compress it anew.",
      };
    case "joined-streams":
      return {
        code: "joined-zlib-streams",
        problem: `A second zlib stream starts at ${at}. TensorFlow reads only the first, and drops all from ${where} on without an error.`,
        fix: "Pass the parts as separate files: zlib files cannot be joined.",
      };
    case "too-large":
      return {
        code: "unpacks-too-large",
        problem: `The file unpacks to more than the limit of ${grouped(fault.limit)} bytes, so reading stopped at ${where}.`,
        fix: "If you trust the file, unpack it first and open the result.",
      };
  }
}
