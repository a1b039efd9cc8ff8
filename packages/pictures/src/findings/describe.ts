import type { EvidenceRow, Finding } from "@rowsplit/core/internal";
import { clip } from "../shared/describe/cells.ts";
import { coreProse, parameterName } from "../shared/describe/language.ts";
import { LIMITS } from "../shared/view/limits.ts";
import { type EvidenceView, FINDING_LIMITS, type FindingView } from "./schema.ts";

/** Where a finding and its edit are in the source. */
export type Placer<Found> = (finding: Found) => Pick<FindingView, "place" | "remedy">;

const prose = (text: string, most: number = LIMITS.text): string => clip(coreProse(text), most);

/** A class such as `TFRecordDataset` has one name in both languages. */
const stageName = (name: string): string => clip(/^[A-Z]/.test(name) ? name : parameterName(name), LIMITS.label);

function describeRow(row: EvidenceRow): EvidenceView {
  const label = prose(row.label);
  if (row.kind === "bar") return { ...row, label, share: Math.min(1, row.share || 0) };
  if (row.kind === "classes") return { ...row, label, levels: row.levels.slice(0, FINDING_LIMITS.levels) };
  const cells = row.cells.map(({ text, mark }) => ({
    text: row.kind === "stages" ? stageName(text) : clip(text, LIMITS.label),
    mark,
  }));
  const isLong = cells.length > FINDING_LIMITS.cells;
  return { ...row, label, cells: isLong ? [{ text: "…" }, ...cells.slice(1 - FINDING_LIMITS.cells)] : cells };
}

/** Undefined if there are none. `stages` is the list that their positions refer to. */
export function describeFindings<Found extends Finding>(
  findings: readonly Found[],
  stages: readonly { readonly name: string }[],
  placeOf?: Placer<Found>,
): FindingView[] | undefined {
  if (findings.length === 0) return undefined;
  return findings.slice(0, FINDING_LIMITS.findings).map((finding) => ({
    code: finding.code,
    stage: finding.stage,
    stageName: stageName(stages[finding.stage].name),
    title: prose(finding.title),
    message: prose(finding.message, LIMITS.message),
    advice: prose(finding.advice, LIMITS.message),
    partial: finding.partial && prose(finding.partial),
    evidence: finding.evidence.slice(0, FINDING_LIMITS.rows).map(describeRow),
    ...placeOf?.(finding),
  }));
}
