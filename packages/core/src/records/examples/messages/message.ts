// biome-ignore-all lint/complexity/noThisInStatic: a static reader makes a message of the subclass that it is called on.

import { AttributeError, ValueError, WrongTypeError } from "../../../errors/errors.ts";
import { terms } from "../../../errors/language.ts";
import { kindOf, withArticle } from "../../../errors/words.ts";
import type { ByteStrings } from "../../../kernels/buffers/byte-strings.ts";
import { bytesOf } from "../../../kernels/strings/text.ts";
import { checkOptions, isPlainObject } from "../../../values/options.ts";
import { wrongKind } from "../../../values/params.ts";
import { Tensor } from "../../../values/tensor.ts";
import { fromBinary, toBinary } from "./binary.ts";
import { noSuchField } from "./errors.ts";
import { fromJson, type MessageJson, toJson } from "./json.ts";
import { liveList, liveMap } from "./live-views.ts";
import { MessageNode } from "./node.ts";
import { fromText } from "./parse-text.ts";
import { toText } from "./print-text.ts";
import { toItem, toItems } from "./scalars.ts";
import { type Field, findField, type MessageType } from "./schema.ts";

/** One record: its bytes, a scalar string tensor, or the string that `toList()` gives for bytes that are UTF-8. */
export type Serialized = Uint8Array | string | Tensor;

const classes = new Map<MessageType, new (init: never) => Message>();

function viewOf(node: MessageNode): Message {
  return (node.view as Message | null) ?? new (classes.get(node.type) as new (node: MessageNode) => Message)(node);
}

function recordBytes(serialized: unknown): Uint8Array {
  if (serialized instanceof Uint8Array || typeof serialized === "string") return bytesOf(serialized);
  if (serialized instanceof Tensor && serialized.dtype === "string" && serialized.shape.rank === 0) {
    return (serialized.storage as ByteStrings).bytesAt(0);
  }
  throw wrongKind("serialized", "the bytes of one record", serialized, "Parse the records of a batch one by one.");
}

function requireField(type: MessageType, name: string): Field {
  const field = findField(type, name);
  if (field === undefined) throw noSuchField(type, String(name), ValueError);
  return field;
}

function fillField(node: MessageNode, field: Field, given: unknown): void {
  if (field.holds === "scalars") for (const item of toItems(field.type, given)) node.scalars.push(item);
  else if (field.holds === "message") node.part(field).merge(nodeFrom(field.type, given, field.name));
  else if (field.holds === "messages") {
    if (!Array.isArray(given))
      throw wrongKind(field.name, `a list of \`${field.type.name}\`s`, given, "Wrap it in a list.");
    for (const item of given) node.messages.push(nodeFrom(field.type, item, field.name));
  } else {
    if (!isPlainObject(given))
      throw wrongKind(field.name, `${terms.aDict} with a \`${field.type.name}\` for each key`, given);
    for (const [key, entry] of Object.entries(given)) node.entries.set(key, nodeFrom(field.type, entry, key));
  }
}

/** A new node from a message of `type`, or from an object with its fields. `name` says where it was given. */
export function nodeFrom(type: MessageType, given: unknown, name: string): MessageNode {
  if (given instanceof Message && given.node.type === type) return given.node.clone();
  if (!isPlainObject(given)) {
    const [expected, actual] = [withArticle(`\`${type.name}\``), kindOf(given)];
    throw new WrongTypeError(`\`${name.replaceAll("`", "'")}\` must be ${expected}, but it is ${actual}.`, {
      code: "wrong-message-type",
      path: [name],
      expected,
      actual,
      fix: `Make one with \`new tf.train.${type.name}({ ${type.fields[0].name}: … })\`.`,
    });
  }
  const node = new MessageNode(type);
  for (const [key, value] of Object.entries(given)) {
    const field = requireField(type, key);
    if (value !== undefined && value !== null) fillField(node, field, value);
  }
  return node;
}

function liveField(node: MessageNode, field: Field): unknown {
  if (field.holds === "scalars")
    return liveList(
      node,
      node.scalars,
      (given, at) => toItem(field.type, given, at),
      (item) => item,
    );
  if (field.holds === "map") return liveMap(node, viewOf);
  return liveList(node, node.messages, (given) => nodeFrom(field.type, given, field.name), viewOf);
}

/**
 * What the messages of `tf.train` share. A message owns its parts: what you put in is copied, and what you read can be
 * changed in place.
 * @example example.features.feature["ids"].int64List.value.push(7)
 */
export abstract class Message {
  readonly #node: MessageNode;
  #collection: unknown;

  /** @internal */
  constructor(type: MessageType, init: unknown = {}) {
    this.#node = init instanceof MessageNode ? init : nodeFrom(type, init, "fields");
    this.#node.view = this;
  }

