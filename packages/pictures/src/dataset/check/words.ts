import type { Language } from "../../shared/words/language.ts";
import { apiName } from "../../shared/words/spelling.ts";
import { count, grouped } from "../../shared/words/text.ts";
import type { CheckState } from "../checker.ts";
import type { StageView } from "../schema.ts";
import { units } from "../words.ts";
import type { BadElementView, CauseView, Found, Place } from "./schema.ts";

/** Lines are counted from 1, as editors show them. */
export function recordText({ record, unit }: Place): string | undefined {
  return record === undefined ? undefined : `${unit} ${grouped(unit === "line" ? record + 1 : record)}`;
}

export function placeText(place: Place): string {
  const record = recordText(place);
  return record ? `${record} of ${place.file}` : place.file;
}

export function indexText({ element, row, source, isGroup }: BadElementView): string {
  if (isGroup) return `element ${grouped(element)}, as a whole`;
  if (source !== null) return `source element ${grouped(source)}`;
  return `${row === undefined ? "" : `row ${grouped(row)} of `}element ${grouped(element)}`;
}

/** "3 records". */
export function causeCount({ count: amount, elements: [first] }: CauseView): string {
  return count(amount, first && !first.isGroup ? (first.places[0]?.unit ?? "element") : "element");
}

const EXTENTS = {
  whole: "",
  "one-pass": " It never ends, so one pass of its sources was checked.",
  start: " Its source never ends, so only its start was checked.",
  halted: " The check cannot get past the last of them.",
};

function hiddenText({ ignored, lost }: Found, language: Language): string {
  const along = lost ? `, and dropped ${count(lost, "good one")} in the same batches` : "";
  return `${apiName("ignoreErrors", language)} hid ${count(ignored ?? 0, "bad element")}${along}`;
}

export function statusText({ phase, progress }: CheckState, { unit }: StageView, language: Language): string {
  const read = count(progress?.read ?? 0, progress?.unit ?? "source element");
  const found = (progress?.bad ?? 0) + (progress?.ignored ?? 0);
  if (phase === "running") return `Read ${read}${found > 0 ? `, ${grouped(found)} bad` : ""}`;
  if (phase === "stopped" || !progress)
    return `Stopped after ${read}, with ${found > 0 ? count(found, "bad element") : "no fault"} so far.`;
  const { status, bad, ignored, made, extent = "whole" } = progress;
  if (status === "stuck") return `Gave up after ${read}: a function of the pipeline reads a dataset that is too long.`;
  if (status === "failed" && !bad) return `✕ Failed after reading ${read}.`;
  const gave = extent === "whole" ? `, which gave ${units(made, unit)}` : "";
  const hidden = ignored ? hiddenText(progress, language) : "";
  if (bad) return `✕ ${count(bad, "bad element")} in ${read}${hidden && `; ${hidden}`}.${EXTENTS[extent]}`;
  return `${ignored ? `Read ${read}${gave}; ${hidden}` : `✓ No fault in ${read}${gave}`}.${EXTENTS[extent]}`;
}
