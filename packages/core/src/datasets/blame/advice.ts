// What to tell the user, given how many elements have passed the stage that one failed.
import type { RowsplitError } from "../../errors/errors.ts";
import { grouped } from "../../errors/words.ts";

/** `records`: the few that fail are at fault. `pipeline`: most fail, so the stage is. `open`: the counts do not tell. */
export type Verdict = "records" | "pipeline" | "open";

/** One failure beside this many passes is rare. */
export const RARE = 20;
const FEWEST_FAILURES = 3;

export function verdictOf(passed: number, failed: number): Verdict {
  if (passed >= RARE * Math.max(1, failed)) return "records";
  return failed > passed && failed >= FEWEST_FAILURES ? "pipeline" : "open";
}

export interface Counts {
  readonly passed: number;
  readonly failed: number;
}

/** Their own advice is about the data already, or is a cure that harms no other element. */
const ABOUT_DATA = /^(csv-|image-|not-an-image|record-malformed|user-code|wav-)/;

export function speaksOfData({ diagnosis }: RowsplitError): boolean {
  return diagnosis.file !== undefined || ABOUT_DATA.test(diagnosis.code);
}

/** `own` is the failing op's advice, which knows of one element only. `noun` is what the user calls an element. */
export function adviceFor(
  { passed, failed }: Counts,
  own: string | undefined,
  noun: string,
  keepsOwn: boolean,
  subject = `this ${noun}`,
): string | undefined {
  const verdict = verdictOf(passed, failed);
  if (verdict === "open") return own;
  if (verdict === "pipeline") {
    const share = passed === 0 ? `All ${grouped(failed)}` : `${grouped(failed)} of the ${grouped(passed + failed)}`;
    return `${share} that were tried fail here, so the fault is likely in the pipeline. ${own ?? ""}`.trim();
  }
  const evidence = `${grouped(passed)} others passed this stage, so the fault is likely in ${subject}, not in the pipeline.`;
  return `${evidence} ${keepsOwn && own ? own : `Mend or remove such ${noun}s, or skip them with \`ignoreErrors\`.`}`;
}
