// Following one line of a pipeline: what it came from, what it became, and how to say so.
import type { Language } from "../shared/words/language.ts";
import { apiName } from "../shared/words/spelling.ts";
import { capitalized, grouped } from "../shared/words/text.ts";
import type { ElementLine, ElementView, StageView } from "./schema.ts";

export interface Spot {
  /** The stage, the element and the row. Unlike a line's id, it means the same after a re-run. */
  readonly key: string;
  readonly stage: StageView;
  readonly element: ElementView;
  readonly line: ElementLine;
}

/** Every line by its id, in reading order. */
export type Spots = ReadonlyMap<number, Spot>;

export function spotsOf(stages: readonly StageView[]): Spots {
  const spots = new Map<number, Spot>();
  for (const stage of stages) {
    let [position, drops] = [-1, 0];
    for (const element of stage.elements) {
      if (!element.dropped) position += 1 + element.skipped;
      const name = element.dropped ? `dropped ${drops++}` : position;
      for (const line of element.lines) {
        spots.set(line.id, { key: `${stage.at}/${name}/${line.row ?? ""}`, stage, element, line });
      }
    }
  }
  return spots;
}

/** The line, all that it was made from and all that was made from it, in reading order. */
export function trailOf(spots: Spots, chosen: Spot): Spot[] {
  const all = [...spots.values()];
  const [before, after] = [new Set([chosen.line.id]), new Set([chosen.line.id])];
  for (const { line } of all.toReversed()) if (before.has(line.id)) for (const id of line.from) before.add(id);
  for (const { line } of all) if (line.from.some((id) => after.has(id))) after.add(line.id);
  return all.filter(({ line }) => before.has(line.id) || after.has(line.id));
}

export function placeText({ stage, element, line }: Spot): string {
  if (element.dropped) return `dropped element ${grouped(element.index)}`;
  const whole = `${stage.unit} ${grouped(element.index)}`;
  return line.row === null ? whole : `row ${line.row} of ${whole}`;
}

const MOST_NAMED = 3;
const conjunction = new Intl.ListFormat("en-GB");

export function placesText(spots: readonly Spot[]): string {
  const places = [...new Set(spots.map(placeText))];
  const rest = places.length - MOST_NAMED;
  return conjunction.format(rest > 1 ? [...places.slice(0, MOST_NAMED), `${rest} more`] : places);
}

/** "Element 2", and "becomes element 1 after `filter`, then row 1 of batch 0 after `batch`." */
export function sentenceOf(
  trail: readonly Spot[],
  all: readonly StageView[],
  language: Language,
): { subject: string; rest: string } {
  const stages = [...new Set(trail.map(({ stage }) => stage))];
  const groups = stages.map((stage) => trail.filter((spot) => spot.stage === stage));
  const ids = new Set(trail.map(({ line }) => line.id));
  const isStart = (group: Spot[]) => group.every(({ line }) => !line.from.some((id) => ids.has(id)));
  const starts = groups.filter(isStart);
  const nameOf = ({ name }: StageView) => `\`${apiName(name, language)}\``;
  const isPlural = starts.length > 1 || new Set(starts[0].map(placeText)).size > 1;
  const subject = conjunction.format(
    starts.map((group) => placesText(group) + (starts.length > 1 ? ` of ${nameOf(group[0].stage)}` : "")),
  );

  const clauses: string[] = [];
  let place = starts.length > 1 ? "" : subject;
  let hasBecome = false;
  for (const group of groups.filter((each) => !isStart(each))) {
    const kept = group.filter(({ element }) => !element.dropped);
    const name = nameOf(group[0].stage);
    if (kept.length === 0) clauses.push(`${isPlural ? "are" : "is"} dropped by ${name}`);
    else if (placesText(kept) !== place) {
      place = placesText(kept);
      clauses.push(`${hasBecome ? "" : isPlural ? "become " : "becomes "}${place} after ${name}`);
      hasBecome = true;
    }
  }
  const end = groups[groups.length - 1];
  const isOpen = end[0].stage !== all.at(-1) && end.some(({ element }) => !element.dropped);
  const story = clauses.length > 0 ? clauses.join(", then ") : `keeps its place up to ${nameOf(end[0].stage)}`;
  const told = stages.length === 1 ? `comes from ${nameOf(stages[0])}` : story;
  const next = all.find(({ inputs }) => inputs.includes(end[0].stage.at));
  const losesRows = isOpen && next?.elements.some(({ lines }) => lines.some(({ unfollowed }) => unfollowed));
  const lost = losesRows ? next : starts.flat().find(({ line }) => line.unfollowed)?.stage;
  const remark = lost ? ` Its row is not followed through ${nameOf(lost)}.` : "";
  return {
    subject: capitalized(subject),
    rest: `${told}.${remark}${isOpen && !losesRows ? " It is in none of the later elements shown." : ""}`,
  };
}

/** Up and Down stay in a stage. Left and Right go to the next stage, along the trail where it leads there. */
export function moveFrom(spots: Spots, from: Spot | undefined, key: string): Spot | undefined {
  const all = [...spots.values()];
  if (!/^(Arrow(Up|Down|Left|Right)|Home|End)$/.test(key)) return undefined;
  if (!from) return all[0];
  const column = all.filter(({ stage }) => stage === from.stage);
  const at = column.indexOf(from);
  if (key === "Home" || key === "End") return column.at(key === "Home" ? 0 : -1);
  if (key === "ArrowUp" || key === "ArrowDown") return column[at + (key === "ArrowUp" ? -1 : 1)] ?? from;
  const isLeft = key === "ArrowLeft";
  const next = isLeft
    ? all.findLast(({ stage }) => stage.at < from.stage.at)?.stage
    : all.find(({ stage }) => stage.at > from.stage.at)?.stage;
  const inNext = ({ stage }: Spot) => stage === next;
  const others = all.filter(inNext);
  return trailOf(spots, from).find(inNext) ?? others[Math.min(at, others.length - 1)] ?? from;
}
