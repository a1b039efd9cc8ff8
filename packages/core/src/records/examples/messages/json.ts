import { base64Decode, base64Encode } from "@bufbuild/protobuf/wire";
import type { PathStep } from "../../../errors/diagnosis.ts";
import { kindOf, pathText } from "../../../errors/words.ts";
import { parseFloating } from "../../../kernels/strings/parse-number.ts";
import { isPlainObject } from "../../../values/options.ts";
import { shortestFloat } from "../../../values/to-list.ts";
import { noSuchField, ParseError } from "./errors.ts";
import type { Item, MessageNode } from "./node.ts";
import { fitsInt64, int64Item } from "./scalars.ts";
import { type Field, findField, type ScalarType } from "./schema.ts";

/** A message in protobuf's JSON form. */
export interface MessageJson {
  [field: string]: MessageJson | (MessageJson | string | number)[];
}

const EXPECTED = {
  bytes: "a string in base64",
  float: "a number that fits in a float32",
  int64: "a whole number that fits in an int64",
};
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

function itemJson(item: Item, isFloat: boolean): string | number {
  if (item instanceof Uint8Array) return base64Encode(item);
  return isFloat && Number.isFinite(item) ? shortestFloat(item as number, "float32") : String(item);
}

export function toJson(node: MessageNode): MessageJson {
  const [{ name, type }] = node.type.fields;
  if (node.scalars.length > 0) return { [name]: node.scalars.map((item) => itemJson(item, type === "float")) };
  if (node.messages.length > 0) return { [name]: node.messages.map(toJson) };
  if (node.entries.size > 0) {
    return { [name]: Object.fromEntries(Array.from(node.entries, ([key, entry]) => [key, toJson(entry)])) };
  }
  return Object.fromEntries(node.setParts().map(([field, part]) => [field.name, toJson(part)]));
}

function wrongJson(path: readonly PathStep[], expected: string, actual: string): ParseError {
  return new ParseError(
    `The JSON${path.length > 0 ? ` at ${pathText(path)}` : ""} must be ${expected}, but it is ${actual}.`,
    {
      code: "json-malformed",
      path,
      expected,
      actual,
      fix: "Compare it with what `toJSON()` gives for a message.",
    },
  );
}

function itemOf(type: ScalarType, json: unknown): Item | null {
  if (type === "bytes") {
    try {
      return typeof json === "string" ? base64Decode(json) : null;
    } catch {
      return null;
    }
  }
  const number = typeof json === "string" ? parseFloating(json, false) : json;
  if (typeof number !== "number" && typeof number !== "bigint") return null;
  if (type === "float") {
    const rounded = Math.fround(Number(number));
    return Number.isFinite(number) && !Number.isFinite(rounded) ? null : rounded;
  }
  if (!Number.isInteger(Number(number))) return null;
  const exact = BigInt(typeof json === "string" && /^-?\d+$/.test(json) ? json : number);
  return fitsInt64(exact) ? int64Item(exact) : null;
}

function entriesOf(json: unknown, path: readonly PathStep[]): [string, unknown][] {
  if (isPlainObject(json)) return Object.entries(json);
  throw wrongJson(path, "an object", kindOf(json));
}

function readField(node: MessageNode, field: Field, json: unknown, path: readonly PathStep[]): void {
  if (field.holds === "message") readMessage(node.part(field).touch(), json, path);
  else if (field.holds === "map") {
    for (const [key, entry] of entriesOf(json, path)) readMessage(node.newEntry(key), entry, [...path, key]);
  } else if (!Array.isArray(json)) throw wrongJson(path, "a list", kindOf(json));
  else if (field.holds === "scalars") {
    for (const [at, given] of json.entries()) {
      const item = itemOf(field.type, given);
      if (item === null) throw wrongJson([...path, at], EXPECTED[field.type], kindOf(given));
      node.scalars.push(item);
    }
  } else for (const [at, item] of json.entries()) node.messages.push(readMessage(node.newItem(), item, [...path, at]));
}

function readMessage(node: MessageNode, json: unknown, path: readonly PathStep[]): MessageNode {
  for (const [name, value] of entriesOf(json, path)) {
    const field = findField(node.type, name);
    if (field === undefined) throw noSuchField(node.type, name, ParseError);
    if (value === null) continue;
    if (node.type.oneof !== undefined && node.setParts().length > 0) throw wrongJson(path, "one list", "two");
    readField(node, field, value, [...path, name]);
  }
  return node;
}

function parseExactly(text: string): unknown {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new ParseError(`This text is not JSON: ${(error as Error).message.replaceAll("`", "'")}.`, {
      code: "json-malformed",
      fix: "Mend the JSON, or read protobuf's text form with `fromText`.",
    });
  }
  // `JSON.parse` rounds an integer beyond 2^53, but the same digits in quotes mean the same here.
  const quoted = text.replace(STRING_OR_NUMBER, (token) => (/^-?\d{16,}$/.test(token) ? `"${token}"` : token));
  return quoted === text ? json : JSON.parse(quoted);
}

/** Fills an empty node from JSON text, or from what parsing it gives. */
export function fromJson(node: MessageNode, json: unknown): MessageNode {
  return readMessage(node, typeof json === "string" ? parseExactly(json) : json, []);
}
