import { IndexError, InvalidArgumentError, ValueError } from "../../errors/errors.ts";
import { count } from "../../errors/words.ts";
import { joinNgrams, type NgramShape, ngramRows, tokensOfNgram } from "../../kernels/strings/ngrams.ts";
import { bytesOf } from "../../kernels/strings/text.ts";
import { build, formOf, specLike } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import type { AnyTensorLike, SameKind } from "../../values/literal.ts";
import type { Param } from "../../values/op.ts";
import { rankedDims, requireDtype, requireRank } from "../checks.ts";
import * as p from "../params.ts";
import { stringsOf } from "./cells.ts";
import { fixedText, strings, type Text } from "./params.ts";
import { cellsBetween, lastLevel } from "./pieces.ts";

const width: Param<number> = {
  convert(value, name, written) {
    const actual = p.int.convert(value, name, written);
    if (actual > 0) return actual;
    throw new ValueError(
      `\`${name}\` cannot be ${actual}.`,
      { code: "width-not-positive", path: [name], expected: "at least 1", actual, fix: "Use 1 or more." },
      { marks: [{ param: name }] },
    );
  },
};

const widths: Param<number[]> = {
  convert: (value, name, written) => p.listOf(width).convert(Array.isArray(value) ? value : [value], name, written),
};

/** The left pad and the right one. */
const pads: Param<Text[]> = {
  convert(value, name, written) {
    const both = p.listOf(fixedText).convert(Array.isArray(value) ? value : [value, value], name, written);
    if (both.length >= 2) return both;
    throw new IndexError(
      `\`${name}\` has ${count(both.length, "item")}, but it needs a left pad and a right pad.`,
      {
        code: "too-few-pads",
        path: [name],
        expected: 2,
        actual: both.length,
        fix: "Give two strings, or just one, not in a list.",
      },
      { marks: [{ param: name }] },
    );
  },
};

interface Settings {
  readonly ngramWidth: readonly number[];
  readonly padValues: readonly Text[] | null;
  readonly paddingWidth: number | null;
  readonly preserveShortSequences: boolean;
}

function shapeOf({ ngramWidth, padValues, paddingWidth, preserveShortSequences }: Settings): NgramShape {
  const padding = padValues === null ? 0 : (paddingWidth ?? Number.POSITIVE_INFINITY);
  return { widths: ngramWidth, padding, keepShort: preserveShortSequences };
}

function checkPadding({ ngramWidth, padValues, paddingWidth, preserveShortSequences }: Settings): void {
  if (padValues === null && paddingWidth !== null) {
    throw new ValueError(
      "`paddingWidth` is set, but there is nothing to pad with.",
      { code: "padding-without-pads", path: ["paddingWidth"], fix: "Give `padValues` too." },
      { marks: [{ param: "paddingWidth" }] },
    );
  }
  if (padValues === null || paddingWidth !== null || !preserveShortSequences || ngramWidth.length > 0) return;
  throw new InvalidArgumentError(
    "`ngramWidth` is empty, so nothing says how far to pad a short row.",
    { code: "padding-width-unknown", path: ["ngramWidth"], fix: "Give a width, or `paddingWidth`." },
    { marks: [{ param: "ngramWidth" }] },
  );
}

function innerAxisRefusal(axis: number): InvalidArgumentError {
  return new InvalidArgumentError(
    `N-grams run along the last axis of \`data\`, axis ${axis}, which lies inside its flat values and has no row partition.`,
    {
      code: "ngrams-inner-axis",
      path: ["data"],
      axis,
      fix: `Make it with a \`raggedRank\` of ${axis}, or use \`tf.ragged.mapFlatValues\`.`,
    },
    { marks: [{ param: "data", axis }] },
  );
}

/**
 * Joins each run of `ngramWidth` neighbours along the last axis. Given several widths, a row lists the n-grams of each
 * in turn. `padValues` pads both ends of a row, by `paddingWidth` or else by one less than the width.
 * `preserveShortSequences` gives one n-gram for a row that is too short to have any.
 * @example tf.strings.ngrams(["a", "b", "c"], 2) // ["a b", "b c"]
 */
export const ngrams: <T extends AnyTensorLike>(
  data: T,
  ngramWidth: number | readonly number[],
  options?: {
    separator?: Text;
    padValues?: Text | readonly [Text, Text] | null;
    paddingWidth?: number | null;
    preserveShortSequences?: boolean;
  },
) => SameKind<T> = defineOp({
  name: "strings.ngrams",
  params: { data: strings, ngramWidth: widths },
  options: {
    separator: p.withDefault(fixedText, " "),
    padValues: p.optional(pads),
    paddingWidth: p.optional(width),
    preserveShortSequences: p.flag,
  },
  spec({ data, ...settings }) {
    checkPadding(settings);
    requireDtype({ param: "data", value: data }, ["string"], ValueError);
    requireRank(data, "data", 1, Number.POSITIVE_INFINITY, ValueError);
    const outer = rankedDims(data, "data").slice(0, -1);
    const { raggedRank } = formOf(data);
    if (raggedRank > 0 && raggedRank < outer.length) throw innerAxisRefusal(outer.length);
    return specLike(data, { dims: [...outer, null] });
  },
  run({ data, separator, ...settings }, spec) {
    const [rows, shape] = [lastLevel(data), shapeOf(settings)];
    const [leftPad, rightPad] = (settings.padValues ?? ["", ""]).map(bytesOf);
    const levels = [...data.tree.levels.slice(0, -1), ngramRows(rows, shape)];
    const storage = joinNgrams(stringsOf(data), rows, shape, { separator: bytesOf(separator), leftPad, rightPad });
    return build(spec, { levels, storage });
  },
  origin: {
    kind: "reduced",
    prepare({ data, ...settings }, result) {
      const [rows, made] = [lastLevel(data), lastLevel(result as typeof data)];
      return (cell) => {
        const row = made.rowOf(cell);
        const [start, end] = tokensOfNgram(rows.rowLength(row), shapeOf(settings), cell - made.start(row));
        return cellsBetween("data", rows.start(row) + start, rows.start(row) + end);
      };
    },
  },
});
