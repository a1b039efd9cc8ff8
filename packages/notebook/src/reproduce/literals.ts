// Values, specs and containers as source text.
import { base64Encode } from "@bufbuild/protobuf/wire";
import * as tf from "@rowsplit/core";
import {
  backingOf,
  dataRules,
  isComplex,
  isFloat,
  readScalar,
  type SourceLanguage,
  SYNTAX,
  type Syntax,
  shortestFloat,
  TypedNumber,
  type Value,
} from "@rowsplit/core/internal";

/** Thrown for what no source text can make, such as a lookup table or the user's own function. */
export class NotWritable extends Error {}

/** No link holds more. */
const MOST_VALUES = 400_000;
const LONGEST_LINE = 80;
/** Escapes are easier to read than base64, and up to four times as long. */
const MOST_ESCAPED_BYTES = 2000;
const DTYPE = /^(bool|string|u?int(8|16|32|64)|b?float16|float(32|64))$/;

const isPrintable = (byte: number): boolean => byte >= 32 && byte < 127 && byte !== 34 && byte !== 92;
const isPlainText = (bytes: Uint8Array): boolean => bytes.every((byte) => byte === 10 || (byte >= 32 && byte < 127));
const escaped = (byte: number): string =>
  isPrintable(byte) ? String.fromCharCode(byte) : `\\x${byte.toString(16).padStart(2, "0")}`;

/** The positional parameters of each kind of parse spec. Its other fields are options. */
const FEATURE_PARAMS: Readonly<Record<string, readonly string[]>> = {
  FixedLenFeature: ["shape", "dtype"],
  FixedLenSequenceFeature: ["shape", "dtype"],
  VarLenFeature: ["dtype"],
  SparseFeature: ["indexKey", "valueKey", "dtype", "size"],
  RaggedFeature: ["dtype"],
};
const PARTITIONS = ["RowSplits", "RowLengths", "RowStarts", "RowLimits", "ValueRowIds", "UniformRowLength"];

export class Literals {
  readonly syntax: Syntax;
  readonly isPython: boolean;
  /** The expression for each symbolic value. */
  readonly names = new Map<Value, string>();
  /** A tensor of more numbers than this is written as zeros. */
  readonly #mostNumbers: number;
  hasLeftOutValues = false;

  constructor(language: SourceLanguage, mostNumbers = Infinity) {
    this.syntax = SYNTAX[language];
    this.isPython = language === "python";
    this.#mostNumbers = mostNumbers;
  }

  /** Anything that an op takes. */
  argument(value: unknown): string {
    if (value === null || value === undefined) return this.syntax.none;
    if (typeof value === "string" && DTYPE.test(value)) return this.syntax.dtype(value);
    if (typeof value !== "object" || value instanceof Uint8Array) return this.#scalar(value);
    if (value instanceof TypedNumber) return this.#scalar(value.value, isFloat(value.dtype));
    if (value instanceof tf.TensorShape) return this.argument(value.dims);
    const named = this.names.get(value as Value);
    return named ?? this.#tensor(backingOf(value) ?? value) ?? this.#spec(value) ?? this.#container(value);
  }