  /** @internal Gives a subclass one property for each field of its type. */
  static define(subclass: new (init: never) => Message, type: MessageType): void {
    classes.set(type, subclass);
    for (const field of type.fields) {
      Object.defineProperty(subclass.prototype, field.name, {
        get(this: Message): unknown {
          if (field.holds === "message") return viewOf(this.#node.part(field));
          this.#collection ??= liveField(this.#node, field);
          return this.#collection;
        },
        set(): never {
          const way = { message: "Call `copyFrom` on it", map: "Call `copyFrom` on its values" }[field.holds as string];
          throw new AttributeError(`The field \`${field.name}\` of \`${type.name}\` cannot be assigned.`, {
            code: "field-assigned",
            path: [field.name],
            fix: `${way ?? "Change it with `push` or `splice`"} instead.`,
          });
        },
      });
    }
  }

  /**
   * Reads a message from its wire form.
   * @example tf.train.Example.parse(record).features.feature["ids"].int64List.value
   */
  static parse<M extends Message>(this: new () => M, serialized: Serialized): M {
    return Message.#read(this, (node) => fromBinary(node, recordBytes(serialized)));
  }

  /**
   * Reads protobuf's text form, which `toString()` writes.
   * @example tf.train.Feature.fromText("int64_list { value: [1, 2] }")
   */
  static fromText<M extends Message>(this: new () => M, text: string): M {
    if (typeof text !== "string") throw wrongKind("text", "a string", text);
    return Message.#read(this, (node) => fromText(node, text));
  }

  /**
   * Reads protobuf's JSON form, as text or as objects.
   * @example tf.train.Feature.fromJson('{ "int64List": { "value": ["1", "2"] } }')
   */
  static fromJson<M extends Message>(this: new () => M, json: string | MessageJson): M {
    return Message.#read(this, (node) => fromJson(node, json));
  }

  static #read<M extends Message>(Type: new () => M, fill: (node: MessageNode) => void): M {
    const message = new Type();
    fill(message.#node);
    return message;
  }

  /** @internal */
  get node(): MessageNode {
    return this.#node;
  }

  /** The wire form. Keys come as they were added, or with `deterministic` in an order that depends only on the keys. */
  serialize(options: { deterministic?: boolean } = {}): Uint8Array {
    checkOptions("serialize", options, ["deterministic"]);
    return toBinary(this.#node, options.deterministic);
  }

  /** Replaces the contents with those of a wire form. */
  parse(serialized: Serialized): this {
    return this.copyFrom(viewOf(fromBinary(new MessageNode(this.#node.type), recordBytes(serialized))) as this);
  }

  /** Replaces the contents with a copy of `other`'s. */
  copyFrom(other: this): this {
    const copy = nodeFrom(this.#node.type, other, "other");
    if (other !== this) this.#node.clear().merge(copy);
    return this;
  }

  /** Adds a copy of `other`'s contents: lists grow, and a key that both have takes `other`'s value. */
  mergeFrom(other: this): this {
    this.#node.merge(nodeFrom(this.#node.type, other, "other"));
    return this;
  }

  /** Empties the message. It then counts as set in its parent. */
  clear(): this {
    this.#node.clear();
    return this;
  }

  /** Unsets one field, or with `"kind"` a feature's list. */
  clearField(name: string): this {
    const { type } = this.#node;
    for (const field of name === type.oneof ? type.fields : [requireField(type, name)])
      this.#node.touch().clearField(field);
    return this;
  }

  /** Whether a part is set. Reading a part does not set it; changing it does. */
  hasField(name: string): boolean {
    if (name === this.#node.type.oneof) return this.#node.setParts().length > 0;
    const field = requireField(this.#node.type, name);
    if (field.holds === "message") return this.#node.has(field);
    throw new ValueError(`\`${field.name}\` is a collection, which is never unset.`, {
      code: "field-has-no-presence",
      path: [name],
      fix: "Check whether it is empty instead.",
    });
  }

  /** Whether `other` is a message of the same type and contents. The order of keys does not count. */
  equals(other: unknown): boolean {
    if (!(other instanceof Message) || other.#node.type !== this.#node.type) return false;
    const [ours, theirs] = [toBinary(this.#node, true), toBinary(other.#node, true)];
    return ours.length === theirs.length && ours.every((byte, at) => byte === theirs[at]);
  }

  /** Protobuf's JSON form, in which an int64 is a string and bytes are base64. `JSON.stringify` uses it. */
  toJSON(): MessageJson {
    return toJson(this.#node);
  }

  /** Protobuf's text form, as TensorFlow prints it. */
  toString(): string {
    return toText(this.#node);
  }

  get [Symbol.toStringTag](): string {
    return this.#node.type.name;
  }
}
