// What byte strings hold: text, images, sounds, serialized tensors or bare numbers.
import { stringsInTensor, type TensorHeader, type WireDType } from "../../protobuf/tensor-proto.ts";
import { KindTally, mergeKinds } from "./lengths.ts";
import { rawClues } from "./raw-clues.ts";
import { isText, mayBeRecognised, recognise } from "./recognise.ts";
import { mergeTexts, TextTally } from "./text-counts.ts";
import type { BytesForm, ShapeRange, Strings } from "./types.ts";

/** A string tensor of up to this many items may be a tuple, whose items differ in dtype. */
export const MOST_PARTS = 16;

function withShape(shapes: readonly ShapeRange[], { min, max }: ShapeRange): ShapeRange[] {
  const known = shapes.find((shape) => shape.min.length === min.length) ?? { min, max };
  const joined = {
    min: min.map((size, axis) => Math.min(size, known.min[axis])),
    max: max.map((size, axis) => Math.max(size, known.max[axis])),
  };
  return [...shapes.filter((shape) => shape !== known), joined].sort((a, b) => a.min.length - b.min.length);
}

export class StringTally {
  readonly #isNested: boolean;
  readonly #forms = new KindTally<BytesForm>();
  readonly #texts: TextTally;
  #count = 0;
  #minSize = Number.POSITIVE_INFINITY;
  #maxSize = 0;
  #clues = 0;
  #shapes: ShapeRange[] = [];
  readonly #dtypes = new Set<WireDType>();
  #uneven = false;
  #last = { index: -1, shape: "" };
  #inner: StringTally | null = null;
  readonly #parts: StringTally[] = [];

  constructor(mostTexts: number, isNested = false) {
    this.#texts = new TextTally(mostTexts);
    this.#isNested = isNested;
  }

  /** `index` is that of the record. */
  add(bytes: Uint8Array, start: number, end: number, index: number): void {
    const size = end - start;
    this.#count++;
    if (size < this.#minSize) this.#minSize = size;
    if (size > this.#maxSize) this.#maxSize = size;
    const known = size > 0 && mayBeRecognised(bytes[start]) ? recognise(bytes.subarray(start, end)) : null;
    const form = known?.form ?? (size === 0 ? "empty" : isText(bytes, start, end) ? "text" : "binary");
    this.#forms.add(form, index);
    if (form === "text" || form === "empty") this.#texts.add(bytes, start, end);
    else this.#texts.giveUp();
    if (known === null) this.#clues = rawClues(bytes, start, end, this.#clues);
    if (known?.header) this.#addShape(known.header, index);
    if (known?.header?.dtype === "string" && !this.#isNested) this.#addItems(bytes.subarray(start, end), index);
  }

  #addShape({ dtype, dims }: TensorHeader, index: number): void {
    const shape = String(dims);
    this.#dtypes.add(dtype);
    if (shape !== this.#last.shape || this.#last.index === -1) {
      this.#uneven ||= this.#last.index === index;
      this.#shapes = withShape(this.#shapes, { min: dims, max: dims });
    }
    this.#last = { index, shape };
  }

  #addItems(tensor: Uint8Array, index: number): void {
    const items = stringsInTensor(tensor);
    for (const [at, item] of items.entries()) {
      this.#inner ??= new StringTally(0, true);
      this.#inner.add(item, 0, item.length, index);
      if (items.length > MOST_PARTS) continue;
      this.#parts[at] ??= new StringTally(0, true);
      this.#parts[at].add(item, 0, item.length, index);
    }
  }

  snapshot(): Strings {
    return {
      count: this.#count,
      forms: this.#forms.snapshot(),
      minSize: this.#minSize,
      maxSize: this.#maxSize,
      texts: this.#texts.snapshot(),
      rawClues: this.#clues,
      dtypes: [...this.#dtypes].sort(),
      shapes: this.#shapes,
      uneven: this.#uneven,
      inner: this.#inner?.snapshot() ?? null,
      parts: this.#parts.map((part) => part.snapshot()),
    };
  }
}

export function mergeStrings(a: Strings | null, b: Strings | null, mostTexts = 0): Strings | null {
  if (a === null || b === null) return a ?? b;
  const longer = a.parts.length < b.parts.length ? b : a;
  return {
    count: a.count + b.count,
    forms: mergeKinds(a.forms, b.forms),
    minSize: Math.min(a.minSize, b.minSize),
    maxSize: Math.max(a.maxSize, b.maxSize),
    texts: mergeTexts(a.texts, b.texts, mostTexts),
    rawClues: a.rawClues | b.rawClues,
    dtypes: [...new Set([...a.dtypes, ...b.dtypes])].sort(),
    shapes: b.shapes.reduce(withShape, a.shapes),
    uneven: a.uneven || b.uneven,
    inner: mergeStrings(a.inner, b.inner),
    parts: longer.parts.map((part, at) => mergeStrings(a.parts[at] ?? null, b.parts[at] ?? null) ?? part),
  };
}
