// A pipeline's motion: its elements in the very order in which they were made, so a buffer fills before it gives.
import type { Beat } from "../motion/script.ts";
import type { Language } from "../shared/words/language.ts";
import { apiName } from "../shared/words/spelling.ts";
import { grouped } from "../shared/words/text.ts";
import { placesText, type Spots } from "./follow.ts";
import type { ElementLine, StageView } from "./schema.ts";
import { paddingText } from "./words.ts";

const piecesOf = (id: number) => `[data-line="${id}"] > .ds-pieces`;
const paddingOf = ({ id }: ElementLine) =>
  `${piecesOf(id)} :is(.pic-cell:has([data-state="padding"]), .pic-thumbnail .pic-hatch)`;

export function scriptOf(stages: readonly StageView[], spots: Spots, language: Language): Beat[] {
  // A dropped element has the order of the one that it stands for, and the sort keeps it after that.
  const made = stages
    .flatMap((stage) => stage.elements.map((element) => ({ stage, element })))
    .sort((a, b) => a.element.order - b.element.order);
  return made.flatMap(({ stage, element }) => {
    const { lines, index, order, dropped, cost } = element;
    const [name, whole] = [`\`${apiName(stage.name, language)}\``, `${stage.unit} ${grouped(index)}`];
    const sources = lines.flatMap(({ from }) => from.flatMap((id) => spots.get(id) ?? []));
    const waiting = stage.elements
      .filter((later) => later.order > order && !later.dropped)
      .flatMap((later) => later.lines.flatMap(({ from }) => from.flatMap((id) => spots.get(id) ?? [])))
      .filter((spot) => spot.element.order < order && !sources.includes(spot));
    const caption = dropped
      ? `${name} drops element ${grouped(index)}.`
      : `${name} gives ${whole}${sources.length > 0 ? `, from ${placesText(sources)}` : ""}.${waiting.length > 0 ? ` Still to leave: ${placesText(waiting)}.` : ""}`;
    const moves = lines.map(({ id, from }) => ({
      to: [piecesOf(id), `[data-line="${id}"] > .ds-note`, `.ds-connector[data-to="${id}"]`],
      from: from.map(piecesOf),
    }));
    const beats: Beat[] = [{ caption, moves }];
    if (cost?.padding)
      beats.push({
        caption: `${name} fills ${whole}: ${paddingText(cost)}.`,
        moves: lines.map((line) => ({ to: [paddingOf(line)], from: [] })),
      });
    return beats;
  });
}
