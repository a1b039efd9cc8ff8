import {
  arraysOf,
  type Declared,
  isImageForm,
  makeTensor,
  type RecordArray,
  RecordScanner,
  readByteViews,
  readKey,
  recognise,
  type SuggestedSpec,
  specOfRecord,
  stringsInTensor,
} from "@rowsplit/core/internal";
import { writePng } from "@rowsplit/core/internal/images";
import { Images } from "../../image/describe/images.ts";
import { rasterOf } from "../../image/describe/raster.ts";
import { IMAGE_LIMITS } from "../../image/schema.ts";
import { rangeText } from "../../image/words.ts";
import { KEYS } from "../../shared/describe/key-words.ts";
import { wholeRegion } from "../../shared/view/region.ts";
import { RECORD_LIMITS, type RecordImage, type RecordView } from "../schema.ts";
import { boxesOf } from "./annotations.ts";
import { shownText } from "./previews.ts";

const BOXED_KEYS = ["image/encoded", "image"];
const WHOLE = "The record";

/** What the whole file says of its records. Without it, a record speaks for itself. */
export interface RecordContext {
  readonly spec: SuggestedSpec | null;
  readonly declared?: readonly Declared[];
}

export const arraysIn = (record: Uint8Array, context?: RecordContext): RecordArray[] =>
  arraysOf(record, context ? context.spec : specOfRecord(record));

type Found = { readonly name: string; draw(): Pick<RecordImage, "bytes" | "array"> | undefined };

function encodedIn(name: string, bytes: Uint8Array, isNested = false): Found[] {
  const { form = "", header } = recognise(bytes) ?? {};
  if (header?.dtype === "string" && !isNested)
    return stringsInTensor(bytes).flatMap((item, at) => encodedIn(`${name}, item ${at}`, item, true));
  function draw(): ReturnType<Found["draw"]> {
    if (bytes.length > RECORD_LIMITS.pictureBytes) return undefined;
    // A mask's small numbers would all look black.
    const mask =
      form === "png" && header?.dims[2] === 1 && KEYS.mask(name) ? Images.of(bytes, { key: name }) : undefined;
    // A view of the record would take the whole record across the sandbox's boundary.
    return (mask && redrawn(mask, "PNG")) ?? { bytes: bytes.slice() };
  }
  return isImageForm(form) ? [{ name, draw }] : [];
}

/** The first of the images, with its values spread over the range that the image picture would choose. */
function redrawn(images: Images, what: string): ReturnType<Found["draw"]> {
  const frame = images.frameAt(new Array(images.depth).fill(0));
  if (typeof frame === "string") return undefined;
  const assumed = images.rangeBy(frame);
  const range = assumed.name === "classes" ? images.rangeBy(frame, "stretched") : assumed;
  const { height, width } = frame;
  const raster = rasterOf(frame, wholeRegion(height, width), { side: IMAGE_LIMITS.openSide, range });
  const bytes = writePng({ ...raster, channels: 4, values: raster.rgba }, 1, [0]).slice();
  return { bytes, array: { height, width, text: shownText(`${what}, drawn as ${rangeText(range)}`) } };
}

function pixelsIn({ key, dtype, dims, values }: RecordArray): Found[] {
  const images = Images.of(makeTensor(dtype, dims, values), {
    key: key ?? undefined,
    isBesideImage: dims.length === 3,
  });
  return images?.isBest ? [{ name: key ?? WHOLE, draw: () => redrawn(images, `${dtype} [${dims.join(", ")}]`) }] : [];
}

interface Choice {
  readonly arrays?: readonly RecordArray[];
  /** Only the pictures of this key. */
  readonly key?: string;
  readonly most?: number;
}

/** A record's images, whether they are encoded or bare numbers. The record itself may be one. */
export function imagesOf(
  record: Uint8Array,
  context?: RecordContext,
  { arrays = arraysIn(record, context), key: only, most = RECORD_LIMITS.pictures }: Choice = {},
): Pick<RecordView, "pictures" | "omittedPictures"> {
  const encoded: Found[] = [];
  const kind = new RecordScanner().scan(record, (feature) => {
    const key = readKey(record, feature);
    if (feature.kind !== "bytes" || key !== (only ?? key)) return;
    const name = feature.inFeatureList ? `${key}, step ${feature.step}` : key;
    for (const [at, value] of readByteViews(record, feature).entries())
      for (const image of encodedIn(feature.count > 1 ? `${name}[${at}]` : name, value)) encoded.push(image);
  });
  const bare = arrays.filter(({ key }) => key === (only ?? key)).flatMap(pixelsIn);
  const found = [...(kind === "other" ? encodedIn(WHOLE, record) : encoded), ...bare];
  // The image that has the boxes comes first, since a record may hold a mask for each of them.
  const boxed = found.find(({ name }) => BOXED_KEYS.includes(name)) ?? found[0];
  const pictures = [...new Set([boxed ?? [], found].flat())].slice(0, most).flatMap((image) => {
    const drawn = image.draw();
    const boxes = image === boxed && kind !== "other" ? boxesOf(record, context?.declared) : [];
    return drawn ? { name: shownText(image.name), ...drawn, boxes } : [];
  });
  return { pictures, omittedPictures: found.length - pictures.length };
}
