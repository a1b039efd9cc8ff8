import { count, grouped } from "../../errors/words.ts";
import { MAX_RECORD_BYTES } from "../limits.ts";
import { resemblance } from "../other/resemblance.ts";
import { COPY_AGAIN, FINISH_WRITING, type Finding } from "../streams/faults.ts";

/** A part of a file that gives no record. It takes up one record index. */
export interface Damage {
  /** The same as the `diagnosis.code` of a dataset that reaches it. */
  readonly code: string;
  readonly index: number;
  /** Where it starts, in the unpacked data. */
  readonly offset: number;
  readonly problem: string;
  readonly fix: string;
}

// In what follows, `where` is "record 3 (byte 298)".

export function badData(where: string, length: number): Finding {
  return {
    code: "record-checksum",
    problem: `The ${count(length, "byte")} of ${where} do not match their checksum.`,
    fix: COPY_AGAIN,
  };
}

/** `skipped` is the distance to the next record, if one was looked for and found. */
export function badLength(where: string, claimed: bigint, skipped: number | null): Finding {
  const next = skipped === null ? "" : ` The next record starts ${count(skipped, "byte")} later.`;
  return {
    code: "record-length-checksum",
    problem: `The length of ${where} reads ${grouped(claimed)}, which does not match its checksum.${next}`,
    fix: COPY_AGAIN,
  };
}

export function absurdLength(where: string, claimed: bigint): Finding {
  return {
    code: "record-length-absurd",
    problem: `The length of ${where} reads ${grouped(claimed)} bytes, and the limit for a record is ${grouped(MAX_RECORD_BYTES)}.`,
    fix: "Check the program that wrote the file, or split the record into smaller ones.",
  };
}

export function cutShort(where: string, needed: number | null, left: number): Finding {
  const lack = needed === null ? "which is too few for a header" : `and it needs ${grouped(needed)}`;
  return {
    code: "record-cut-short",
    problem: `The file ends ${count(left, "byte")} into ${where}, ${lack}.`,
    fix: FINISH_WRITING,
  };
}

export function notRecords(head: Uint8Array): Finding {
  const looks = resemblance(head);
  return {
    code: "not-a-tfrecord",
    problem: `This is no TFRecord file: ${looks ? `it looks like ${looks}` : "byte 0 does not start a record's length and checksum"}.`,
    fix:
      looks === "text"
        ? "Read its lines with `tf.data.TextLineDataset`."
        : looks?.endsWith("archive")
          ? "Unpack it, and open the files that it holds."
          : "Use a file from `tf.io.TFRecordWriter`: plain, gzip or zlib.",
  };
}
