// What Python's `tf.io` needs in another form than TypeScript's.
import type * as tf from "@rowsplit/core";

/** Python has no use for the file's bytes, which `close` returns. */
export function close(writer: tf.io.TFRecordWriter): void {
  writer.close();
}
