import { BinaryReader, BinaryWriter, WireType } from "@bufbuild/protobuf/wire";
import { count } from "../../../errors/words.ts";
import { decodeText } from "../../../kernels/strings/decode-text.ts";
import { DecodeError } from "./errors.ts";
import { type Item, inPrintedOrder, type MessageNode } from "./node.ts";
import { int64Item } from "./scalars.ts";
import type { Field, ScalarType } from "./schema.ts";

const { LengthDelimited } = WireType;
const UNPACKED = { bytes: LengthDelimited, float: WireType.Bit32, int64: WireType.Varint };

function writeScalars(writer: BinaryWriter, type: ScalarType, items: readonly Item[]): void {
  if (type === "bytes") for (const item of items) writer.tag(1, LengthDelimited).bytes(item as Uint8Array);
  else if (items.length > 0) {
    writer.tag(1, LengthDelimited).fork();
    if (type === "float") writer.raw(new Uint8Array(Float32Array.from(items as number[]).buffer));
    else for (const item of items) writer.int64(item as number | bigint);
    writer.join();
  }
}

function writeFields(writer: BinaryWriter, node: MessageNode, sorted: boolean): BinaryWriter {
  const nest = (number: number, part: MessageNode): BinaryWriter =>
    writeFields(writer.tag(number, LengthDelimited).fork(), part, sorted).join();
  const [first] = node.type.fields;
  if (first.holds === "scalars") writeScalars(writer, first.type, node.scalars);
  for (const [field, part] of node.setParts()) nest(field.number, part);
  for (const message of node.messages) nest(1, message);
  for (const [key, entry] of sorted ? inPrintedOrder(node.entries).reverse() : node.entries) {
    writer.tag(1, LengthDelimited).fork().tag(1, LengthDelimited).string(key);
    nest(2, entry).join();
  }
  for (const field of node.unknown) writer.raw(field);
  return writer;
}

/** With `sorted`, keys come in the order of protobuf's deterministic output; otherwise as they were added. */
export function toBinary(node: MessageNode, sorted = false): Uint8Array {
  return writeFields(new BinaryWriter(), node, sorted).finish();
}

function readScalar(reader: BinaryReader, type: ScalarType): Item {
  if (type === "bytes") return new Uint8Array(reader.bytes());
  return type === "float" ? reader.float() : int64Item(BigInt(reader.int64()));
}

class Decoder {
  /** The bytes from the field that is being read to the end of its message. */
  rest: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.rest = bytes;
  }

  /** `read` returns false for a field that it does not know, which then goes to `unknown`. */
  #eachField(
    bytes: Uint8Array,
    unknown: Uint8Array[],
    read: (reader: BinaryReader, number: number, wireType: WireType) => boolean,
  ): void {
    const reader = new BinaryReader(bytes);
    while (reader.pos < reader.len) {
      const start = reader.pos;
      this.rest = bytes.subarray(start);
      const [number, wireType] = reader.tag();
      if (read(reader, number, wireType)) continue;
      reader.skip(wireType, number);
      unknown.push(new Uint8Array(bytes.subarray(start, reader.pos)));
    }
  }

  read(node: MessageNode, bytes: Uint8Array): MessageNode {
    this.#eachField(bytes, node.unknown, (reader, number, wireType) => {
      const field = node.type.fields.find((candidate) => candidate.number === number);
      if (field?.holds === "scalars" && wireType === UNPACKED[field.type]) {
        node.scalars.push(readScalar(reader, field.type));
      } else if (field !== undefined && wireType === LengthDelimited) this.#readField(node, field, reader.bytes());
      else return false;
      return true;
    });
    return node;
  }

  #readField(node: MessageNode, field: Field, bytes: Uint8Array): void {
    if (field.holds === "scalars") {
      const packed = new BinaryReader(bytes);
      while (packed.pos < packed.len) node.scalars.push(readScalar(packed, field.type));
    } else if (field.holds === "message") this.read(node.part(field).touch(), bytes);
    else if (field.holds === "messages") node.messages.push(this.read(node.newItem(), bytes));
    else this.#readEntry(node, bytes);
  }

  #readEntry(node: MessageNode, bytes: Uint8Array): void {
    const [whole, value] = [this.rest, node.newItem()];
    const unknown: Uint8Array[] = [];
    let key = "";
    this.#eachField(bytes, unknown, (reader, number, wireType) => {
      if (wireType !== LengthDelimited || number > 2) return false;
      if (number === 1) key = decodeText(reader.bytes(), "a key", { encoding: "utf-8", keepsMark: true });
      else this.read(value, reader.bytes());
      return true;
    });
    // An entry with a field of its own is no entry, and protobuf keeps all of it as an unknown field.
    if (unknown.length === 0) node.entries.set(key, value);
    else node.unknown.push(new Uint8Array(whole.subarray(0, bytes.byteOffset + bytes.length - whole.byteOffset)));
  }
}

/** Fills an empty node. */
export function fromBinary(node: MessageNode, bytes: Uint8Array): MessageNode {
  const decoder = new Decoder(bytes);
  try {
    return decoder.read(node, bytes);
  } catch {
    const offset = decoder.rest.byteOffset - bytes.byteOffset;
    throw new DecodeError(
      `This is no \`${node.type.name}\`: of its ${count(bytes.length, "byte")}, the field at byte ${offset} is cut short or malformed.`,
      {
        code: "message-malformed",
        path: [offset],
        expected: node.type.name,
        fix: "Pass the bytes of one whole record. Read a TFRecord file with `tf.data.TFRecordDataset` first.",
      },
    );
  }
}
