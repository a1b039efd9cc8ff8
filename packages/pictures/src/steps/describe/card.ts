import { nestRules, originsOf, Value } from "@rowsplit/core/internal";
import { TextOnly, typeName } from "../../shared/describe/format.ts";
import { STEP_THUMBNAILS, type StepCard } from "../schema.ts";
import type { StepContents } from "./contents.ts";
import { glanceAt, hasImages } from "./glance.ts";
import { isSymbolic } from "./operands.ts";
import { cellCount, markPadding } from "./padding.ts";

const CARD_WINDOW = { lines: 5, columns: 8 };
/** A strip has many cards, so only small ones get their padding hatched. */
const MOST_CELLS_TRACED = 10_000;

function kindOf(result: unknown): string {
  if (result instanceof TextOnly) return "";
  return nestRules().open(result)?.kind ?? typeName(result);
}

export function describeCard(number: number, { call, values }: StepContents): StepCard {
  const { result } = call;
  const isList = Array.isArray(result) && result.length > 0 && result.every((item) => item instanceof Value);
  const glance = glanceAt(isList ? result[0] : result, CARD_WINDOW, {
    side: STEP_THUMBNAILS.card,
    tiles: 2,
    isBesideImage: hasImages(values),
  });
  if (isList) return { ...glance, number, type: `list of ${result.length}; the first:` };
  if (
    glance.grid &&
    !glance.thumbnail &&
    call.op.origin.kind === "moved" &&
    !isSymbolic(call) &&
    cellCount(values) <= MOST_CELLS_TRACED
  ) {
    try {
      markPadding(glance.grid, result, originsOf(call), 0);
    } catch {
      // A thumbnail is still right without its hatching.
    }
  }
  return { ...glance, number, type: kindOf(result) };
}
