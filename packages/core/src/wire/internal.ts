export { packStorage } from "./buffers.ts";
export { pack } from "./pack.ts";
export { type Packed, tagged } from "./packed.ts";
export { readHeader } from "./read-header.ts";
export { deserializeValue, serializeValue } from "./serialize.ts";
export { type Readers, unpacker } from "./unpack.ts";
export { writeHeader } from "./write-header.ts";
