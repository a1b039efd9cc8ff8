import { bytesOf } from "../../../kernels/strings/text.ts";
import type { Field, MessageType } from "./schema.ts";

/** An int64 is a bigint only beyond 2^53. */
export type Item = number | bigint | Uint8Array;

/** The contents of one message. Its type decides which of `parts`, `entries`, `scalars` and `messages` is in use. */
export class MessageNode {
  readonly type: MessageType;
  readonly entries = new Map<string, MessageNode>();
  readonly scalars: Item[] = [];
  readonly messages: MessageNode[] = [];
  /** Whole fields that the type does not have, kept so that writing a parsed message loses nothing. */
  readonly unknown: Uint8Array[] = [];
  /** The object through which users see this node, once one has asked. */
  view: object | null = null;
  readonly #parts = new Map<Field, MessageNode>();
  /** Reading a part that is not set gives an empty one, which joins its parent when it is first changed. */
  #awaitedBy: MessageNode | null = null;

  constructor(type: MessageType) {
    this.type = type;
  }

  part(field: Field): MessageNode {
    let part = this.#parts.get(field);
    if (part === undefined) {
      part = new MessageNode(field.type as MessageType);
      part.#awaitedBy = this;
      this.#parts.set(field, part);
    }
    return part;
  }

  has(field: Field): boolean {
    const part = this.#parts.get(field);
    return part !== undefined && part.#awaitedBy === null;
  }

  /** The parts that are set, in field order. */
  setParts(): [Field, MessageNode][] {
    return this.type.fields.filter((field) => this.has(field)).map((field) => [field, this.part(field)]);
  }

  /** Marks this message as set, and so each one above it. */
  touch(): this {
    const parent = this.#awaitedBy;
    if (parent === null) return this;
    if (parent.type.oneof !== undefined) for (const [rival] of parent.setParts()) parent.clearField(rival);
    this.#awaitedBy = null;
    parent.touch();
    return this;
  }

  /** The value under `key`, which is added if it is missing. */
  entry(key: string): MessageNode {
    return this.entries.get(key) ?? this.newEntry(key);
  }

  newEntry(key: string): MessageNode {
    const entry = this.newItem();
    this.touch().entries.set(key, entry);
    return entry;
  }

  /** An empty message of the type that this map or list holds, not yet in it. */
  newItem(): MessageNode {
    return new MessageNode(this.type.fields[0].type as MessageType);
  }

  clearField(field: Field): void {
    const part = this.#parts.get(field);
    if (part !== undefined) part.#awaitedBy = null;
    this.#parts.delete(field);
    this.entries.clear();
    this.scalars.length = 0;
    this.messages.length = 0;
  }

  clear(): this {
    for (const field of this.type.fields) this.clearField(field);
    this.unknown.length = 0;
    return this.touch();
  }

  /** Lists grow, entries are replaced and parts are merged, all by copy. Expects another node of the same type. */
  merge(source: MessageNode): this {
    this.touch();
    for (const [field, part] of source.setParts()) this.part(field).merge(part);
    for (const [key, entry] of source.entries) this.newEntry(key).merge(entry);
    for (const item of source.scalars) this.scalars.push(item instanceof Uint8Array ? item.slice() : item);
    for (const message of source.messages) this.messages.push(message.clone());
    for (const field of source.unknown) this.unknown.push(field);
    return this;
  }

  clone(): MessageNode {
    return new MessageNode(this.type).merge(this);
  }
}

/** A map's entries as TensorFlow prints them: by their keys' bytes from high to low, a prefix before its extensions. */
export function inPrintedOrder(entries: ReadonlyMap<string, MessageNode>): [string, MessageNode][] {
  const keyed = Array.from(entries, (entry) => ({ entry, bytes: bytesOf(entry[0]) }));
  keyed.sort(({ bytes: a }, { bytes: b }) => {
    const at = a.findIndex((byte, position) => byte !== b[position]);
    return at === -1 || at === b.length ? a.length - b.length : b[at] - a[at];
  });
  return keyed.map(({ entry }) => entry);
}
