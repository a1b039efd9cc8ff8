import type { Index } from "../shared/view/paths.ts";

const CARD_GAP = 8;
const [NARROWEST_CARD, WIDEST_CARD] = [230, 380];
/** Room for an arrow and its verb between two stages. */
export const ARROW_WIDTH = 72;
const NARROWEST_STAGE = 210;
const STAGES = 4;
/** A card's border and padding, on both sides. */
export const CARD_CHROME = 22;

/** Equal cards, as many to a line as fit. */
export function layoutCards(room: number, cards: number): { columns: number; width: number } {
  const columns = Math.max(1, Math.min(cards, Math.floor((room + CARD_GAP) / (NARROWEST_CARD + CARD_GAP))));
  return { columns, width: Math.min(WIDEST_CARD, Math.floor((room + CARD_GAP) / columns) - CARD_GAP) };
}

/** The stages run across where all four fit. Otherwise they run down, with the samples side by side in each. */
export function layoutFlow(room: number, samples: number) {
  const stage = Math.floor((room - (STAGES - 1) * ARROW_WIDTH) / STAGES);
  if (stage >= NARROWEST_STAGE) return { direction: "across", sampleWidth: stage, batchWidth: stage } as const;
  const { columns, width } = layoutCards(room, samples);
  return { direction: "down", sampleWidth: width, batchWidth: columns * (width + CARD_GAP) - CARD_GAP } as const;
}

/** The index of a flat position in a dense tensor. */
export function indexAt(dims: readonly number[], position: number): Index {
  return dims.map((size, axis) => Math.floor(position / dims.slice(axis + 1).reduce((a, b) => a * b, 1)) % size);
}
