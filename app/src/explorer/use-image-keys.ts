import { arraysOf, holdsImages, type RecordArray, type Strings } from "@rowsplit/core/internal";
import type { Summary } from "@rowsplit/core/worker";
import { imagesOf, type RecordContext } from "@rowsplit/pictures/describe/record";
import { useMemo, useState } from "react";
import type { Row } from "./pages.ts";

/** Undefined stands for the record itself. */
type ImageKey = string | undefined;

function pixelKeys(record: Uint8Array, context: RecordContext): ImageKey[] {
  const isImage = (array: RecordArray) =>
    imagesOf(record, context, { arrays: [array], key: array.key ?? undefined, most: 0 }).omittedPictures > 0;
  return arraysOf(record, context.spec)
    .filter(isImage)
    .map(({ key }) => key ?? undefined);
}

function encodedKeys({ keys, strings }: Summary): ImageKey[] {
  const holds = (of: Strings | null): boolean => of !== null && (holdsImages(of) || holds(of.inner));
  return holds(strings) ? [undefined] : keys.filter((about) => holds(about.strings)).map(({ key }) => key);
}

/** The keys that hold images. Bare pixels are known by the first intact record that was listed. */
export function useImageKeys(summary: Summary | undefined, context: RecordContext, rows: readonly Row[]): ImageKey[] {
  const [sample, setSample] = useState<Uint8Array>();
  const intact = rows.map(({ entry }) => entry).find((entry) => "bytes" in entry);
  if (sample === undefined && intact) setSample(intact.bytes);
  const bare = useMemo(() => (sample ? pixelKeys(sample, context) : []), [sample, context]);
  return summary ? [...new Set([...encodedKeys(summary), ...bare])] : [];
}
