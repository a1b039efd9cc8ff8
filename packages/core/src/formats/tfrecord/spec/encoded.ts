// Decodes byte strings that say what they are: images, sounds and serialized tensors.
import { count, grouped, series } from "../../../errors/words.ts";
import { isImageForm } from "../summary/recognise.ts";
import { MOST_PARTS } from "../summary/strings.ts";
import type { BytesForm, ShapeRange, Strings } from "../summary/types.ts";
import { FEW } from "./features.ts";
import { forEach, isTuple } from "./steps.ts";
import type { Decoding } from "./types.ts";

export const formName = (form: BytesForm): string =>
  ({ tensor: "serialized tensor", text: "text", binary: "other bytes", empty: "empty" })[form as string] ??
  form.toUpperCase();

const rangeText = ({ min, max }: ShapeRange): string =>
  `[${min.map((size, axis) => (size === max[axis] ? size : `${size}–${max[axis]}`)).join(", ")}]`;

/** Such as "uint8 [32–480, 640, 3]". */
export const shapesText = ({ dtypes, shapes }: Strings): string =>
  `${series(dtypes, "or")} ${series(shapes.map(rangeText), "or")}`.trim();

export const holdsImages = ({ forms }: Strings): boolean => forms.some(({ kind }) => isImageForm(kind));

/** The sizes that never differ, if enough records say so. */
function knownShape({ shapes }: Strings, records: number): (number | null)[] | undefined {
  const [{ min, max }] = shapes;
  return shapes.length > 1 ? undefined : min.map((size, axis) => (records >= FEW && size === max[axis] ? size : null));
}

function imageDecoding(strings: Strings, records: number): Decoding {
  const holds = `${series(strings.forms.map(({ kind }) => formName(kind)))}, ${shapesText(strings)}`;
  if (strings.shapes.length === 0) return { steps: [], holds, doubt: "holds images that are cut short" };
  const [{ min, max }] = strings.shapes;
  const dtype = strings.dtypes.includes("uint16") ? "uint16" : "uint8";
  // Sets of photographs have a few grey ones, and one of those may have come first.
  const mayBeColour = records < FEW && strings.forms[0].kind === "jpeg";
  const isOwnKnown = records >= FEW && [1, 4].includes(min[2]) && strings.forms.every(({ kind }) => kind !== "bmp");
  const channels = min[2] !== max[2] || min[2] === 3 || mayBeColour ? 3 : isOwnKnown ? min[2] : undefined;
  const shape = knownShape(strings, records)?.with(2, channels ?? null) ?? [];
  const isNews = shape.slice(0, 2).some((size) => size !== null);
  return {
    steps: [{ op: "image", channels, dtype }, ...(isNews ? [{ op: "ensureShape", shape } as const] : [])],
    holds,
    doubt: min[2] === max[2] ? undefined : `has images of ${min[2]} to ${max[2]} channels, so all are decoded as RGB`,
  };
}

/** What follows `parse_tensor` for a tensor whose strings are encoded too. */
function nestedDecoding({ inner, parts, shapes, count: total }: Strings, records: number): Decoding | undefined {
  if (inner === null || shapes.length > 1 || shapes[0].min.length > 1) return undefined;
  const [[least], [most]] = [shapes[0].min, shapes[0].max];
  const all = encodedDecoding(inner, records);
  if (least === undefined) return all;
  const own = least === most && most <= MOST_PARTS ? parts.map((part) => encodedDecoding(part, records)) : [];
  const isUniform = all !== undefined && all.steps.length > 0 && !inner.uneven && !all.steps.some(isTuple);
  if (isUniform) return { ...all, steps: [forEach(all.steps, least === 0 || records < FEW)] };
  if (!own.some((part) => part?.steps.length) || parts.some((part) => part.count !== total)) {
    return (
      all && { steps: [], holds: all.holds, doubt: "nests values that differ in dtype or shape, which stay encoded" }
    );
  }
  const holds = `(${own.map((part) => part?.holds ?? "bytes").join("; ")})`;
  return { steps: [{ op: "parts", parts: own.map((part) => part?.steps ?? []) }], holds };
}

function tensorDecoding(strings: Strings, records: number): Decoding {
  const holds = `serialized tensor, ${shapesText(strings)}`;
  const [dtype, other] = strings.dtypes;
  if (other) return { steps: [], holds, doubt: "holds tensors of more than one dtype, so they stay serialized" };
  const shape = knownShape(strings, records);
  const nested = nestedDecoding(strings, records);
  return {
    steps: [
      { op: "tensor", dtype },
      ...(shape ? [{ op: "ensureShape", shape } as const] : []),
      ...(nested?.steps ?? []),
    ],
    holds: nested ? `${holds} of ${nested.holds}` : holds,
    doubt: nested?.doubt,
  };
}

const familyOf = (form: BytesForm): string => (isImageForm(form) ? "image" : form);
const isEncoded = (form: BytesForm): boolean => ["image", "wav", "tensor"].includes(familyOf(form));

/** For one string. Undefined if most are not encoded in any known way. */
export function encodedDecoding(strings: Strings, records: number): Decoding | undefined {
  const main = strings.forms.find(({ kind }) => kind !== "empty")?.kind ?? "empty";
  if (!isEncoded(main)) return undefined;
  const odd = strings.forms.filter(({ kind }) => familyOf(kind) !== familyOf(main));
  if (odd.length > 0) {
    const total = odd.reduce((sum, form) => sum + form.count, 0);
    const holds = strings.forms.map((form) => `${formName(form.kind)} (${grouped(form.count)})`).join(", ");
    const doubt = `has ${count(total, "value that is", "values that are")} no ${isImageForm(main) ? "image" : formName(main)}, so it stays encoded`;
    return { steps: [], holds, doubt };
  }
  if (main === "wav") return { steps: [{ op: "wav" }], holds: "WAV, float32 [samples, channels]" };
  return main === "tensor" ? tensorDecoding(strings, records) : imageDecoding(strings, records);
}
