import type { FindingView } from "./schema.ts";

export interface CheckedFindings {
  readonly status: string;
  readonly findings?: readonly FindingView[];
}

/** Tells apart the findings of one pipeline. */
export const findingKey = ({ code, stage }: FindingView): string => `${code} ${stage}`;

/** Until a check has read everything, its findings only add to the preview's. */
export function latestFindings(previewed: readonly FindingView[] = [], checked?: CheckedFindings): FindingView[] {
  const all = [...(checked?.status === "ended" ? [] : previewed), ...(checked?.findings ?? [])];
  return [...new Map(all.map((finding) => [findingKey(finding), finding])).values()];
}
