// What a column's texts stand for. A column is numbers only if no value has to be guessed at.
import { grouped, quote } from "../../errors/words.ts";
import { makeTensor, type Tensor } from "../../values/tensor.ts";
import { floatDtypeFor, storageOf } from "../storage.ts";
import type { CsvRecord, Delimiter } from "./records.ts";

/** How pandas, R, Excel, databases and the UCI repository write that a number is missing. */
const MISSING = new Set(["", "NA", "N/A", "n/a", "#N/A", "<NA>", "null", "NULL", "None", "\\N", "?"]);
const INTEGER = /^-?\d+$/;
const FLOAT = /^[+-]?((\d+\.?\d*|\.\d+)(e[+-]?\d+)?|nan|inf|infinity)$/i;
const COMMA_FLOAT = /^[+-]?\d+,\d+(e[+-]?\d+)?$/i;
/** Postcodes and telephone numbers, which would lose their start. */
const CODE = /^(0\d+|\+\d{7,})$/;
/** A thousand or so, or else a little over one. */
const GROUPED = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
/** What a person would read as a number, with its grouping, currency or unit. */
const AMOUNT = /^[-+−(]?[$€£¥]? ?-?\d[\d.,'’\s]*[%$€£)-]?$/;

export interface Column {
  readonly name: string;
  readonly tensor: Tensor;
  /** The texts that stand for a missing number, untrimmed. Such a number is NaN. */
  readonly missing: readonly string[];
  readonly hasDecimalComma: boolean;
  readonly note?: string;
}

export const isNumberText = (text: string): boolean => FLOAT.test(text.trim()) || COMMA_FLOAT.test(text.trim());
export const isMissingText = (text: string): boolean => MISSING.has(text.trim());

/** A file with semicolons may have either, and no number that tells. */
type DecimalMark = "point" | "comma" | "either";

/** Only semicolons announce commas. Between tabs or in quotes, "3,14" is as often a list. */
export function decimalMarkOf(rows: readonly CsvRecord[], delimiter: Delimiter): DecimalMark {
  if (delimiter !== ";") return "point";
  const shows = (pattern: RegExp): boolean =>
    rows.some(({ fields }) => fields.some((field) => pattern.test(field.trim()) && !GROUPED.test(field.trim())));
  return shows(COMMA_FLOAT) ? "comma" : shows(/^[+-]?\d*\.\d+$/) ? "point" : "either";
}

function textColumn(name: string, texts: readonly string[], note?: string): Column {
  const tensor = makeTensor("string", [texts.length], storageOf(texts, "string"));
  return { name, tensor, missing: [], hasDecimalComma: false, note };
}

export function columnOf(name: string, rows: readonly CsvRecord[], at: number, mark: DecimalMark): Column {
  const decimalCommas = mark === "comma";
  const texts = rows.map(({ fields }) => fields[at]);
  const present = texts.map((text) => text.trim()).filter((text) => !MISSING.has(text));
  const isNumber = (text: string): boolean =>
    !CODE.test(text) &&
    (FLOAT.test(text) ? !(decimalCommas && GROUPED.test(text)) : decimalCommas && COMMA_FLOAT.test(text));
  const textBecause = (odd: string, reason: string): Column => {
    const { line } = rows[texts.findIndex((text) => text.trim() === odd)];
    return textColumn(
      name,
      texts,
      `${quote(name)} is read as text: line ${grouped(line)} has ${quote(odd)}, ${reason}.`,
    );
  };
  if (present.length === 0) return textColumn(name, texts);
  const odd = present.find((text) => !isNumber(text));
  if (odd !== undefined) {
    const amounts = present.reduce((total, text) => total + Number(AMOUNT.test(text)), 0);
    if (2 * amounts <= present.length) return textColumn(name, texts);
    return textBecause(odd, CODE.test(odd) ? "whose start a number would lose" : "which is no plain number");
  }

  const missing = present.length < texts.length ? [...new Set(texts.filter(isMissingText))] : [];
  const isWhole = missing.length === 0 && present.every((text) => INTEGER.test(text));
  const fits = (text: string) =>
    isWhole ? BigInt.asIntN(64, BigInt(text)) === BigInt(text) : Number.isSafeInteger(Number(text));
  const long = present.find((text) => text.length > 15 && INTEGER.test(text) && !fits(text));
  if (long !== undefined) return textBecause(long, "whose digits a number would lose");
  const numbers = texts.map((text) =>
    isMissingText(text) ? Number.NaN : Number(text.replace(",", ".").replace(/inf.*/i, "Infinity")),
  );
  const dtype = !isWhole
    ? floatDtypeFor(numbers)
    : numbers.every((number) => number === (number | 0))
      ? "int32"
      : "int64";
  const unclear = mark === "either" ? present.find((text) => GROUPED.test(text)) : undefined;
  return {
    name,
    note:
      unclear &&
      `In ${quote(name)}, the point of ${quote(unclear)} is read as a decimal point, and not as a mark of thousands.`,
    tensor: makeTensor(dtype, [texts.length], storageOf(dtype === "int64" ? present : numbers, dtype)),
    missing,
    hasDecimalComma: decimalCommas && present.some((text) => text.includes(",")),
  };
}
