import { DataLossError, ResourceExhaustedError } from "../../errors/errors.ts";
import { grouped } from "../../errors/words.ts";
import { unpackLimit } from "../../formats/limits.ts";
import { ByteReader, type CompressionType } from "../../formats/streams/reader.ts";
import { bytesSource } from "../../formats/streams/source.ts";
import { ByteStringsBuilder } from "../../kernels/buffers/byte-strings.ts";
import { specLike } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Tensor } from "../../values/tensor.ts";
import { requireDtype } from "../checks.ts";
import { sameCell } from "../origins.ts";
import * as p from "../params.ts";
import { badCell, stringsOf, withCells } from "../strings/cells.ts";
import { choice } from "../strings/params.ts";

function unpacked(bytes: Tensor, cell: number, type: CompressionType, room: number): Uint8Array {
  const reader = new ByteReader(bytesSource(stringsOf(bytes).bytesAt(cell)), type);
  // Asking for twice as much each time keeps the copying linear.
  while (reader.available <= room && reader.has(Math.min(2 * reader.available, room) + 1));
  if (reader.available > room) {
    const problem = `unpacks to more than the ${grouped(room)} bytes that are left of the limit`;
    const fix = "If you trust the data, unpack it first and open the result.";
    throw badCell(bytes, cell, { param: "bytes", code: "unpacks-too-large", problem, fix }, ResourceExhaustedError);
  }
  const { fault } = reader;
  // TensorFlow gives what there is of a stream that is cut short, and ignores what follows a zlib stream.
  if (fault?.kind === "corrupt" || (fault?.kind === "trailing-bytes" && type === "GZIP")) {
    const reason = fault.kind === "corrupt" ? fault.reason : "other bytes follow its end";
    const problem = `is damaged, or is not ${type} data (${reason})`;
    const fix = "Check that `compressionType` is the one that it was written with.";
    throw badCell(bytes, cell, { param: "bytes", code: "compressed-data-corrupt", problem, fix }, DataLossError);
  }
  return reader.bytes;
}

/**
 * Unpacks each string, which is compressed as `"GZIP"` or `"ZLIB"`, or by default not at all.
 * @example tf.io.decodeCompressed(tf.io.decodeBase64("eJwryi8HAAKuAVk"), { compressionType: "ZLIB" }) // "row"
 */
export const decodeCompressed: (bytes: TensorLike, options?: { compressionType?: CompressionType }) => Tensor =
  defineOp({
    name: "io.decodeCompressed",
    params: { bytes: p.denseOf("string") },
    options: { compressionType: p.withDefault(choice("", "GZIP", "ZLIB"), "") },
    spec({ bytes }) {
      requireDtype({ param: "bytes", value: bytes }, ["string"]);
      return specLike(bytes, { dtype: "string" });
    },
    run({ bytes, compressionType }, spec) {
      const [all, result] = [stringsOf(bytes), new ByteStringsBuilder()];
      if (compressionType === "") return withCells(bytes, spec, all);
      let [read, written] = [0, 0];
      for (let cell = 0; cell < all.length; cell++) {
        read += all.bytesAt(cell).length;
        const text = unpacked(bytes, cell, compressionType, unpackLimit(read) - written);
        written += text.length;
        result.add(text);
      }
      return withCells(bytes, spec, result.finish());
    },
    origin: sameCell("bytes"),
  });
