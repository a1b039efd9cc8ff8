// Whether one channel holds classes rather than shades of grey.
import type { AnyTensor } from "@rowsplit/core/internal";
import { KEYS } from "../../shared/describe/key-words.ts";
import { eachPiece, extentOf, oncePerStorage } from "../../statistics/extent.ts";
import { isImageKey } from "./recognise.ts";

/** Many sets mark the pixels that have no class with this. */
const VOID = 255;
const [FEW_CLASSES, USUAL_CLASSES] = [8, 32];
/** In a mask, nearly every pixel of an object has its neighbour's value. */
const MOST_CHANGES = 0.25;

export function canBeClasses({ tree }: AnyTensor): boolean {
  const { least, most, isWhole, nan, infinite } = extentOf(tree.storage);
  return isWhole && least >= 0 && most <= VOID && nan + infinite === 0;
}

/** `greatest` leaves the void out. `changes` is the share of values above 0 that differ from the one before. */
export const classesIn = oncePerStorage((storage) => {
  let [greatest, changed, marked] = [0, 0, 0];
  eachPiece(storage, (values) => {
    for (let at = 0; at < values.length && greatest <= USUAL_CLASSES; at++) {
      if (values[at] === 0) continue;
      if (values[at] > greatest && values[at] < VOID) greatest = values[at];
      if (at > 0 && values[at] !== values[at - 1]) changed++;
      marked++;
    }
  });
  return { greatest, changes: changed / Math.max(1, marked) };
});

export function looksLikeMask(tensor: AnyTensor, key: string | undefined): boolean {
  if (KEYS.mask(key)) return canBeClasses(tensor);
  if (isImageKey(key) || !canBeClasses(tensor)) return false;
  const { greatest, changes } = classesIn(tensor.tree.storage);
  return greatest <= FEW_CLASSES || (greatest <= USUAL_CLASSES && changes <= MOST_CHANGES);
}
