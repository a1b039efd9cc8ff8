// TensorFlow's base64 is the web-safe kind, with - and _ in place of + and /.
import { base64Decode, base64Encode } from "@bufbuild/protobuf/wire";
import { grouped, quote } from "../../errors/words.ts";
import { ByteStringsBuilder } from "../../kernels/buffers/byte-strings.ts";
import { lossyText } from "../../kernels/strings/decode-text.ts";
import type { AnyTensor } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import type { AnyTensorLike, SameKind } from "../../values/literal.ts";
import { sameCell } from "../origins.ts";
import * as p from "../params.ts";
import { badCell, perStringSpec, stringsOf, withCells } from "../strings/cells.ts";
import { strings, type Text } from "../strings/params.ts";

function mapStrings(input: AnyTensor, change: (bytes: Uint8Array, cell: number) => Text) {
  const [all, result] = [stringsOf(input), new ByteStringsBuilder()];
  for (let cell = 0; cell < all.length; cell++) result.add(change(all.bytesAt(cell), cell));
  return result.finish();
}

/**
 * Writes each string in web-safe base64, with = at the end only if `pad` is true.
 * @example tf.io.encodeBase64(["row", "rows"]) // ["cm93", "cm93cw"]
 */
export const encodeBase64: <T extends AnyTensorLike>(input: T, options?: { pad?: boolean }) => SameKind<T> = defineOp({
  name: "io.encodeBase64",
  params: { input: strings },
  options: { pad: p.flag },
  spec: ({ input }) => perStringSpec(input, "string"),
  run({ input, pad }, spec) {
    const encode = (bytes: Uint8Array) =>
      base64Encode(bytes, "url").padEnd(pad ? 4 * Math.ceil(bytes.length / 3) : 0, "=");
    return withCells(input, spec, mapStrings(input, encode));
  },
  origin: sameCell("input"),
});

function cureFor(character: string, text: string): string {
  if (text.startsWith("data:")) return "Cut off all up to the comma first.";
  if (character === "=")
    return "Padding must end the string and bring its length to a multiple of 4. It can be left out.";
  return "+/".includes(character)
    ? "TensorFlow reads only the web-safe kind. Change + to - and / to _ with `tf.strings.regexReplace`."
    : "Take out line breaks and other stray characters with `tf.strings.regexReplace`.";
}

/**
 * Reads web-safe base64, padded or not.
 * @example tf.io.decodeBase64(["cm93", "cm93cw=="]) // ["row", "rows"]
 */
export const decodeBase64: <T extends AnyTensorLike>(input: T) => SameKind<T> = defineOp({
  name: "io.decodeBase64",
  params: { input: strings },
  spec: ({ input }) => perStringSpec(input, "string"),
  run({ input }, spec) {
    function decode(bytes: Uint8Array, cell: number): Uint8Array {
      const whole = lossyText(bytes);
      const text = whole.length % 4 === 0 ? whole.replace(/==?$/, "") : whole;
      const at = text.search(/[^\w-]/);
      if (at === -1 && text.length % 4 !== 1) return base64Decode(text);
      const [problem, fix] =
        at === -1
          ? [
              `has ${grouped(text.length)} characters, and base64 never has 1 more than a multiple of 4`,
              "It may be cut short.",
            ]
          : [`has ${quote(text[at])} at ${grouped(at)}, which is not base64 here`, cureFor(text[at], text)];
      throw badCell(input, cell, { code: "bad-base64", problem, fix });
    }
    return withCells(input, spec, mapStrings(input, decode));
  },
  origin: sameCell("input"),
});
