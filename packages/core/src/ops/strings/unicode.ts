import { InvalidArgumentError, unsupported, ValueError } from "../../errors/errors.ts";
import { quote, series } from "../../errors/words.ts";
import { Level } from "../../kernels/rows/level.ts";
import { multiplesOf } from "../../kernels/rows/splits.ts";
import {
  decode,
  type ErrorPolicy,
  INPUT_ENCODINGS,
  type InputEncoding,
  LAST_CODE_POINT,
} from "../../kernels/strings/decode.ts";
import { encode, OUTPUT_ENCODINGS, type OutputEncoding } from "../../kernels/strings/encode.ts";
import type { Pieces } from "../../kernels/strings/split.ts";
import { type AnyTensor, build, formOf, specLike } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import type { AnyTensorLike } from "../../values/literal.ts";
import type { Param } from "../../values/op.ts";
import type { RaggedTensor } from "../../values/ragged-tensor.ts";
import type { Tensor } from "../../values/tensor.ts";
import { rankedDims, requireDtype, requireRank } from "../checks.ts";
import * as p from "../params.ts";
import { badCell, quotedCell, stringsOf } from "./cells.ts";
import { choice } from "./params.ts";
import { cellsBetween, fromItsString, lastLevel, type PiecesOf, piecesSpec, withPieces } from "./pieces.ts";

export interface ErrorOptions {
  /** What becomes of a character that is not valid. It is replaced unless this says otherwise. */
  errors?: "strict" | "replace" | "ignore";
  /** The code point that replaces it: U+FFFD unless given. */
  replacementChar?: number;
}

const codePoint: Param<number> = {
  convert(value, name, written) {
    const point = p.int.convert(value, name, written);
    if (point >= 0 && point <= LAST_CODE_POINT) return point;
    const expected = `0 to ${LAST_CODE_POINT}`;
    throw new InvalidArgumentError(
      `\`${name}\` is ${point}, which is no code point.`,
      { code: "not-a-code-point", path: [name], expected, actual: point, fix: `Use ${expected}.` },
      { marks: [{ param: name }] },
    );
  },
};

export const errorOptions = {
  errors: p.withDefault(choice("strict", "replace", "ignore"), "replace"),
  replacementChar: p.withDefault(codePoint, 0xfffd),
};

const letters = (name: string): string => name.replace(/[^a-z\d]/gi, "").toLowerCase();
const ENCODINGS_BY_LETTERS = new Map<string, InputEncoding>([
  ...INPUT_ENCODINGS.map((name) => [letters(name), name] as const),
  ["latin1", "ISO-8859-1"],
  ["ascii", "US-ASCII"],
]);

/** Case and punctuation do not count in its name. */
export const decodable: Param<InputEncoding> = {
  convert(value, name, written) {
    const given = p.text.convert(value, name, written);
    const encoding = ENCODINGS_BY_LETTERS.get(letters(given));
    if (encoding !== undefined) return encoding;
    throw unsupported("encoding", `the encoding ${quote(given)}`, `Use ${series(INPUT_ENCODINGS.map(quote), "or")}.`);
  },
};

export const encodable = choice(...OUTPUT_ENCODINGS);

const LENIENT = {
  fix: 'Mend the data, or set `errors` to "replace" or "ignore".',
  edits: [{ kind: "set-argument", label: "Replace what is not valid", param: "errors", value: "replace" }],
} as const;

export function decodeAll(
  input: AnyTensor,
  encoding: InputEncoding,
  policy: ErrorPolicy,
  controls = false,
  starts: number[] | null = null,
): Pieces<Int32Array> {
  const decoded = decode(stringsOf(input), encoding, policy, controls, starts);
  if ("storage" in decoded) return decoded;
  const { cell, byte } = decoded;
  const actual = `0x${stringsOf(input).bytesAt(cell)[byte].toString(16).padStart(2, "0")}`;
  const problem = `is not valid ${encoding}: ${quotedCell(input, cell)} breaks at byte ${byte} (${actual})`;
  throw badCell(input, cell, { problem, code: "malformed-text", expected: encoding, actual, ...LENIENT });
}

