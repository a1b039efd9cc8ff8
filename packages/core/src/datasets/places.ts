// Which records, lines and files an element was made from.
import { grouped, quoteUpTo, series } from "../errors/words.ts";
import type { Traced } from "./functions/traced.ts";
import { keepsRows } from "./row-keeping.ts";
import type { FilePlace, Stage, Trail } from "./stage.ts";
import type { Nest } from "./structure.ts";
import { sourceIndexOf } from "./trail.ts";

/** An element of a source. */
export interface Root {
  readonly trail: Trail;
  /** The indices that lead to the part of it that was used, such as one word of a line. Empty for all of it. */
  readonly within: readonly number[];
}

export interface Provenance {
  readonly roots: readonly Root[];
  /** Files that a function read come before the records that named them. */
  readonly places: readonly FilePlace[];
  /** Whether it holds several rows of a batch or a window, and so is no one record. */
  readonly isGroup: boolean;
}

/** Whether a source in the dataset that the function of `outer` returned is that function's arguments, row by row. */
function slicesArguments({ name, call }: Stage, outer: Stage): boolean {
  const leaves = name === "fromTensorSlices" ? (call.tracedArgs?.tensors as Nest | undefined)?.leaves : undefined;
  const inputs = (outer.call.args.mapFunc as Traced | undefined)?.graph.trace.inputs;
  return leaves?.every((leaf) => inputs?.includes(leaf)) ?? false;
}

/** A stage that runs an inner dataset, and the input element that it made it from. */
export type Enclosing = Pick<Trail, "stage" | "from">;

/** Given `row`, of that row only. `enclosing` is for an element of an inner dataset, outermost first. */
export function provenanceOf(last: Trail, row: number | null = null, enclosing: readonly Enclosing[] = []): Provenance {
  const [roots, places] = [[] as Root[], [] as FilePlace[]];
  let isGroup = false;
  /** `rows` holds an index for each leading axis that has been taken apart. */
  function visit(trail: Trail, rows: readonly number[], within: readonly number[], outer: readonly Enclosing[]): void {
    const { stage, from, parts, inner } = trail;
    places.push(...(trail.places ?? []));
    const holder = outer.at(-1);
    if (inner !== undefined) visit(inner, rows, within, [...outer, trail]);
    else if (from.length === 0 && (trail.places !== undefined || holder === undefined))
      roots.push({ trail, within: [...rows, ...within] });
    else if (from.length === 0 && holder !== undefined) {
      const [own, isRow] = [[trail.index, ...rows], slicesArguments(stage, holder.stage)];
      for (const earlier of holder.from)
        visit(earlier, isRow ? own : [], isRow ? within : [...own, ...within], outer.slice(0, -1));
    } else if (stage.role === "held") visit(from[0], rows, within, outer.slice(0, -1));
    else if (stage.role !== "stacks" && !keepsRows(stage)) visit(from[0], [], [...rows, ...within], outer);
    else {
      const isOneRow = stage.role === "stacks" && rows[0] < from.length;
      const rest = stage.role === "stacks" ? rows.slice(1) : rows;
      isGroup ||= stage.role === "stacks" && !isOneRow && from.length > 1;
      for (const at of isOneRow ? [rows[0]] : from.keys())
        visit(from[at], parts ? [parts[at], ...rest] : rest, within, outer);
    }
  }
  visit(last, row === null ? [] : [row], [], enclosing);
  const unique = new Map(places.map((place) => [`${place.record} ${place.file}`, place]));
  return { roots, places: [...unique.values()], isGroup };
}

const LONGEST_PATH = 200;
const MOST_NAMED = 3;

/** Lines are counted from 1, as editors show them. */
export function placeText({ file, record, unit }: FilePlace): string {
  const name = quoteUpTo(LONGEST_PATH, file);
  return record === undefined ? name : `${unit} ${grouped(unit === "line" ? record + 1 : record)} of ${name}`;
}

export function placesText(places: readonly FilePlace[]): string {
  const more = places.length > MOST_NAMED ? [`${grouped(places.length - MOST_NAMED)} more`] : [];
  return series([...places.slice(0, MOST_NAMED).map(placeText), ...more]);
}

/** `element 3`, `element 3 (from source element 5)` or `element 3 (record 5 of "a")`. */
export function elementText(
  trail: Trail,
  { places, isGroup }: Omit<Provenance, "roots"> = provenanceOf(trail),
): string {
  const own = `element ${grouped(trail.index)}`;
  if (places.length > 0) return `${own} (${isGroup ? "which holds " : ""}${placesText(places)})`;
  const source = sourceIndexOf(trail);
  return source === null || source === trail.index ? own : `${own} (from source element ${grouped(source)})`;
}
