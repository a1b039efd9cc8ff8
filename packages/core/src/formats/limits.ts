const MIB = 2 ** 20;

/** The longest record, and the longest line of text. Each is held in memory whole. */
export const MAX_RECORD_BYTES = 256 * MIB;
/** Far less than a TFRecord's, since every field's place is held too. */
export const MAX_CSV_RECORD_BYTES = 16 * MIB;
/** How far into a file a first record is looked for, before the file is taken to be no TFRecord. */
export const FIRST_RECORD_WITHIN = 16 * MIB;
/** The most JSON or text that is read into tensors at once. */
export const MAX_TEXT_BYTES = 64 * MIB;
/** How much of a text or a table, and of a file's arrays, is read to show what it holds. */
export const TEXT_SAMPLE_BYTES = 16 * MIB;
export const ARRAY_SAMPLE_BYTES = 64 * MIB;
/** The most that is read from numpy's files at once. */
export const MAX_ARRAY_BYTES = 1024 * MIB;
export const MAX_COLUMNS = 2 ** 16;
/** The largest file that is read in one piece, as by `tf.io.readFile`. */
export const MAX_WHOLE_FILE_BYTES = 128 * MIB;
/** What is written stays in memory. */
export const MAX_WRITTEN_BYTES = 1024 * MIB;
export const MAX_FILES = 2 ** 18;
export const MAX_NAME_BYTES = 255;
export const MAX_KEYS = 2000;
export const MAX_KEY_BYTES = 1024;
export const MAX_LISTED_DAMAGE = 100;

/** How much a scan unpacks. Real data seldom shrinks 200 times, and a decompression bomb does. */
export function unpackLimit(fileSize: number): number {
  return Math.max(256 * MIB, 200 * fileSize);
}