/** The code points of `input` as strings: one for each, unless `bounds` groups them. */
export function charactersOf(
  input: AnyTensor,
  { storage: points, splits }: Pieces<Int32Array>,
  encoding: OutputEncoding,
  policy: ErrorPolicy,
  bounds = multiplesOf(1, points.length + 1),
): Pieces {
  const storage = encode(points, bounds, encoding, policy);
  if (typeof storage !== "number") return { storage, splits };
  const actual = points[storage];
  const problem = `holds the code point ${actual}, which Unicode gives to no character`;
  throw badCell(input, Level.ragged(splits).rowOf(storage), { problem, code: "not-a-character", actual, ...LENIENT });
}

/**
 * Reads each string as code points, which form a new ragged axis of int32.
 * `replaceControlCharacters` also replaces those below the space.
 * @example tf.strings.unicodeDecode(["hé", "!"], "UTF-8") // [[104, 233], [33]]
 */
export const unicodeDecode: <T extends AnyTensorLike>(
  input: T,
  inputEncoding: InputEncoding,
  options?: ErrorOptions & { replaceControlCharacters?: boolean },
) => PiecesOf<T> = defineOp({
  name: "strings.unicodeDecode",
  params: { input: p.tensor, inputEncoding: decodable },
  options: { ...errorOptions, replaceControlCharacters: p.flag },
  spec: ({ input }) => piecesSpec(input, rankedDims(input, "input"), "int32", InvalidArgumentError),
  run: ({ input, inputEncoding, replaceControlCharacters, ...policy }, spec) =>
    withPieces(input, spec, decodeAll(input, inputEncoding, policy, replaceControlCharacters)),
  origin: fromItsString,
});

/**
 * Splits each string into its characters, which form a new ragged axis.
 * @example tf.strings.unicodeSplit(["hé", "世"], "UTF-8") // [["h", "é"], ["世"]]
 */
export const unicodeSplit: <T extends AnyTensorLike>(
  input: T,
  inputEncoding: OutputEncoding,
  options?: ErrorOptions,
) => PiecesOf<T> = defineOp({
  name: "strings.unicodeSplit",
  params: { input: p.tensor, inputEncoding: encodable },
  options: errorOptions,
  spec: ({ input }) => piecesSpec(input, rankedDims(input, "input"), "string", InvalidArgumentError),
  run({ input, inputEncoding, ...policy }, spec) {
    return withPieces(input, spec, charactersOf(input, decodeAll(input, inputEncoding, policy), inputEncoding, policy));
  },
  origin: fromItsString,
});

/**
 * Joins the int32 code points along the last axis into strings.
 * @example tf.strings.unicodeEncode(tf.ragged.constant([[104, 233], [33]]), "UTF-8") // ["hé", "!"]
 */
export const unicodeEncode: <T extends AnyTensorLike>(
  input: T,
  outputEncoding: OutputEncoding,
  options?: ErrorOptions,
) => T extends RaggedTensor ? Tensor | RaggedTensor : Tensor = defineOp({
  name: "strings.unicodeEncode",
  params: { input: p.tensor, outputEncoding: encodable },
  options: errorOptions,
  spec({ input }) {
    const dims = rankedDims(input, "input").slice(0, -1);
    requireRank(input, "input", 1, Number.POSITIVE_INFINITY, ValueError);
    requireDtype({ param: "input", value: input }, ["int32"]);
    return specLike(input, { dims, dtype: "string", raggedRank: Math.min(formOf(input).raggedRank, dims.length - 1) });
  },
  run({ input, outputEncoding, ...policy }, spec) {
    const points = input.tree.storage as Int32Array;
    const storage = encode(points, lastLevel(input).splits, outputEncoding, policy);
    if (typeof storage !== "number") return build(spec, { levels: input.tree.levels.slice(0, -1), storage });
    const actual = points[storage];
    const problem = `is ${actual}, which is the code point of no character`;
    throw badCell(input, storage, { problem, code: "not-a-character", actual, ...LENIENT });
  },
  origin: {
    kind: "reduced",
    prepare({ input }) {
      const rows = lastLevel(input);
      return (row) => cellsBetween("input", rows.start(row), rows.start(row + 1));
    },
  },
});
