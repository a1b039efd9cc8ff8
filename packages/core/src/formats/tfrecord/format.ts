import { InvalidArgumentError } from "../../errors/errors.ts";
import type { FileFormat } from "../format.ts";
import { resemblance } from "../other/resemblance.ts";
import { startsWithRecord } from "../streams/detect.ts";
import { isTextExtension } from "../text/contents.ts";

const RECORDS_EXTENSION = /^(tfrec(ords?)?|records?)(-\d+-of-\d+)?$/;

/** Record files come in shards of any size, so they are never read at once: `summarize` scans them in slices. */
export const tfrecordFormat: FileFormat = {
  recognises({ head, text, extension }) {
    if (startsWithRecord(head)) return true;
    // The scan says what is wrong with a failed download, and finds the records behind a damaged first header.
    if (text !== null) return RECORDS_EXTENSION.test(extension) || (head.length === 0 && !isTextExtension(extension));
    return resemblance(head) === undefined;
  },
  read({ label }) {
    throw new InvalidArgumentError(`Cannot read ${label} as tensors: it holds records, or is of no known format.`, {
      code: "not-tensors",
      fix: "Read records with `tf.data.TFRecordDataset`, and bare bytes with `tf.io.readFile`.",
    });
  },
};
