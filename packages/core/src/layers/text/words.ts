import { AttributeError, WrongTypeError } from "../../errors/errors.ts";
import { kindOf } from "../../errors/words.ts";
import * as p from "../../ops/params.ts";
import { defineOp, unfollowed } from "../../values/define.ts";
import type { Param } from "../../values/op.ts";

export interface WordOptions {
  /** The characters that count as separators. */
  filters?: string;
  lower?: boolean;
  split?: string;
}

export const wordOptions = {
  filters: p.withDefault(p.text, '!"#$%&()*+,-./:;<=>?@[\\]^_`{|}~\t\n'),
  lower: p.withDefault(p.bool, true),
  split: p.withDefault(p.text, " "),
};

export const plainText: Param<string> = {
  convert(value, name) {
    if (typeof value === "string") return value;
    throw new (value instanceof Uint8Array ? WrongTypeError : AttributeError)(
      `\`${name}\` must hold plain strings, but it holds ${value instanceof Uint8Array ? "bytes" : kindOf(value)}.`,
      {
        code: "wrong-argument-kind",
        path: [name],
        fix: "Decode bytes, and drop missing values. For tensors, use `tf.keras.layers.TextVectorization`.",
      },
    );
  },
};

export function wordsOf(text: string, { filters, lower, split }: Required<WordOptions>): string[] {
  const separators = new RegExp(`[${filters.replace(/[\\\]^-]/g, "\\$&")}]`, "gu");
  return (lower ? text.toLowerCase() : text)
    .replace(separators, () => split)
    .split(split)
    .filter((word) => word !== "");
}

/**
 * The words of a text, as `Tokenizer` finds them.
 * @example tf.keras.preprocessing.text.textToWordSequence("The cat, sat.") // ["the", "cat", "sat"]
 */
export const textToWordSequence: (inputText: string, options?: WordOptions) => string[] = defineOp({
  name: "keras.preprocessing.text.textToWordSequence",
  pythonParams: "...",
  params: { inputText: plainText },
  options: wordOptions,
  spec: null,
  run: ({ inputText, ...options }) => wordsOf(inputText, options),
  origin: unfollowed,
});
