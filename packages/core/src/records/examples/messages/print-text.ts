import { shortestFloat } from "../../../values/to-list.ts";
import { type Item, inPrintedOrder, type MessageNode } from "./node.ts";

const ESCAPES: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t", '"': '\\"', "'": "\\'", "\\": "\\\\" };

function escaped(code: number): string {
  const character = String.fromCharCode(code);
  return ESCAPES[character] ?? (code < 0x20 || code >= 0x7f ? `\\${code.toString(8).padStart(3, "0")}` : character);
}

const ESCAPED_BYTES = Array.from({ length: 256 }, (_, byte) => escaped(byte));

/** C's `%g`. Expects a finite number other than 0. */
function general(value: number, digits: number): string {
  const [exact, power] = Math.abs(value).toExponential(60).split("e");
  // JavaScript rounds a tie away from 0, and C to the even digit.
  const roundsDown = /^[02468]50*$/.test(exact.slice(digits));
  const magnitude = roundsDown ? `${exact.slice(0, digits + 1)}e${power}` : Math.abs(value).toExponential(digits - 1);
  const rounded = Math.sign(value) * Number(magnitude);
  const [mantissa, exponent] = rounded.toExponential().split("e");
  if (Number(exponent) >= -4 && Number(exponent) < digits) return String(rounded);
  return `${mantissa}e${exponent[0]}${exponent.slice(1).padStart(2, "0")}`;
}

/** Six digits where they read back as the same float32, and otherwise nine. */
function floatText(value: number): string {
  if (Number.isNaN(value)) return "nan";
  if (!Number.isFinite(value)) return value > 0 ? "inf" : "-inf";
  if (value === 0) return Object.is(value, -0) ? "-0" : "0";
  const short = general(value, 6);
  return Math.fround(Number(short)) === value ? short : general(value, 9);
}

/** Python's `repr` of the shortest number that reads back as the same float32. */
function pythonFloatText(value: number): string {
  if (!Number.isFinite(value)) return floatText(value);
  const text = value === 0 ? floatText(value) : general(shortestFloat(value, "float32"), 16);
  return /[.e]/.test(text) ? text : `${text}.0`;
}

/** Protobuf has two printers: the one behind `str`, and that of its module `text_format`, which sorts keys. */
export type Printer = "str" | "text_format";

function itemText(item: Item, isFloat: boolean, printer: Printer): string {
  if (item instanceof Uint8Array) return `"${Array.from(item, (byte) => ESCAPED_BYTES[byte]).join("")}"`;
  if (!isFloat) return String(item);
  return (printer === "str" ? floatText : pythonFloatText)(item as number);
}

/** Protobuf's text form, as Python prints a message. */
export function toText(node: MessageNode, printer: Printer = "str", indent = ""): string {
  const inner = `${indent}  `;
  const block = (name: string, part: MessageNode, at = indent): string =>
    `${at}${name} {\n${toText(part, printer, `${at}  `)}${at}}\n`;
  const [{ protoName, type }] = node.type.fields;
  const entryText = ([key, value]: [string, MessageNode]): string => {
    const quoted = key.replace(/[^\x80-\uffff]/g, (character) => ESCAPED_BYTES[character.charCodeAt(0)]);
    return `${indent}${protoName} {\n${inner}key: "${quoted}"\n${block("value", value, inner)}${indent}}\n`;
  };
  return [
    ...node.setParts().map(([field, part]) => block(field.protoName, part)),
    ...(printer === "str" ? inPrintedOrder(node.entries) : [...node.entries].sort(([a], [b]) => (a < b ? -1 : 1))).map(
      entryText,
    ),
    ...node.messages.map((message) => block(protoName, message)),
    ...node.scalars.map((item) => `${indent}${protoName}: ${itemText(item, type === "float", printer)}\n`),
  ].join("");
}
