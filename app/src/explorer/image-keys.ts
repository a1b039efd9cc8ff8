import { arraysOf, holdsImages, type Strings } from "@rowsplit/core/internal";
import type { Summary } from "@rowsplit/core/worker";
import { imagesOf, type RecordContext } from "@rowsplit/pictures/describe/record";

/** The keys whose numbers look like pixels in this record. Undefined stands for the record itself. */
export function pixelKeys(record: Uint8Array, context: RecordContext): (string | undefined)[] {
  const isImage = (array: ReturnType<typeof arraysOf>[number]) =>
    imagesOf(record, context, { arrays: [array], key: array.key ?? undefined, most: 0 }).omittedPictures > 0;
  return arraysOf(record, context.spec)
    .filter(isImage)
    .map(({ key }) => key ?? undefined);
}

export function encodedImageKeys({ keys, strings }: Summary): (string | undefined)[] {
  const holds = (of: Strings | null): boolean => of !== null && (holdsImages(of) || holds(of.inner));
  return holds(strings) ? [undefined] : keys.filter((about) => holds(about.strings)).map(({ key }) => key);
}
