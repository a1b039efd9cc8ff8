import { RecordScanner, readByteViews, readFloats, readInt64s, readKey, recognise } from "@rowsplit/core/internal";
import { lossyText } from "@rowsplit/core/internal/text";
import { LIMITS } from "../../shared/view/limits.ts";
import { type ImageBox, RECORD_LIMITS, type RecordView } from "../schema.ts";
import { shownText } from "./previews.ts";

const OBJECT = "image/object/";
const BOXED_KEY = "image/encoded";

type Annotations = Map<string, readonly (number | string)[]>;

function isImage(bytes: Uint8Array): boolean {
  const type = recognise(bytes);
  return type === "jpeg" || type === "png";
}

/** By the keys of TensorFlow's object detection API. */
function boxesOf(annotations: Annotations): ImageBox[] {
  const sides = ["xmin", "ymin", "xmax", "ymax"].map((side) => annotations.get(`${OBJECT}bbox/${side}`) ?? []);
  // A list of another length does not say which box is which.
  const [texts, numbers] = ["text", "label"]
    .map((name) => annotations.get(`${OBJECT}class/${name}`))
    .map((list) => (list?.length === sides[0].length ? list : []));
  return sides[0].flatMap((_, at) => {
    const corners = sides.map((side) => side[at]);
    if (!corners.every(Number.isFinite)) return [];
    const [xmin, ymin, xmax, ymax] = corners as number[];
    return [{ xmin, ymin, xmax, ymax, label: shownText(String(texts[at] || (numbers[at] ?? "")), LIMITS.label) }];
  });
}

/** The JPEG and PNG values of a record, or the record itself if it is one. */
export function imagesOf(record: Uint8Array): Pick<RecordView, "pictures" | "omittedPictures"> {
  const found: { name: string; bytes: Uint8Array }[] = [];
  const annotations: Annotations = new Map();
  let total = 0;
  function add(name: string, bytes: Uint8Array): void {
    if (!isImage(bytes)) return;
    total++;
    if (found.length < RECORD_LIMITS.pictures && bytes.length <= RECORD_LIMITS.pictureBytes)
      found.push({ name, bytes });
  }

  const kind = new RecordScanner().scan(record, (feature) => {
    const key = readKey(record, feature);
    const values = feature.kind === "bytes" ? readByteViews(record, feature, RECORD_LIMITS.boxes) : [];
    const name = feature.inFeatureList ? `${key}, step ${feature.step}` : key;
    for (const [at, value] of values.entries()) add(values.length > 1 ? `${name}[${at}]` : name, value);
    if (!key.startsWith(OBJECT) || feature.inFeatureList) return;
    if (feature.kind === "float" || feature.kind === "int64") {
      const numbers = (feature.kind === "float" ? readFloats : readInt64s)(record, feature);
      annotations.set(key, [...numbers.subarray(0, RECORD_LIMITS.boxes)].map(Number));
    } else
      annotations.set(
        key,
        values.map((value) => lossyText(value.subarray(0, LIMITS.text))),
      );
  });
  if (kind === "other") {
    [found.length, total] = [0, 0];
    add("The record", record);
  }

  const boxed = found.find(({ name }) => name === BOXED_KEY) ?? found[0];
  const pictures = found.map((image) => ({
    name: shownText(image.name),
    // A view of the record would take the whole record across the sandbox's boundary.
    bytes: image.bytes.slice(),
    boxes: image === boxed ? boxesOf(annotations) : [],
  }));
  return { pictures, omittedPictures: total - pictures.length };
}
