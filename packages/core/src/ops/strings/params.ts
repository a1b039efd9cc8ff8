// The kinds of parameter that the string ops share.
import { InvalidArgumentError } from "../../errors/errors.ts";
import { quote, series } from "../../errors/words.ts";
import type { Unit } from "../../kernels/strings/measure.ts";
import type { Param } from "../../values/op.ts";
import type { Tensor } from "../../values/tensor.ts";
import { requireDtype, requireRank } from "../checks.ts";
import { toDense } from "../convert/to-tensor.ts";
import * as p from "../params.ts";

/** One string: text, or bytes that need not be UTF-8. */
export type Text = string | Uint8Array;

export const strings = p.tensorOf("string");

/** One string that must be known at once, even in a trace. */
export const fixedText = p.checked<Text>(
  "a string",
  (value) => typeof value === "string" || value instanceof Uint8Array,
);

/** One string that may be symbolic. */
export const textScalar: Param<Tensor> = {
  convert(given, param) {
    const value = toDense(given, param, { dtype: "string" });
    requireDtype({ param, value }, ["string"]);
    requireRank(value, param, 0, 0, InvalidArgumentError);
    return value;
  },
};

/** One of a few words. A kernel checks these in TensorFlow, so another word is no `TypeError`. */
export function choice<const Choice extends string>(...choices: Choice[]): Param<Choice> {
  return {
    convert(value, name, written) {
      const word = p.text.convert(value, name, written);
      if (choices.includes(word as Choice)) return word as Choice;
      const expected = series(choices.map(quote), "or");
      throw new InvalidArgumentError(
        `\`${name}\` cannot be ${quote(word)}.`,
        { code: "unknown-choice", path: [name], expected, actual: word, fix: `Use ${expected}.` },
        { marks: [{ param: name }] },
      );
    },
  };
}

export const unit: Param<Unit> = p.withDefault(choice("BYTE", "UTF8_CHAR"), "BYTE");
