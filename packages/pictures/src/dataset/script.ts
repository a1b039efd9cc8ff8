// A pipeline's motion: its elements in the very order in which they were made, so a buffer fills before it gives.
import { groups } from "d3-array";
import type { Beat } from "../motion/script.ts";
import type { Language } from "../shared/words/language.ts";
import { apiName } from "../shared/words/spelling.ts";
import { count, grouped } from "../shared/words/text.ts";
import { placesText, type Spots } from "./follow.ts";
import type { ElementLine, StageView } from "./schema.ts";
import { paddingText } from "./words.ts";

/** The stages that hold elements back, of which the picture may show only a few. */
const HOLDERS = ["shuffle", "bucketBySequenceLength", "groupByWindow"];

const piecesOf = (id: number) => `[data-line="${id}"] > .ds-pieces`;
const paddingOf = ({ id }: ElementLine) =>
  `${piecesOf(id)} :is(.pic-cell:has([data-state="padding"]), .pic-thumbnail .pic-hatch)`;

export function scriptOf(stages: readonly StageView[], spots: Spots, language: Language): Beat[] {
  const nameOf = ({ name }: StageView) => `\`${apiName(name, language)}\``;
  // A dropped element has the order of the one that it stands for, and the sort keeps it after that.
  const made = stages
    .flatMap((stage) => stage.elements.map((element) => ({ stage, element })))
    .sort((a, b) => a.element.order - b.element.order);
  return made.flatMap(({ stage, element }) => {
    const { lines, index, read = 0, dropped, cost } = element;
    const [name, whole] = [nameOf(stage), `${stage.unit} ${grouped(index)}`];
    const sources = lines.flatMap(({ from }) => from.flatMap((id) => spots.get(id) ?? []));
    const inputs = groups(sources, (spot) => spot.stage).map(
      ([input, own]) => `${placesText(own)} of ${nameOf(input)}`,
    );
    const origin = inputs.length > 0 ? `, from ${inputs.join(" and ")}` : "";
    const progress = HOLDERS.includes(stage.name) ? ` It has read ${count(read, "element")} so far.` : "";
    const caption = dropped
      ? `${name} drops element ${grouped(index)}.`
      : `${name} gives ${whole}${origin}.${progress}`;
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
