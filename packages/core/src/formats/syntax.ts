// How each language writes the few constructs that generated cells need.
import { snakeCase } from "../errors/language.ts";

export type SourceLanguage = "typescript" | "python";

export const BATCH_SIZE = 32;

type Keywords = Readonly<Record<string, string | undefined>>;

export interface Syntax {
  readonly comment: string;
  readonly yes: string;
  readonly no: string;
  readonly nan: string;
  readonly none: string;
  /** Stands before a dict whose entries go into another. */
  readonly spread: string;
  /** One of the API's names, given in camelCase. */
  name(name: string): string;
  string(text: string): string;
  key(text: string): string;
  dtype(dtype: string): string;
  float(whole: number): string;
  /** Keywords without a value are left out. */
  call(callee: string, args: readonly string[], keywords?: Keywords): string;
  construct(callee: string, args: readonly string[], keywords?: Keywords): string;
  lambda(parameter: string, body: string): string;
  assign(name: string, value: string): string;
  unpack(names: readonly string[], value: string): string;
  define(name: string, parameter: string, statements: readonly string[], result: string): string;
  /** With a line for each item. */
  tuple(items: readonly string[]): string;
  /** A tensor's item along axis 0. */
  item(tensor: string, index: number): string;
  /** A value and the method calls on it, each on a line of its own. */
  chain(links: readonly string[]): string;
  /** Lines between brackets, indented. */
  block(open: string, lines: readonly string[], close: string): string;
  /** A call with a line for each keyword. */
  callOnLines(callee: string, args: readonly string[], keywords: Keywords): string;
  /** An item so many times, inside a list. */
  repeated(item: string, times: number): string;
  constant(value: string, dtype: string): string;
  commented(line: string, comment: string): string;
  /** The first lines of a cell, which bring in these modules and TensorFlow. */
  imports(modules: readonly string[]): string[];
  /** The last line of a cell, which has the variable drawn. */
  show(name: string): string;
}

/** Escapes whatever could end a line, move a cursor or reorder text, in a way that TypeScript and JSON both read. */
export function escapeInvisible(text: string): string {
  const escapeUnit = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, (character) => character.split("").map(escapeUnit).join(""));
}

function given(keywords: Keywords = {}): [string, string | undefined][] {
  return Object.entries(keywords).filter(([, value]) => value !== undefined);
}

function blockWith(indent: string): Syntax["block"] {
  return (open, lines, close) =>
    lines.length === 0 ? open + close : `${open}${`\n${lines.join("\n")}`.replaceAll("\n", `\n${indent}`)}\n${close}`;
}

const typescript: Syntax = {
  comment: "//",
  yes: "true",
  no: "false",
  nan: "NaN",
  none: "null",
  spread: "...",
  name: (name) => name,
  string: (text) => escapeInvisible(JSON.stringify(text)),
  // Written plainly, this one key would set the object's prototype.
  key: (text) => (text === "__proto__" ? `[${typescript.string(text)}]` : typescript.string(text)),
  dtype: (dtype) => `"${dtype}"`,
  float: String,
  call(callee, args, keywords) {
    const options = given(keywords).map(([name, value]) => (name === value ? name : `${name}: ${value}`));
    return `${callee}(${[...args, ...(options.length > 0 ? [`{ ${options.join(", ")} }`] : [])].join(", ")})`;
  },
  construct: (...parts) => `new ${typescript.call(...parts)}`,
  lambda: (parameter, body) => `(${parameter}) => ${body}`,
  assign: (name, value) => `const ${name} = ${value};`,
  unpack: (names, value) => typescript.assign(`[${names.join(", ")}]`, value),
  define: (name, parameter, statements, result) =>
    typescript.block(`function ${name}(${parameter}) {`, [...statements, `return ${result};`], "}"),
  tuple: (items) =>
    typescript.block(
      "tf.tuple(",
      items.map((item) => `${item},`),
      ")",
    ),
  item: (tensor, index) => `${tensor}.get(${index})`,
  chain: (links) => links.join("\n  ."),
  block: blockWith("  "),
  callOnLines: (callee, args, keywords) =>
    typescript.call(callee, [
      ...args,
      typescript.block(
        "{",
        given(keywords).map(([name, value]) => `${name}: ${value},`),
        "}",
      ),
    ]),
  repeated: (item, times) => `...Array(${times}).fill(${item})`,
  constant: (value, dtype) => `tf.constant(${value}, { dtype: "${dtype}" })`,
  commented: (line, comment) => `${line} // ${comment}`,
  imports: () => [],
  show: (name) => `${name};`,
};

const python: Syntax = {
  comment: "#",
  yes: "True",
  no: "False",
  nan: 'float("nan")',
  none: "None",
  spread: "**",
  name: snakeCase,
  string(text) {
    // Python reads JSON's escapes, but does not join a pair of surrogates.
    const whole = (character: string) => `\\U${(character.codePointAt(0) ?? 0).toString(16).padStart(8, "0")}`;
    return escapeInvisible(JSON.stringify(text).replace(/(?=\p{Cf})[\u{10000}-\u{10ffff}]/gu, whole));
  },
  key: (text) => python.string(text),
  dtype: (dtype) => `tf.${dtype}`,
  float: (whole) => `${whole}.0`,
  call: (callee, args, keywords) =>
    `${callee}(${[...args, ...given(keywords).map(([name, value]) => `${python.name(name)}=${value}`)].join(", ")})`,
  construct: (...parts) => python.call(...parts),
  lambda: (parameter, body) => `${`lambda ${parameter}`.trimEnd()}: ${body}`,
  assign: (name, value) => `${name} = ${value}`,
  unpack: (names, value) => python.assign(names.join(", "), value),
  define: (name, parameter, statements, result) =>
    python.block(`def ${name}(${parameter}):`, [...statements, `return ${result}`], "").trimEnd(),
  tuple: (items) =>
    python.block(
      "(",
      items.map((item) => `${item},`),
      ")",
    ),
  item: (tensor, index) => `${tensor}[${index}]`,
  chain: (links) => (links.length === 1 ? links[0] : `(\n    ${links.join("\n    .")}\n)`),
  block: blockWith("    "),
  callOnLines(callee, args, keywords) {
    const lines = [...args, ...given(keywords).map(([name, value]) => `${python.name(name)}=${value}`)];
    return python.block(
      `${callee}(`,
      lines.map((line) => `${line},`),
      ")",
    );
  },
  repeated: (item, times) => `*[${item}] * ${times}`,
  constant: (value, dtype) => `tf.constant(${value}, tf.${dtype})`,
  commented: (line, comment) => `${line}  # ${comment}`,
  imports: (modules) => [...[...modules, "tensorflow as tf"].map((module) => `import ${module}`), ""],
  show: (name) => name,
};

export const SYNTAX: Record<SourceLanguage, Syntax> = { typescript, python };
