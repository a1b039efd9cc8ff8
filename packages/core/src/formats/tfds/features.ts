// TFDS's `features.json`, as a flat list. It has had three layouts: `type` and `content` at every level; protobuf's JSON
// inside the top `content`; and protobuf's JSON throughout.
import { ValueError } from "../../errors/errors.ts";
import { quote } from "../../errors/words.ts";
import { MAX_KEYS } from "../limits.ts";
import { WIRE_DTYPES, type WireDType } from "../protobuf/tensor-proto.ts";

type Size = number | null;

export interface Declared {
  /** In the records: its path, joined by slashes. */
  readonly key: string;
  readonly path: readonly string[];
  readonly type: "tensor" | "image" | "label" | "box" | "text" | "audio";
  readonly dtype: WireDType;
  /** Of one item. */
  readonly shape: readonly Size[];
  /** Of the sequences that it lies in, from the outside in. */
  readonly lengths: readonly Size[];
  readonly encoding: "none" | "bytes" | "zlib";
  readonly classes?: number;
  /** Of the classes. */
  readonly names?: readonly string[];
}

type Json = Readonly<Record<string, unknown>>;
type Place = Pick<Declared, "path" | "lengths">;

const DEEPEST = 32;

/** By the name of the Python class, and by that of protobuf's field. */
const KINDS: Record<string, string | undefined> = {
  FeaturesDict: "featuresDict",
  Sequence: "sequence",
  Dataset: "sequence",
  Optional: "optional",
  Tensor: "tensor",
  Scalar: "tensor",
  Image: "image",
  LabeledImage: "image",
  Video: "video",
  Audio: "audio",
  ClassLabel: "classLabel",
  BBoxFeature: "boundingBox",
  Text: "text",
  Translation: "translation",
  TranslationVariableLanguages: "translation",
};
const FIELDS = [...new Set(Object.values(KINDS))] as string[];

const isObject = (value: unknown): value is Json =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Protobuf's JSON has camelCase and the old layout has snake_case. */
const member = (json: Json, name: string): unknown =>
  json[name] ?? json[name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)];

function refusal({ path }: Place, problem: string): ValueError {
  const subject = path.length === 0 ? "it" : `the feature ${quote(path.join("/"))}`;
  return new ValueError(`Cannot use features.json: ${subject} ${problem}.`, {
    code: "bad-features-json",
    fix: "Use the file that TFDS wrote beside these records.",
  });
}

function sizeOf(value: unknown, place: Place): Size {
  const size = value === null || value === undefined ? -1 : /^-?\d+$/.test(String(value)) ? Number(value) : Number.NaN;
  if (!Number.isSafeInteger(size)) throw refusal(place, `has the size ${quote(JSON.stringify(value))}`);
  return size < 0 ? null : size;
}

function shapeOf({ shape }: Json, place: Place, usual: readonly Size[]): readonly Size[] {
  const sizes = isObject(shape) ? (shape.dimensions ?? []) : (shape ?? usual);
  if (!Array.isArray(sizes) || sizes.length > DEEPEST) throw refusal(place, "has a shape that is no list of sizes");
  return sizes.map((size) => sizeOf(size, place));
}

function dtypeOf({ dtype }: Json, place: Place, usual?: WireDType): WireDType {
  const name = ["str", "object"].includes(dtype as string) ? "string" : String(dtype || usual);
  if (Object.hasOwn(WIRE_DTYPES, name)) return name as WireDType;
  throw refusal(place, dtype ? `has the unknown dtype ${quote(name)}` : "has no dtype");
}

/** A feature's kind, and the object that describes it. The kind is undefined for a class of the dataset's own. */
function unwrap(node: unknown, place: Place): { kind?: string; content: Json; className: string } {
  if (!isObject(node)) throw refusal(place, "is no description of TFDS's");
  const className = String(member(node, "pythonClassName") ?? node.type ?? "").replace(/^.*\./s, "");
  const field = FIELDS.find((name) => isObject(member(node, name)));
  if (field !== undefined) return { kind: field, content: member(node, field) as Json, className };
  const held = (member(node, "jsonFeature") as Json | undefined)?.json ?? node.content;
  if (held === undefined && className === "") throw refusal(place, "is no description of TFDS's");
  const content: unknown = typeof held === "string" ? JSON.parse(held) : held;
  return {
    kind: Object.hasOwn(KINDS, className) ? KINDS[className] : undefined,
    content: isObject(content) ? content : {},
    className,
  };
}

function leavesOf(node: unknown, place: Place, depth: number): Declared[] {
  if (depth > DEEPEST) throw refusal(place, `nests more than ${DEEPEST} deep`);
  const { kind, content, className } = unwrap(node, place);
  const inside = (name: string): Place => ({ ...place, path: [...place.path, name] });
  const along = (at: Place, length: Size): Place => ({ ...at, lengths: [...at.lengths, length] });
  const leaf = (
    type: Declared["type"],
    dtype: WireDType,
    shape: readonly Size[],
    at = place,
    more = {},
  ): Declared[] => [{ key: at.path.join("/"), ...at, type, dtype, shape, encoding: "none", ...more }];
  switch (kind) {
    case "featuresDict": {
      // In the old layout the features stand right here, and one of them may be called "features".
      const isWrapped = isObject(content.features) && typeof content.features.type !== "string";
      const features = Object.entries(isWrapped ? (content.features as Json) : content);
      return features.flatMap(([name, inner]) => leavesOf(inner, inside(name), depth + 1));
    }
    case "sequence":
      return leavesOf(content.feature, along(place, sizeOf(content.length, place) || null), depth + 1);
    case "optional":
      return leavesOf(content.feature, place, depth + 1);
    case "tensor": {
      const encoding = ["bytes", "zlib"].find((name) => name === String(content.encoding).toLowerCase()) ?? "none";
      return leaf("tensor", dtypeOf(content, place), shapeOf(content, place, []), place, { encoding });
    }
    case "image":
      return leaf("image", dtypeOf(content, place, "uint8"), shapeOf(content, place, [null, null, 3]));
    case "video": {
      const [frames, ...shape] = shapeOf(content, place, [null, null, null, 3]);
      return leaf("image", dtypeOf(content, place, "uint8"), shape, along(place, frames ?? null));
    }
    case "audio":
      return leaf("audio", dtypeOf(content, place, "int64"), shapeOf(content, place, [null]));
    case "classLabel":
      return leaf("label", "int64", [], place, { classes: sizeOf(member(content, "numClasses"), place) || undefined });
    case "boundingBox":
      return leaf("box", "float32", [4]);
    case "text":
      return leaf("text", "string", []);
    case "translation": {
      const isVariable = className === "TranslationVariableLanguages" || member(content, "variableLanguagesPerExample");
      if (isVariable)
        return ["language", "translation"].flatMap((name) => leaf("text", "string", [], along(inside(name), null)));
      const languages = Array.isArray(content.languages) ? content.languages : [];
      return languages.flatMap((name) => leaf("text", "string", [], inside(String(name))));
    }
    default:
      return [];
  }
}

/** The features of TFDS's own classes. Throws a `SyntaxError` for text that is no JSON. */
export function readFeatures(text: string): Declared[] {
  const top: Place = { path: [], lengths: [] };
  const leaves = leavesOf(JSON.parse(text), top, 0);
  if (leaves.length === 0) throw refusal(top, "declares no feature of TFDS's");
  if (leaves.length > MAX_KEYS) throw refusal(top, `declares more than ${MAX_KEYS} features`);
  return leaves;
}
