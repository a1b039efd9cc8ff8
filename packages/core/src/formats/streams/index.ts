// Reading bytes in pieces, for a worker that needs none of the ops.
export { DataLossError, RowsplitError } from "../../errors/errors.ts";
export { grouped, quoteUpTo } from "../../errors/words.ts";
export { unpackLimit } from "../limits.ts";
export { newCheckpoints } from "./inflater.ts";
export { ByteReader } from "./reader.ts";
export { type ByteSource, blobSource, bytesSource } from "./source.ts";
