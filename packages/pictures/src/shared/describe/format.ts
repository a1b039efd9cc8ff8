import {
  isImmutable,
  isTuple,
  Message,
  namedTupleTypeOf,
  Resource,
  subjectOfReport,
  TypedNumber,
} from "@rowsplit/core/internal";
import { LIMITS } from "../view/limits.ts";
import { pythonBytes } from "../words/python-text.ts";
import { booleanText, clip, numberText, quoted } from "./cells.ts";
import { coreText, foreignOf, spellsPython } from "./language.ts";

const DEEPEST = 6;

/** Stands for a value of which only the text was kept. */
export class TextOnly {
  readonly text: string;
  /** The name of its class, where that is known. */
  readonly type: string | undefined;

  constructor(text: string, type?: string) {
    this.text = text;
    this.type = type;
  }
}

const PYTHON_TYPES: Record<string, string | undefined> = {
  null: "NoneType",
  undefined: "NoneType",
  boolean: "bool",
  number: "int",
  bigint: "int",
  string: "str",
  Uint8Array: "bytes",
  Array: "list",
  Object: "dict",
  Map: "dict",
};

/** The name of a value's class in the notebook's language. */
export function typeName(value: unknown): string {
  const given = value instanceof TextOnly ? value.type : foreignOf(value)?.typeName;
  if (given !== undefined) return clip(given, LIMITS.label);
  if (value instanceof TypedNumber) return value.dtype.includes("float") ? "float" : "int";
  const name = classOrTypeOf(value);
  if (!spellsPython()) return name;
  if (isTuple(value)) return namedTupleTypeOf(value)?.typeName ?? "tuple";
  if (typeof value === "number" && !Number.isSafeInteger(value)) return "float";
  return (Object.hasOwn(PYTHON_TYPES, name) && PYTHON_TYPES[name]) || name;
}

function classOrTypeOf(value: unknown): string {
  if (value === null) return "null";
  if (typeof value !== "object" && !(value instanceof Resource)) return typeof value;
  // Class names do not survive minifying, so core's classes name themselves by this tag.
  const tag = Object.prototype.toString.call(value).slice("[object ".length, -1);
  const name: unknown = tag === "Object" ? Object.getPrototypeOf(value)?.constructor?.name : tag;
  return clip(typeof name === "string" && name !== "" ? name : "Object", LIMITS.label);
}

function primitiveText(value: unknown): string {
  if (typeof value === "string") return quoted(value);
  if (typeof value === "number") return numberText(value);
  if (typeof value === "boolean") return booleanText(value);
  if (spellsPython()) return typeof value === "function" ? "<function>" : String(value ?? "None");
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "function") return String(value);
  if ("typeName" in value && "fields" in value) return `namedTuple ${value.typeName}`;
  const isClass = Function.prototype.toString.call(value).startsWith("class");
  return isClass ? `class ${value.name}` : `function ${value.name}()`;
}

/** A table or a layer says in a few words what it holds now. */
function resourceText(resource: Resource & { summary: unknown }): string {
  const summary = String(resource.summary);
  return summary === "" ? resource[Symbol.toStringTag] : `${resource[Symbol.toStringTag]}(${summary})`;
}

/** The start of a message's text form, without its indentation. */
function oneLine(message: unknown): string {
  const start = String(message).slice(0, 10 * LIMITS.text);
  return start.replace(/\n */g, " ").trimEnd();
}

/** Writes until it has used up its room, so its cost does not grow with the value. */
class Printer {
  text = "";
  readonly #ancestors: unknown[] = [];

