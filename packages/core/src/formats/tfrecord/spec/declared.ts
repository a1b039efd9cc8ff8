// The spec of what a TFDS folder declares, wherever the records bear it out.
import { count, quote } from "../../../errors/words.ts";
import { productOf } from "../../../values/tensor-shape.ts";
import type { Declared } from "../../tfds/features.ts";
import type { KeySummary, Summary } from "../summary/types.ts";
import { holdsImages } from "./encoded.ts";
import { DTYPES } from "./features.ts";
import { forEach } from "./steps.ts";
import type { DecodeStep, Dims, SuggestedFeature, Suggestion } from "./types.ts";

type Stored = SuggestedFeature["dtype"];

const dimsText = (dims: Dims): string => `[${dims.map((size) => size ?? "None").join(", ")}]`;
const isEncoded = ({ type, encoding }: Declared): boolean => type === "image" || encoding !== "none";

function storedDtype(leaf: Declared): Stored {
  if (isEncoded(leaf) || leaf.dtype === "string") return "string";
  return leaf.dtype.includes("float") ? "float32" : "int64";
}

function featureOf(dtype: Stored, dims: Dims): SuggestedFeature {
  const known = dims.filter((size) => size !== null);
  if (known.length === dims.length) return { type: "FixedLenFeature", dtype, shape: known };
  if (dims.lastIndexOf(null) > 0) return { type: "RaggedFeature", dtype };
  return { type: "FixedLenSequenceFeature", dtype, shape: known, allowMissing: true };
}

function parsesAll(feature: SuggestedFeature, about: KeySummary | undefined, examples: number): boolean {
  if (about?.kinds.some(({ kind }) => kind !== "none" && DTYPES[kind] !== feature.dtype)) return false;
  if (feature.type === "RaggedFeature") return about !== undefined;
  const [size, { min = 0, max = 0, total = 0 }] = [productOf(feature.shape), about?.lengths ?? {}];
  if (feature.type === "FixedLenFeature") return about?.records === examples && min === size && max === size;
  return about !== undefined && [min, max, total].every((length) => length % size === 0);
}

/** For one item of a sequence, or for the whole if there is none. */
function itemSteps({ type, dtype, shape, encoding }: Declared, shapeKey?: string): DecodeStep[] {
  if (type === "image") {
    const ensured = shape.slice(0, 2).some((size) => size !== null) ? [{ op: "ensureShape", shape } as const] : [];
    // TFDS keeps each float as the four bytes of an RGBA pixel.
    if (dtype === "float32")
      return [{ op: "image", channels: 4, dtype: "uint8" }, { op: "bitcast", dtype }, { op: "addAxis" }, ...ensured];
    return [{ op: "image", channels: [1, 3, 4].find((channels) => channels === shape.at(-1)), dtype }, ...ensured];
  }
  const unpacked = encoding === "zlib" ? [{ op: "inflate" } as const] : [];
  const reshaped: DecodeStep[] = shapeKey
    ? [
        { op: "reshape", shape: shapeKey },
        { op: "ensureShape", shape },
      ]
    : [{ op: "reshape", shape: shape.map((size) => size ?? -1) }];
  // `decode_raw` lacks the wide unsigned dtypes.
  const signed = ({ uint32: "int32", uint64: "int64" } as const)[dtype as string];
  const raw: DecodeStep[] = signed
    ? [
        { op: "raw", dtype: signed },
        { op: "bitcast", dtype },
      ]
    : [{ op: "raw", dtype }];
  return [...unpacked, ...raw, ...reshaped];
}

function holdsText({ type, dtype, shape, lengths, classes }: Declared): string {
  const kind = type === "label" && classes ? `one of ${count(classes, "class", "classes")}` : type;
  return `${type === "tensor" ? "" : `${kind}, `}${dtype} ${dimsText([...lengths, ...shape])}`;
}

/** The entries that read one declared feature, or null if the records do not hold it as it is declared. */
export function declaredEntries(leaf: Declared, { keys, examples }: Summary): Suggestion[] | null {
  const find = (name: string) => keys.find(({ key, inFeatureList }) => key === name && !inFeatureList);
  const entry = (key: string, feature: SuggestedFeature): Suggestion => {
    return {
      key,
      inFeatureList: false,
      feature,
      reason: `${quote(key)} is declared in features.json.`,
      obvious: true,
      path: null,
    };
  };
  const isNested = find(`${leaf.key}/ragged_flat_values`) !== undefined;
  const hasShape = leaf.encoding !== "none" && leaf.shape.filter((size) => size === null).length > 1;
  if (hasShape && leaf.lengths.length > 0) return null;
  const key = leaf.key + (isNested ? "/ragged_flat_values" : hasShape ? "/value" : "");
  const outer = isNested ? [null] : leaf.lengths;
  const rowKeys = isNested ? leaf.lengths.slice(1).map((_, axis) => `${leaf.key}/ragged_row_lengths_${axis}`) : [];
  const helpers = [
    ...rowKeys.map((name) => entry(name, featureOf("int64", [null]))),
    ...(hasShape ? [entry(`${leaf.key}/shape`, featureOf("int64", [leaf.shape.length]))] : []),
  ];
  const [dtype, dims] = [storedDtype(leaf), isEncoded(leaf) ? outer : [...outer, ...leaf.shape]];
  const own = entry(key, featureOf(dtype, dims));
  const isSound = (each: Suggestion) => parsesAll(each.feature as SuggestedFeature, find(each.key), examples);
  if (![own, ...helpers].every(isSound)) return null;
  const strings = find(key)?.strings;
  if (leaf.type === "image" && strings && (strings.uneven || !holdsImages(strings))) return null;

  const steps: DecodeStep[] = [];
  if (isEncoded(leaf))
    steps.push(
      ...outer.reduceRight(
        (inner: DecodeStep[], length) => [forEach(inner, length === null)],
        itemSteps(leaf, hasShape ? helpers[0].key : undefined),
      ),
    );
  else if (leaf.dtype !== dtype) steps.push({ op: leaf.dtype === "uint64" ? "bitcast" : "cast", dtype: leaf.dtype });
  if (own.feature?.type === "RaggedFeature" && dims.filter((size) => size === null).length === 1)
    steps.unshift({ op: "reshape", shape: dims.map((size) => size ?? -1) });
  if (isNested) steps.push({ op: "rows", keys: rowKeys });
  return [{ ...own, path: leaf.path, decoding: { steps, holds: holdsText(leaf) } }, ...helpers];
}
