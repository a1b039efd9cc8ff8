// What Python's messages, lists and maps do to core's messages.

import * as tf from "@rowsplit/core";
import type { Message } from "@rowsplit/core/internal";
import { fromText, toText } from "@rowsplit/core/internal";
import { untyped } from "../bridge/foreign.ts";

type TypeName = keyof typeof tf.train;
type Fields = Record<string, unknown>;

const construct = (type: TypeName, fields: Fields): Message => Reflect.construct(tf.train[type], [fields]);

/** A type with a list or a map has no other field. */
function collectionOf(message: Message): unknown {
  return Reflect.get(message, message.node.type.fields[0].name);
}

export function fieldsOf(type: TypeName): unknown[] {
  return construct(type, {}).node.type.fields.map(({ protoName, name, number, holds, type: inner }) => [
    protoName,
    name,
    number,
    holds,
    typeof inner === "string" ? inner : inner.name,
  ]);
}

/** A message of a type whose one field is a list. */
export function make(type: TypeName, items: unknown[]): Message {
  return construct(type, { [type === "FeatureList" ? "feature" : "value"]: items.map(untyped) });
}

export function read(type: TypeName, reader: "parse" | "fromJson", source: never): Message {
  return (tf.train[type] as typeof tf.train.Example)[reader](source);
}

export function addText({ node }: Message, text: string, merges: boolean): void {
  fromText(node, text, merges);
}

export const textOf = ({ node }: Message): string => toText(node, "text_format");

export const jsonOf = (message: Message): string => JSON.stringify(message);

export function size({ node }: Message): number {
  return node.scalars.length + node.messages.length + node.entries.size;
}

export function items(message: Message, start?: number, end?: number): unknown[] {
  const { scalars } = message.node;
  return (scalars.length > 0 ? scalars : (collectionOf(message) as unknown[])).slice(start, end);
}

function replaceIn<T>(list: T[], start: number, removed: number, added: readonly T[]): void {
  // Spread into one call, a long list would overflow the stack.
  const after = list.splice(start).slice(removed);
  for (const item of [...added, ...after]) list.push(item);
}

export function splice({ node }: Message, start: number, removed: number, added: unknown[]): void {
  const checked = make(node.type.name as TypeName, added).node;
  node.touch();
  replaceIn(node.scalars, start, removed, checked.scalars);
  replaceIn(node.messages, start, removed, checked.messages);
}

export const keys = ({ node }: Message): string[] => [...node.entries.keys()];
export const hasKey = ({ node }: Message, key: string): boolean => node.entries.has(key);
export const removeKey = ({ node }: Message, key: string): boolean => node.entries.delete(key);

export function entry(message: Message, key: string): unknown {
  // Reading alone would not add a key such as "constructor".
  message.node.entry(key);
  return (collectionOf(message) as Fields)[key];
}
