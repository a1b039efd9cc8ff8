// The result of a check in Python's words and with the script's lines, as `--json` gives it.
import { posix } from "node:path";
import {
  type BadElement,
  type CheckProgress,
  currentDisk,
  type FilePlace,
  isGap,
  stagesOf,
} from "@rowsplit/core/internal";
import { spellInPython } from "@rowsplit/python/internal";
import type { Aborted } from "./read.ts";
import type { MadeDataset } from "./script.ts";

export interface BadLine {
  readonly dataset: string;
  readonly file: string | null;
  /** From 0, also for a line. */
  readonly record: number | null;
  readonly element: number;
  readonly row: number | null;
  readonly places: readonly FilePlace[];
  /** Whether it is a batch that fails only as a whole, so that none of its places is blamed. */
  readonly isGroup: boolean;
  readonly stage: string;
  readonly code: string;
  readonly message: string;
  /** Whether `ignore_errors` hides it. */
  readonly ignored: boolean;
}

interface Cause extends Pick<BadLine, "stage" | "code" | "message" | "ignored"> {
  readonly source: string | null;
  readonly name: string;
  readonly count: number;
  readonly fix: string;
}

export interface DatasetReport extends Pick<CheckProgress, "extent" | "read" | "bad" | "ignored"> {
  readonly name: string | null;
  /** The file and line that made it. */
  readonly source: string;
  readonly made: number;
  readonly causes: readonly Cause[];
  readonly findings: readonly { code: string; source: string | null; title: string; message: string }[];
  /** Why it could not be checked. */
  readonly problem: string | null;
}

export interface Outcome {
  readonly datasets: readonly DatasetReport[];
  readonly notes: readonly string[];
  readonly problem: string | null;
}

export const lineText = (file: string, line: number | null): string =>
  `${posix.relative(currentDisk().workingFolder, file)}${line === null ? "" : `:${line}`}`;

export function badLine(
  dataset: string,
  { places, isGroup, stageName, element, row, code, message, ignored }: BadElement,
): BadLine {
  const { file = null, record = null } = (isGroup ? undefined : places[0]) ?? {};
  const stage = spellInPython(stageName);
  return {
    dataset,
    file,
    record,
    element,
    row: row ?? null,
    places,
    isGroup,
    stage,
    code,
    message: spellInPython(message),
    ignored,
  };
}

/** Why some of it is not checked, unless a bad element explains that. */
function problemIn({ status, extent, errors, bad }: CheckProgress): string | null {
  const gap = errors.find(isGap);
  if (gap) return spellInPython(gap.message);
  if (status === "stuck") return "A function of the pipeline reads a dataset that is too long.";
  return extent === "halted" && bad === 0 ? "It fails without end, and `ignore_errors` hides that." : null;
}

/** `all` has every dataset that the script made, and so tells the line of each stage. */
export function reportOf(
  dataset: MadeDataset,
  result: CheckProgress | Aborted,
  all: readonly MadeDataset[],
): DatasetReport {
  const head = { name: dataset.name, source: lineText(dataset.file, dataset.line) };
  const { bad, ignored } = result;
  if (result.status === "aborted")
    return {
      ...head,
      extent: "halted",
      read: 0,
      made: 0,
      bad,
      ignored,
      causes: [],
      findings: [],
      problem: result.problem,
    };

  const stages = stagesOf(dataset.stage);
  function sourceOf(at: number): string | null {
    const made = all.find(({ stage }) => stage === stages[at]?.stage);
    return made ? lineText(made.file, made.line) : null;
  }
  const causes = result.causes
    .filter((_, at) => !isGap(result.errors[at]))
    .map(({ stage, stageName, name, code, count, ignored, problem, fix }) => ({
      stage: spellInPython(stageName),
      source: sourceOf(stage),
      name,
      code,
      count,
      ignored,
      message: spellInPython(problem),
      fix: spellInPython(fix),
    }));
  const findings = result.findings.map(({ code, stage, title, message, advice, partial }) => ({
    code,
    source: sourceOf(stage),
    title: spellInPython(title),
    message: spellInPython([message, advice, partial ?? ""].join(" ").trim()),
  }));
  const extent = result.status === "stuck" ? "halted" : result.extent;
  const { made } = result.tallies[result.tallies.length - 1];
  return { ...head, extent, read: result.read, made, bad, ignored, causes, findings, problem: problemIn(result) };
}