  /** The same containers, with `leaf` for what they hold. */
  nest(tree: unknown, leaf: (value: unknown) => string): string {
    const branch = tree === null ? null : dataRules().open(tree);
    if (branch === null) return leaf(tree);
    const items = branch.children.map((child) => this.nest(child, leaf));
    if (branch.keys === null) return this.tuple(items);
    const keys = branch.keys.map((key) => (typeof key === "string" ? this.syntax.key(key) : String(key)));
    return this.#between(
      "{",
      items.map((item, at) => `${keys[at]}: ${item}`),
      "}",
    );
  }

  tuple(items: readonly string[]): string {
    if (!this.isPython) return this.#between("tf.tuple(", items, ")");
    return items.length === 1 ? `(${items[0]},)` : this.#between("(", items, ")");
  }

  bytes(bytes: Uint8Array): string {
    if (isPlainText(bytes))
      return (
        (this.isPython ? "b" : "") + JSON.stringify(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))
      );
    if (this.isPython && bytes.length <= MOST_ESCAPED_BYTES) return `b"${Array.from(bytes, escaped).join("")}"`;
    const decoded = `tf.io.${this.syntax.name("decodeBase64")}("${base64Encode(bytes, "url")}")`;
    return `${decoded}.${this.isPython ? "numpy" : "toList"}()`;
  }

  #between(open: string, items: readonly string[], close: string): string {
    const line = items.join(", ");
    const pad = open === "{" && !this.isPython && line ? " " : "";
    if (line.length <= LONGEST_LINE) return open + pad + line + pad + close;
    return this.syntax.block(
      open,
      items.map((item) => `${item},`),
      close,
    );
  }

  #scalar(value: unknown, isFloat = false): string {
    const { syntax, isPython } = this;
    if (typeof value === "string") return syntax.string(value);
    if (value instanceof Uint8Array) return this.bytes(value);
    if (typeof value === "boolean") return value ? syntax.yes : syntax.no;
    if (typeof value === "bigint") return isPython ? String(value) : `${value}n`;
    if (typeof value !== "number") throw new NotWritable();
    if (!Number.isFinite(value)) return isPython ? `float("${value}")` : String(value);
    const text = Object.is(value, -0) ? "-0" : String(value);
    return isFloat && isPython && /^-?\d+$/.test(text) ? `${text}.0` : text;
  }

  #dense({ dims, dtype, storage }: tf.Tensor): string {
    if (dtype === "variant" || isComplex(dtype)) throw new NotWritable();
    const [{ syntax }, shape] = [this, this.argument(dims)];
    const leavesOut = dtype !== "string" && storage.length > this.#mostNumbers;
    this.hasLeftOutValues ||= leavesOut;
    if (leavesOut || storage.length === 0) return syntax.call("tf.zeros", [shape], { dtype: syntax.dtype(dtype) });
    if (storage.length > MOST_VALUES) throw new NotWritable();
    let next = 0;
    const item = (): string => {
      const value = readScalar(storage, dtype, next++);
      return this.#scalar(typeof value === "number" ? shortestFloat(value, dtype) : value, isFloat(dtype));
    };
    const list = (axis: number): string =>
      axis === dims.length ? item() : `[${Array.from({ length: dims[axis] }, () => list(axis + 1)).join(", ")}]`;
    return syntax.constant(list(0), dtype);
  }

  #tensor(value: unknown): string | undefined {
    const { syntax } = this;
    if ((value as Value).placeholder) throw new NotWritable();
    if (value instanceof tf.Tensor) return this.#dense(value);
    if (value instanceof tf.SparseTensor) {
      const parts = [value.indices, value.values, value.denseShape].map((part) => this.#dense(part));
      return syntax.construct("tf.SparseTensor", parts);
    }
    if (!(value instanceof tf.RaggedTensor)) return undefined;
    const { uniformRowLength, rowSplits, values } = value;
    const factory = syntax.name(uniformRowLength ? "fromUniformRowLength" : "fromRowSplits");
    return syntax.call(`tf.RaggedTensor.${factory}`, [
      this.argument(values),
      this.argument(uniformRowLength ?? rowSplits),
    ]);
  }

  #spec(value: object): string | undefined {
    const [{ syntax }, kind] = [this, String(Reflect.get(value, Symbol.toStringTag))];
    const field = (name: string): string => this.argument(Reflect.get(value, name));
    const fields = (...names: string[]) => Object.fromEntries(names.map((name) => [name, field(name)]));
    if (value instanceof tf.TensorSpec) return syntax.construct("tf.TensorSpec", [field("shape")], fields("dtype"));
    if (value instanceof tf.SparseTensorSpec) return syntax.construct(`tf.${kind}`, [], fields("shape", "dtype"));
    if (value instanceof tf.RaggedTensorSpec)
      return syntax.construct(`tf.${kind}`, [], fields("shape", "dtype", "raggedRank", "rowSplitsDtype"));
    if (PARTITIONS.includes(kind))
      return syntax.construct(`tf.io.RaggedFeature.${kind}`, [field("key" in value ? "key" : "length")]);
    if (!Object.hasOwn(FEATURE_PARAMS, kind)) return undefined;
    const params = FEATURE_PARAMS[kind];
    const isSet = (given: unknown): boolean => given !== null && given !== false;
    const options = Object.keys(value).filter((name) => !params.includes(name) && isSet(Reflect.get(value, name)));
    return syntax.construct(`tf.io.${kind}`, params.map(field), fields(...options));
  }

  #container(value: object): string {
    if (Array.isArray(value) && !tf.isTuple(value)) {
      if (value.length > MOST_VALUES) throw new NotWritable();
      return `[${value.map((item) => this.argument(item)).join(", ")}]`;
    }
    if (dataRules().open(value) === null) throw new NotWritable();
    return this.nest(value, (leaf) => this.argument(leaf));
  }
}
