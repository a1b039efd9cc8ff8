// All that keeps a finished run from being plainly sound.
import type { CellResult, Output } from "@rowsplit/notebook";
import { count } from "@rowsplit/pictures";
import { type DatasetView, type FailureView, type FindingView, findingKey } from "@rowsplit/pictures/views";
import { findingsOf, mistakeOf } from "../../state/findings.ts";
import { outputName } from "../../state/outcome.ts";
import type { NotebookState, Outcome } from "../../state/store.ts";

/** The gravest first, each with its words for one and for several. */
const KINDS = {
  error: ["error", "errors"],
  finding: ["finding", "findings"],
  hidden: ["dataset hides errors", "datasets hide errors"],
  unchecked: ["dataset not checked", "datasets not checked"],
} as const;

export interface Remark {
  kind: keyof typeof KINDS;
  /** Names are in backticks. */
  text: string;
  /** Its position among all cells. */
  cell: number;
  /** The key of the output that it is about. */
  output?: string;
  /** For a finding, its key in that output. */
  finding?: string;
}

type InCell = Omit<Remark, "cell">;

function nameOf(output: Output): string {
  const name = outputName(output);
  return name === undefined ? "the result" : `\`${name}\``;
}

function errorOf({ failure }: CellResult): FailureView | undefined {
  return failure?.kind === "syntax" || failure?.kind === "thrown" ? failure.view : undefined;
}

const cutsIn = ({ stages }: DatasetView): number => stages.filter(({ name }) => name.startsWith("take")).length;

/** Whether a dataset that is drawn as a part of a longer pipeline is read whole when that one is. */
function isCovered(key: string, view: DatasetView, { outputs }: Outcome): boolean {
  const whole = outputs.find((output) => output.key === view.partOf)?.view;
  if (whole?.kind !== "dataset") return false;
  return (
    cutsIn(whole) === cutsIn(view) ||
    whole.stages.some(({ variable, made, total }) => variable === key && made === total)
  );
}

function datasetRemark(shown: Output, view: DatasetView, { checks, result }: Outcome): InCell | undefined {
  const [output, name] = [shown.key, nameOf(shown)];
  const { status, bad, ignored } = checks?.get(output)?.progress ?? {};
  if (status === "failed" || bad)
    return {
      kind: "error",
      output,
      text: bad ? `${count(bad, "bad element")} in ${name}` : `The check of ${name} failed`,
    };
  if (view.status === "failed") {
    // The cell's own error says so, but it names only the first bad record.
    const mayHaveMore = status !== "ended" && Boolean(errorOf(result)?.pipeline?.places?.length);
    return mayHaveMore ? { kind: "unchecked", output, text: `Check all of ${name} for more bad records` } : undefined;
  }
  const { made, total } = view.stages[view.stages.length - 1];
  const isRead = view.partOf === undefined && (view.status === "ended" || made === total);
  if (status !== "ended" && !isRead) return { kind: "unchecked", output, text: `Check all of ${name}` };
  if (!ignored && !view.hidden) return undefined;
  return { kind: "hidden", output, text: `${ignored ? count(ignored, "bad element") : "Errors"} ignored in ${name}` };
}

/** Whether a check has counted the record that this error names, so that the two are one remark. */
function isCounted({ pipeline }: FailureView, { checks }: Outcome): boolean {
  const named = pipeline?.places?.at(-1);
  const causes = [...(checks?.values() ?? [])].flatMap(({ progress }) =>
    progress?.bad ? (progress.causes ?? []) : [],
  );
  const listed = causes.flatMap(({ elements }) => elements.flatMap(({ places }) => places));
  return named !== undefined && listed.some(({ file, record }) => file === named.file && record === named.record);
}

function remarksOn(outcome: Outcome, isNews: (finding: FindingView) => boolean): InCell[] {
  const error = errorOf(outcome.result);
  const current = { ...outcome, outputs: outcome.outputs.filter(({ stale }) => !stale) };
  return [
    ...(error && !isCounted(error, outcome)
      ? [{ kind: "error" as const, text: `${error.name}: ${error.pipeline?.problem ?? error.message}` }]
      : []),
    ...findingsOf(current)
      .filter(({ finding }) => isNews(finding))
      .map(
        ({ output, finding }): InCell => ({
          kind: "finding",
          text: `${finding.title}, in ${nameOf(output)}`,
          output: output.key,
          finding: findingKey(finding),
        }),
      ),
    ...current.outputs.flatMap((output) => {
      const { key, view } = output;
      if (view.kind !== "dataset" || isCovered(key, view, current)) return [];
      return datasetRemark(output, view, outcome) ?? [];
    }),
  ];
}

/** The gravest first. A mistake that several cells show is listed once. */
export function remarksOf(
  { cells, outcomes }: Pick<NotebookState, "cells" | "outcomes">,
  isDismissed: (finding: FindingView) => boolean,
): Remark[] {
  const listed = new Set<unknown>();
  function isNews(finding: FindingView): boolean {
    const isFirst = !listed.has(mistakeOf(finding));
    listed.add(mistakeOf(finding));
    return isFirst && !isDismissed(finding);
  }
  const all = cells.flatMap(({ id, kind }, cell) => {
    const outcome = kind === "code" ? outcomes[id] : undefined;
    return outcome ? remarksOn(outcome, isNews).map((remark) => ({ ...remark, cell })) : [];
  });
  return Object.keys(KINDS).flatMap((kind) => all.filter((remark) => remark.kind === kind));
}

/** Such as "1 error" and "2 findings". */
export function tallyOf(remarks: readonly Remark[]): string[] {
  return Object.entries(KINDS).flatMap(([kind, [one, several]]) => {
    const { length } = remarks.filter((remark) => remark.kind === kind);
    return length === 0 ? [] : count(length, one, several);
  });
}