  print(value: unknown): void {
    if (value instanceof Resource && "summary" in value) this.text += resourceText(value);
    else if (typeof value !== "object" || value === null) this.text += primitiveText(value);
    else if (this.#ancestors.includes(value)) this.text += "[circular]";
    else if (this.#ancestors.length === DEEPEST) this.text += "…";
    else {
      this.#ancestors.push(value);
      this.#printObject(value);
      this.#ancestors.pop();
    }
  }

  #printObject(value: object): void {
    const type = classOrTypeOf(value);
    const item = (each: unknown) => this.print(each);
    if (value instanceof TextOnly) this.text += value.text;
    else if (value instanceof TypedNumber) this.text += numberText(Number(value), typeName(value) === "int");
    else if (isImmutable(value)) this.text += coreText(value);
    else if (value instanceof Resource) this.text += type;
    else if (value instanceof Message) this.text += `${type}(${oneLine(value)})`;
    else if (value instanceof Error || value instanceof RegExp) this.text += String(value);
    else if (value instanceof Date) this.text += value.toJSON() ?? "Invalid Date";
    else if (isTuple(value)) this.#printTuple(value);
    else if (Array.isArray(value)) this.#printAll("[", value, "]", item);
    else if (spellsPython() && subjectOfReport(value) !== null)
      this.text += `BatchEncoderReport(ok=${booleanText((value as { ok: boolean }).ok)})`;
    else if (spellsPython()) this.#printPython(value);
    else if (value instanceof Set) this.#printAll(`Set(${value.size}) {`, value, "}", item);
    else if (value instanceof Map) {
      this.#printAll(`Map(${value.size}) {`, value, "}", ([key, each]) => {
        this.print(key);
        this.text += " => ";
        this.print(each);
      });
    } else if (ArrayBuffer.isView(value) && "length" in value) {
      this.#printAll(`${type}(${value.length}) [`, value as Uint8Array, "]", item);
    } else {
      const opening = type === "Object" ? "{" : `${type} {`;
      this.#printAll(opening, Object.keys(value), "}", (key) => this.#printProperty(value, key));
    }
  }

  #printPython(value: object): void {
    if (value instanceof Uint8Array) this.text += pythonBytes(value.subarray(0, LIMITS.text));
    else if (foreignOf(value) && !(value instanceof Map)) this.text += String(value);
    else {
      this.#printAll<[unknown, unknown]>(
        "{",
        value instanceof Map ? value : Object.entries(value),
        "}",
        ([key, each]) => {
          this.print(key);
          this.text += ": ";
          this.print(each);
        },
      );
    }
  }

  #printTuple(tuple: readonly unknown[]): void {
    const [named, python] = [namedTupleTypeOf(tuple), spellsPython()];
    const closing = python && !named && tuple.length === 1 ? ",)" : ")";
    this.#printAll(`${named?.typeName ?? (python ? "" : "tuple")}(`, tuple.keys(), closing, (at) => {
      if (named) this.text += `${named.fields[at]}${python ? "=" : ": "}`;
      this.print(tuple[at]);
    });
  }

  #printProperty(owner: object, key: string): void {
    this.text += `${/^[\w$]{1,40}$/.test(key) ? key : quoted(key)}: `;
    const property = Object.getOwnPropertyDescriptor(owner, key);
    if (property?.get) this.text += "[getter]";
    else this.print(property?.value);
  }

  #printAll<Item>(opening: string, items: Iterable<Item>, closing: string, print: (item: Item) => void): void {
    this.text += opening;
    let separator = "";
    for (const item of items) {
      if (this.text.length > LIMITS.text) return;
      this.text += separator;
      print(item);
      separator = ", ";
    }
    this.text += closing;
  }
}

/** Any value as one short line, with strings in quotes. */
export function inspect(value: unknown): string {
  const printer = new Printer();
  try {
    printer.print(value);
  } catch {
    printer.text += "[unreadable]";
  }
  return clip(printer.text).replace(/[\r\n]+/g, " ");
}

/** Any value as `console.log` shows it: a string as it is, and anything else on one line. */
export function formatValue(value: unknown): string {
  return typeof value === "string" ? clip(value, LIMITS.message) : inspect(value);
}
