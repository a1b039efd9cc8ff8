// The boxes that a record gives its image, by the keys of the Object Detection API or of TFDS.
import {
  type Declared,
  keyFolder,
  RecordScanner,
  readByteViews,
  readFloats,
  readInt64s,
  readKey,
} from "@rowsplit/core/internal";
import { lossyText } from "@rowsplit/core/internal/text";
import { range } from "d3-array";
import { LIMITS } from "../../shared/view/limits.ts";
import { type ImageBox, RECORD_LIMITS } from "../schema.ts";
import { shownText } from "./previews.ts";

const OBJECT = "image/object/";
const SIDES = ["ymin", "xmin", "ymax", "xmax"];

type Lists = ReadonlyMap<string, readonly (number | string)[]>;

function listsOf(record: Uint8Array, isWanted: (key: string) => boolean): Lists {
  const lists = new Map<string, (number | string)[]>();
  new RecordScanner().scan(record, (feature) => {
    const key = readKey(record, feature);
    if (feature.inFeatureList || !isWanted(key)) return;
    const texts = () =>
      readByteViews(record, feature, RECORD_LIMITS.boxes).map((value) => lossyText(value.subarray(0, LIMITS.text)));
    const numbers = () => (feature.kind === "float" ? readFloats : readInt64s)(record, feature);
    // A list of boxes has four numbers for each.
    const most = (key.endsWith("box") ? 4 : 1) * RECORD_LIMITS.boxes;
    lists.set(key, feature.kind === "bytes" ? texts() : [...numbers().subarray(0, most)].map(Number));
  });
  return lists;
}

export function boxesOf(record: Uint8Array, declared: readonly Declared[] = []): ImageBox[] {
  const joined = declared.find(({ type }) => type === "box")?.key ?? "objects/bbox";
  const label = declared.find(({ type, key }) => type === "label" && keyFolder(key) === keyFolder(joined));
  const labelKey = label?.key ?? "objects/label";
  const lists = listsOf(record, (key) => key.startsWith(OBJECT) || key === joined || key === labelKey);
  const flat = lists.get(joined);
  const sides = SIDES.map(
    (side, at) => flat?.filter((_, place) => place % 4 === at) ?? lists.get(`${OBJECT}bbox/${side}`) ?? [],
  );
  const total = sides[1].length;
  // A list of another length does not say which box is which.
  const [texts, numbers] = [`${OBJECT}class/text`, flat ? labelKey : `${OBJECT}class/label`]
    .map((key) => lists.get(key))
    .map((list) => (list?.length === total ? list : []));
  return range(Math.min(total, RECORD_LIMITS.boxes)).flatMap((at) => {
    const corners = sides.map((side) => side[at]);
    if (!corners.every(Number.isFinite)) return [];
    const [ymin, xmin, ymax, xmax] = corners as number[];
    const name = texts[at] || ((flat && label?.names?.[Number(numbers[at])]) ?? numbers[at] ?? "");
    return { xmin, ymin, xmax, ymax, label: shownText(String(name), LIMITS.label) };
  });
}
