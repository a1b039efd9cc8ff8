// From a stage's fault to the error that names its records.
import { isGap, type RowsplitError } from "../../errors/errors.ts";
import { count, grouped } from "../../errors/words.ts";
import {
  exhibitOf,
  type FailureSample,
  failedOn,
  type PipelineFailure,
  pipelineFailureOf,
  placed,
  placeFacts,
  reworded,
  type ShownElement,
  type Weighing,
  weighed,
} from "../failure.ts";
import { type Enclosing, elementText, type Provenance, placesText, provenanceOf } from "../places.ts";
import type { FilePlace } from "../stage.ts";
import { stageText } from "../stage-text.ts";
import { speaksOfData } from "./advice.ts";
import type { Culprit, Fault, Runner } from "./run.ts";

const MOST_SHOWN = 8;

/** The passes whose functions made the dataset that `at` runs in, outermost first. */
export function outerPasses({ scope: { outer } }: Runner): Runner[] {
  return outer === null ? [] : [...outerPasses(outer), outer];
}

export function provenanceOfCulprit(at: Runner, { error, element, row, places: own = [] }: Culprit): Provenance {
  if (element === null && (own.length > 0 || at.scope.outer === null))
    return { roots: [], places: own, isGroup: false };
  const enclosing = outerPasses(at).map(
    ({ stage, current }): Enclosing => ({ stage, from: current ? [current.trail] : [] }),
  );
  const trail = element?.trail ?? { stage: at.stage, index: at.made + at.history.failed, from: [], rows: 1 };
  const found = provenanceOf(trail, row ?? null, enclosing);
  const { file, record } = error.diagnosis;
  if (file === undefined || pipelineFailureOf(error)?.clashing)
    return { ...found, places: found.isGroup ? found.places : [...own, ...found.places] };
  // Of the files that a function read, only the one that its error names is at fault.
  const named: FilePlace = record === undefined ? { file, unit: "file" } : { file, record, unit: "record" };
  const records = found.isGroup ? [] : found.places.filter(({ unit }) => unit !== "file");
  return { ...found, places: [named, ...records], isGroup: false };
}

/** A parser numbers the records of its batch, which would be taken for their numbers in the file. */
export function problemOf({ error, row }: Culprit): string {
  const failure = pipelineFailureOf(error);
  if (failure?.clashing) return failure.problem;
  return row === undefined
    ? error.problem
    : error.problem.replace(/^(Record [\d,]+|The record at \[\d+\])/, "The record");
}

function whereText(at: Runner, { culprits, bystanders }: Fault, [first, ...others]: readonly Provenance[]): string {
  const [{ element, row, error }, more] = [culprits[0], culprits.length - 1];
  if (element === null) return `element ${grouped(at.made)}`;
  const places = first.places.filter(({ file }) => file !== error.diagnosis.file);
  if (row === undefined) return elementText(element.trail, { ...first, places });
  if (bystanders === 0 && more > 0) return `every row of ${elementText(element.trail)}`;
  const source = first.roots.length === 1 ? `from source element ${grouped(first.roots[0].trail.index)}` : "";
  const origin = places.length > 0 ? placesText(places) : source;
  const rest = others.flatMap((other) => other.places.slice(0, 1));
  const also = `, and on ${count(more, "more row")} of it${rest.length === more ? ` (${placesText(rest)})` : ""}`;
  return `row ${grouped(row)} of element ${grouped(element.trail.index)}${origin && ` (${origin})`}${more > 0 ? also : ""}`;
}

function sampleOf({ stage, history }: Runner, { culprits, good, rows }: Fault): FailureSample | null {
  const { element } = culprits[0];
  if (element === null) return null;
  return {
    stage: rows?.stage ?? stage,
    areRows: rows !== undefined,
    structure: rows?.structure ?? element.trail.stage.structure,
    bad: culprits.slice(0, MOST_SHOWN).map((culprit) => culprit.leaves ?? culprit.element?.leaves ?? []),
    good: good ?? (rows ? history.goodRow : history.good),
  };
}

function weighingOf(at: Runner, { error, element }: Culprit, { places, isGroup }: Provenance): Weighing | undefined {
  const { code, fix } = error.diagnosis;
  const isRefused = element !== null || code.startsWith("csv-");
  if (!isRefused || isGroup || isGap(error)) return undefined;
  const own = pipelineFailureOf(error);
  const keepsFix = own?.clashing ? own.keepsFix === true : speaksOfData(error);
  return { at, fix, edits: error.exhibits.edits, noun: places[0]?.unit ?? "element", keepsFix };
}

function shownOf({ culprits: [{ element, row, leaves }], rows }: Fault, found: Provenance): ShownElement | null {
  if (element === null) return null;
  const whole = { ...exhibitOf(element), places: found.isGroup ? [] : found.places };
  if (leaves === undefined || rows === undefined) return whole;
  const source = found.roots.length === 1 ? found.roots[0].trail.index : null;
  return { ...whole, source, row, leaves, value: rows.structure.pack(leaves) };
}

/** The error for a fault of the stage that `at` runs. */
export function located(at: Runner, fault: Fault): RowsplitError {
  const [{ stage, made, history }, [first]] = [at, fault.culprits];
  const found = fault.culprits.map((culprit) => provenanceOfCulprit(at, culprit));
  const blamed = found.flatMap(({ places, isGroup }) => (isGroup ? [] : places));
  const [facts, problem] = [placeFacts(found[0].isGroup ? [] : found[0].places), problemOf(first)];
  const own = pipelineFailureOf(first.error);
  const position = { element: first.element?.trail.index ?? made, ...(first.row !== undefined && { row: first.row }) };
  const error = own?.clashing
    ? reworded(first.error, first.error.problem, facts)
    : failedOn(first.error, stageText(stage), whereText(at, fault, found), { ...position, ...facts }, problem);
  const failure: PipelineFailure = {
    ...(own?.clashing ? own : { stage, making: made, input: shownOf(fault, found[0]), cause: null }),
    problem,
    places: blamed.slice(0, MOST_SHOWN),
    sample: sampleOf(at, fault),
    weighing: weighingOf(at, first, found[0]),
    by: at,
  };
  return weighed(placed(error, failure), history);
}

/** An error of an inner dataset, as it leaves the pass `at` that runs it. */
export function fromInside(error: RowsplitError, at: Runner): RowsplitError {
  const { stage, made, current } = at;
  const inner = pipelineFailureOf(error) as PipelineFailure;
  const where = current === null ? `element ${grouped(made)}` : elementText(current.trail);
  const outer = failedOn(error, stageText(stage), where, { element: current?.trail.index ?? made });
  const input = current && exhibitOf(current);
  return placed(outer, { ...inner, stage, making: made, input, clashing: undefined, cause: null, by: at });
}
