// Gives bare bytes a dtype, and them and flat lists a shape, from the keys beside them.
import { count, grouped, quote, series } from "../../../errors/words.ts";
import { WIRE_DTYPES, type WireDType } from "../../protobuf/tensor-proto.ts";
import { graphSetOf, isShapeKey } from "../conventions.ts";
import { isAllZeros, likelyDtypes } from "../summary/raw-clues.ts";
import type { Fit, KeySummary, Strings, Summary } from "../summary/types.ts";
import { DTYPES, FEW, mayBeEmpty } from "./features.ts";
import { forEach } from "./steps.ts";
import type { DecodeStep, Decoding } from "./types.ts";

/** A fit may miss this share of the records, and still be worth a word. */
const ODD_SHARE = 0.1;

const nameOf = (key: string): string => key.replace(/^.*[/.](?=.)/, "");

/** How many values a cell may have, beyond what the sides count. */
const depthsOf = ({ sides }: Fit): number[] => (sides.length === 2 ? [1, 3, 4] : [1]);

function shaped({ sides }: Fit, depth: number): { step: DecodeStep; text: string } {
  if (isShapeKey(sides[0]))
    return { step: { op: "reshape", shape: sides[0] }, text: `in the shape ${quote(sides[0])}` };
  const shape = sides.length === 2 ? [...sides, depth] : sides;
  const names = shape.map((size) => (typeof size === "string" ? nameOf(size) : size));
  return { step: { op: "reshape", shape }, text: `[${names.join(", ")}]` };
}

/** Whether a spec can read each side as one number, or as one shape, from every record. */
function hasPlainSides({ sides }: Fit, { keys, examples }: Summary): boolean {
  return sides.every((side) => {
    const { records, lengths } = keys.find(({ key, inFeatureList }) => key === side && !inFeatureList) ?? {};
    return records === examples && lengths?.min === lengths?.max && (lengths?.max === 1 || isShapeKey(side));
  });
}

function rawDtype(fit: Fit, clues: number): { dtype: WireDType; depth: number } | undefined {
  // Zeros fit any dtype, and then the narrowest is the likeliest.
  const wide = likelyDtypes(clues);
  const dtypes: WireDType[] = isAllZeros(clues) ? ["uint8", "float32", "float64"] : [...wide, "uint8", "uint16"];
  const readings = dtypes.map((dtype) => ({ dtype, depth: fit.unit / WIRE_DTYPES[dtype].width }));
  const anyway = { 4: "float32", 8: "float64" }[fit.unit] as WireDType | undefined;
  return readings.find(({ depth }) => depthsOf(fit).includes(depth)) ?? (anyway && { dtype: anyway, depth: 1 });
}

function unshaped(strings: Strings, isOne: boolean, records: number): Decoding | undefined {
  const { minSize, maxSize, rawClues } = strings;
  const isEven = minSize === maxSize;
  const [likely] = likelyDtypes(rawClues);
  // Bytes of any length that look like no numbers are a format of their own.
  if (!isEven && !(isOne && likely)) return undefined;
  if (likely === undefined && strings.count === 1) return undefined;
  // Later values that are not zeros may have any length.
  const dtype = isAllZeros(rawClues) && maxSize > 8 ? "uint8" : (likely ?? "uint8");
  const [least, most] = [minSize, maxSize].map((size) => size / WIRE_DTYPES[dtype].width);
  const shape = isEven && isOne && records >= FEW ? [{ op: "ensureShape", shape: [most] } as const] : [];
  return {
    steps: [{ op: "raw", dtype }, ...shape],
    holds: `raw bytes, perhaps ${dtype} [${isEven ? most : `${least}–${most}`}]`,
    doubt: `holds bare bytes, and no key gives their shape: ${dtype} is a guess from their values`,
  };
}

/** For strings of no known encoding. `isOne` says that they are parsed one to a record, and not as a list. */
export function rawDecoding(about: KeySummary, summary: Summary, isOne: boolean): Decoding | undefined {
  const { strings, fits, records } = about;
  const binary = strings?.forms.find(({ kind }) => kind === "binary")?.count ?? 0;
  if (strings === null || 2 * binary < strings.count) return undefined;
  for (const fit of fits.filter((each) => each.count >= (1 - ODD_SHARE) * records && hasPlainSides(each, summary))) {
    const reading = rawDtype(fit, strings.rawClues);
    if (reading === undefined || (!isOne && isShapeKey(fit.sides[0]))) continue;
    const { dtype, depth } = reading;
    const { step, text } = shaped(fit, depth);
    const [raw, holds] = [{ op: "raw", dtype } as const, `raw bytes, ${dtype} ${text}`];
    const sides = series(fit.sides.map(quote));
    if (fit.count < records) {
      const odd = `in all but ${count(records - fit.count, "record")}`;
      return { steps: [], holds, doubt: `has the length that ${sides} give ${odd}, so it stays as bytes` };
    }
    const doubt = `has ${count(fit.unit, "byte")} for each cell of ${sides}: ${dtype} is a guess`;
    return { steps: isOne ? [raw, step] : [forEach([raw, step], mayBeEmpty(about, summary))], holds, doubt };
  }
  return unshaped(strings, isOne, records);
}

/** For a flat list of numbers. */
export function listDecoding(about: KeySummary, summary: Summary): Decoding | undefined {
  const { key, fits, records, kinds, lengths } = about;
  const kind = kinds.find((each) => each.kind !== "none")?.kind;
  if (about.inFeatureList || (kind !== "float" && kind !== "int64") || (lengths?.max ?? 0) < 2) return undefined;
  if (graphSetOf(key) !== undefined) {
    const [fit, other] = fits.filter(({ unit }) => unit > 0);
    // A ragged feature has its row lengths beside it.
    const isRagged = summary.keys.some((each) => each.key.startsWith(`${key}.d`)) || /\.d\d+$/.test(key);
    const fitting = fits.reduce((sum, each) => sum + each.count, 0);
    if (!fit || other || fit.unit === 1 || isRagged || fitting < records) return undefined;
    return {
      steps: [{ op: "reshape", shape: [-1, fit.unit] }],
      holds: `${DTYPES[kind]} [#size, ${grouped(fit.unit)}]`,
    };
  }
  const isWhole = (fit: Fit) => fit.count === summary.examples && depthsOf(fit).includes(fit.unit);
  const fit = fits.find((each) => isWhole(each) && hasPlainSides(each, summary));
  // A few values can match a shape by chance.
  if (fit === undefined || (records < FEW && (lengths?.max ?? 0) < 16)) return undefined;
  const { step, text } = shaped(fit, fit.unit);
  return { steps: [step], holds: `${DTYPES[kind]} ${text}` };
}
