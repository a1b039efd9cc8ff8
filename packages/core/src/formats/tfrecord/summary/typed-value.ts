// What someone means by the text that they type to find a value. It is read in every way in which it makes sense.
import { bytesOf } from "../../../kernels/strings/text.ts";

export interface TypedValue {
  /** Absent if the text says nothing about numbers. */
  readonly integer?: (value: bigint) => boolean;
  readonly float?: (value: number) => boolean;
  readonly bytes: (value: Uint8Array) => boolean;
}

type Numeric = number | bigint;
type Test = (value: Numeric) => boolean;

const NUMBER = String.raw`[-+]?(?:(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|inf(?:inity)?|nan)`;
const COMPARISON = new RegExp(`^([<>!=]=|[<>=]|) ?(${NUMBER})$`);
const RANGE = new RegExp(String.raw`^(${NUMBER}) ?(?:\.\.|-) ?(${NUMBER})$`);

/** Unlike `===`, this compares a bigint with a number, and takes NaN for itself. */
const isEqual = (a: Numeric, b: Numeric) => (a >= b && a <= b) || (Number.isNaN(a) && Number.isNaN(b));

const COMPARE: Record<string, ((a: Numeric, b: Numeric) => boolean) | undefined> = {
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  "!=": (a, b) => !isEqual(a, b),
};

const asNumber = (text: string) => Number(text.replace(/inf.*/, "Infinity"));
const asFloat32 = (text: string) => Math.fround(asNumber(text));
/** A double would round an int64 to its neighbours. */
const asExact = (text: string) => (/^[-+]?\d+(\.0*)?$/.test(text) ? BigInt(text.split(".")[0]) : asNumber(text));

function numberTest(typed: string, read: (text: string) => Numeric): Test | undefined {
  const text = typed
    .trim()
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/(?<=\d)[,_](?=\d{3}(?!\d))/g, "")
    .replace(/[−–]/g, "-")
    .replace("≤", "<=")
    .replace("≥", ">=");
  const comparison = COMPARISON.exec(text);
  if (comparison) {
    const [compare, bound] = [COMPARE[comparison[1]] ?? isEqual, read(comparison[2])];
    return (value) => compare(value, bound);
  }
  const [least, most] = RANGE.exec(text)?.slice(1).map(read) ?? [];
  return least === undefined ? undefined : (value) => value >= least && value <= most;
}

export function isAt(bytes: Uint8Array, at: number, part: Uint8Array): boolean {
  for (let i = 0; i < part.length; i++) if (bytes[at + i] !== part[i]) return false;
  return true;
}

function contains(bytes: Uint8Array, part: Uint8Array): boolean {
  if (part.length === 0) return bytes.length === 0;
  for (let at = bytes.indexOf(part[0]); at !== -1; at = bytes.indexOf(part[0], at + 1))
    if (isAt(bytes, at, part)) return true;
  return false;
}

const ESCAPES: Record<string, string | undefined> = { n: "\n", r: "\r", t: "\t" };

/** The bytes of a string as JSON or Python writes it, without its quotes. */
function unescaped(text: string): Uint8Array {
  const parts = text.split(/\\x([\da-f]{2})/i).map((part, at) => {
    if (at % 2 === 1) return [Number.parseInt(part, 16)];
    const plain = part.replace(/\\(?:u([\da-fA-F]{4})|([nrt"'\\]))/g, (_, unit, letter) =>
      unit ? String.fromCharCode(Number.parseInt(unit, 16)) : (ESCAPES[letter] ?? letter),
    );
    return [...bytesOf(plain)];
  });
  return Uint8Array.from(parts.flat());
}

export function readTypedValue(typed: string): TypedValue {
  // These are the forms in which values are shown, so they are what people copy.
  const quoted = /^b?(["'])(.*)\1$/s.exec(typed.trim())?.[2];
  const hex = /^hex((?: ?[\da-f]{2})+)…?$/i.exec(typed.trim())?.[1].match(/\w\w/g);
  const text = (quoted ?? typed).replace(/(?<=.)…$/s, "");
  const parts: Uint8Array[] = [bytesOf(text)];
  if (text.includes("\\")) parts.push(unescaped(text));
  if (hex) parts.push(Uint8Array.from(hex, (byte) => Number.parseInt(byte, 16)));
  return {
    integer: numberTest(typed, asExact),
    float: numberTest(typed, asFloat32),
    bytes: (value) => parts.some((part) => contains(value, part)),
  };
}
