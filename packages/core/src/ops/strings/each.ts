import { changeAsciiCase, stripSpaces } from "../../kernels/strings/ascii.ts";
import { lengthsOf, type Unit } from "../../kernels/strings/measure.ts";
import { stringsFrom, textAt } from "../../kernels/strings/text.ts";
import { defineOp } from "../../values/define.ts";
import type { AnyTensorLike, SameKind } from "../../values/literal.ts";
import { sameCell } from "../origins.ts";
import * as p from "../params.ts";
import { perStringSpec, stringsOf, withCells } from "./cells.ts";
import { choice, strings, unit } from "./params.ts";

/**
 * The length of each string, in bytes unless `unit` is "UTF8_CHAR".
 * @example tf.strings.length(["cat", "世界"], { unit: "UTF8_CHAR" }) // [3, 2]
 */
export const length: <T extends AnyTensorLike>(input: T, options?: { unit?: Unit }) => SameKind<T> = defineOp({
  name: "strings.length",
  params: { input: strings },
  options: { unit },
  spec: ({ input }) => perStringSpec(input, "int32"),
  run: ({ input, unit }, spec) => withCells(input, spec, lengthsOf(stringsOf(input), unit)),
  origin: sameCell("input"),
});

type ChangeCase = <T extends AnyTensorLike>(input: T, options?: { encoding?: "" | "utf-8" }) => SameKind<T>;

function defineCase(to: "lower" | "upper"): ChangeCase {
  const change = (text: string): string => (to === "lower" ? text.toLowerCase() : text.toUpperCase());
  return defineOp({
    name: `strings.${to}`,
    params: { input: strings },
    options: { encoding: p.withDefault(choice("", "utf-8"), "") },
    spec: ({ input }) => perStringSpec(input, "string"),
    run({ input, encoding }, spec) {
      const texts = stringsOf(input);
      const changed =
        encoding === "" ? changeAsciiCase(texts, to) : stringsFrom(texts.length, (i) => change(textAt(texts, i)));
      return withCells(input, spec, changed);
    },
    origin: sameCell("input"),
  });
}

/**
 * Puts each string in lower case. Only A to Z change, unless `encoding` is "utf-8".
 * @example tf.strings.lower(["ÉTÉ"], { encoding: "utf-8" }) // ["été"]
 */
export const lower: ChangeCase = defineCase("lower");

/**
 * Puts each string in upper case. Only a to z change, unless `encoding` is "utf-8".
 * @example tf.strings.upper(["héllo"]) // ["HéLLO"]
 */
export const upper: ChangeCase = defineCase("upper");

/**
 * Removes ASCII whitespace from both ends of each string.
 * @example tf.strings.strip(["  a b\n"]) // ["a b"]
 */
export const strip: <T extends AnyTensorLike>(input: T) => SameKind<T> = defineOp({
  name: "strings.strip",
  params: { input: strings },
  spec: ({ input }) => perStringSpec(input, "string"),
  run: ({ input }, spec) => withCells(input, spec, stripSpaces(stringsOf(input))),
  origin: sameCell("input"),
});
