import { ByteStrings } from "../../../kernels/buffers/byte-strings.ts";
import { parseFloating } from "../../../kernels/strings/parse-number.ts";
import { noSuchField, ParseError } from "./errors.ts";
import type { Item, MessageNode } from "./node.ts";
import { fitsInt64, int64Item } from "./scalars.ts";
import type { Field, ScalarType } from "./schema.ts";
import { TextTokens } from "./text-tokens.ts";

const INTEGER = /^([+-]?)(?:(0x[\da-f]{1,32}|0|[1-9]\d{0,32})|0([0-7]{1,32}))$/i;

function integerOf(word: string): number | bigint | null {
  const [, sign, plain, octal] = INTEGER.exec(word) ?? [];
  if (sign === undefined) return null;
  const value = BigInt(plain ?? `0o${octal}`) * (sign === "-" ? -1n : 1n);
  return fitsInt64(value) ? int64Item(value) : null;
}

function floatOf(word: string): number | null {
  const value = /^-?0[\dx]/i.test(word) ? null : parseFloating(word.replace(/(?<=[\d.])f$/i, ""), false);
  return value === null ? null : Math.fround(value);
}

function readScalar(tokens: TextTokens, type: ScalarType): Item {
  if (type === "bytes") return tokens.bytes();
  const value = type === "float" ? floatOf(tokens.current) : integerOf(tokens.current);
  if (value === null) throw tokens.unexpected(type === "float" ? "a number" : "a whole number that fits in an int64");
  tokens.advance();
  return value;
}

/** Calls `readField` at the name of each field between a pair of braces or angle brackets. */
function readBlock(tokens: TextTokens, readField: () => void): void {
  const closer = tokens.skip("<") ? ">" : "}";
  if (closer === "}") tokens.expect("{");
  while (!tokens.skip(closer)) {
    if (!/^\w/.test(tokens.current)) throw tokens.unexpected(`a field's name or \`${closer}\``);
    readField();
  }
}

function readMessage(tokens: TextTokens, node: MessageNode): MessageNode {
  readBlock(tokens, () => readField(tokens, node));
  return node;
}

function readEntry(tokens: TextTokens, node: MessageNode): void {
  let key: string | undefined;
  let value: MessageNode | undefined;
  readBlock(tokens, () => {
    if ((key === undefined || tokens.merges) && tokens.skip("key")) {
      tokens.expect(":");
      const text = ByteStrings.from([tokens.bytes()]).read(0);
      if (typeof text !== "string") throw tokens.unexpected("the key before this to be UTF-8");
      key = text;
    } else if ((value === undefined || tokens.merges) && tokens.skip("value")) {
      tokens.skip(":");
      value = readMessage(tokens, value ?? node.newItem());
    } else throw tokens.unexpected("one `key` and one `value`");
    if (!tokens.skip(",")) tokens.skip(";");
  });
  node.entries.set(key ?? "", value ?? node.newItem());
}

function readValue(tokens: TextTokens, node: MessageNode, field: Field): void {
  if (field.holds === "scalars") node.scalars.push(readScalar(tokens, field.type));
  else if (field.holds === "message") readMessage(tokens, node.part(field).touch());
  else if (field.holds === "messages") node.messages.push(readMessage(tokens, node.newItem()));
  else readEntry(tokens, node);
}

function readField(tokens: TextTokens, node: MessageNode): void {
  const field = node.type.fields.find(({ protoName }) => protoName === tokens.current);
  if (field === undefined) throw noSuchField(node.type, tokens.current, ParseError, tokens.place);
  const rival = node.setParts().find(([set]) => set === field || node.type.oneof !== undefined);
  if (rival !== undefined && !tokens.merges) {
    throw tokens.unexpected(
      `nothing like \`${rival[0].protoName}\` again in this \`${node.type.name}\``,
      "Keep one of the two.",
    );
  }
  tokens.advance();
  if (field.holds === "scalars") tokens.expect(":");
  else tokens.skip(":");
  if (field.holds === "message" || !tokens.skip("[")) readValue(tokens, node, field);
  else if (!tokens.skip("]")) {
    do readValue(tokens, node, field);
    while (tokens.skip(","));
    tokens.expect("]");
  }
  if (!tokens.skip(",")) tokens.skip(";");
}

/** Adds protobuf's text form to a node. A field that is already set is refused, unless the text `merges` into it. */
export function fromText(node: MessageNode, text: string, merges = false): MessageNode {
  const tokens = new TextTokens(text, merges);
  while (tokens.current !== "") readField(tokens, node);
  return node;
}
