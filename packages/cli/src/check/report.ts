// What `rowsplit check` prints. Bad elements are printed as they are found, so no list of them is kept.
import type { CheckProgress, FilePlace } from "@rowsplit/core/internal";
import { counted, number } from "../format.ts";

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

export interface Printer {
  bad(line: BadLine): void;
  end(outcome: Outcome): void;
}

type Print = (lines: readonly string[]) => void;

/** Without commas, so that a script can read the number. Lines count from 1, as in an editor. */
function placeText({ file, record, unit }: FilePlace): string {
  return record === undefined ? file : `${file}: ${unit} ${unit === "line" ? record + 1 : record}`;
}

function badText({ dataset, places, isGroup, element, row, stage, message, ignored }: BadLine): string {
  const position = `${dataset}: element ${element}${row === null ? "" : `, row ${row}`}`;
  const where = places.length === 0 || isGroup ? position : places.map(placeText).join(" and ");
  return `${where}: ${stage}${ignored ? ", ignored" : ""}: ${message}`;
}

const EXTENTS = {
  whole: "",
  "one-pass": " It repeats for ever, so one pass of its sources was read.",
  start: " Its source never ends, so only its start was read.",
  halted: " The check could not go on, so the rest is not checked.",
};

function datasetLines({
  name,
  source,
  extent,
  read,
  made,
  bad,
  ignored,
  causes,
  findings,
  problem,
}: DatasetReport): string[] {
  const title = name ? `${name} (${source})` : `The dataset at ${source}`;
  const unchecked = problem ? [`? ${title} could not be checked in full. ${problem}`] : [];
  if (problem && bad === 0) return unchecked;
  const verdict = bad > 0 ? counted(bad, "bad element") : "no bad element";
  const hidden = ignored > 0 ? ` \`ignore_errors\` hides ${number(ignored)}.` : "";
  const gives = bad === 0 && made === 0 ? " It is empty." : "";
  return [
    `${bad > 0 ? "✕" : "✓"} ${title}: ${verdict} in ${number(read)} read.${hidden}${gives}${EXTENTS[extent]}`,
    ...causes.map(
      ({ count, name, stage, source, message, fix }) =>
        `  ${number(count)} × ${name} in ${stage}${source ? `, ${source}` : ""}. ${message} ${fix}`,
    ),
    ...unchecked,
    ...findings.map(
      ({ code, source, title, message }) => `  Finding ${code}${source ? `, ${source}` : ""}: ${title}. ${message}`,
    ),
  ];
}

export function textPrinter(out: Print, err: Print): Printer {
  let hasPrinted = false;
  return {
    bad(line) {
      hasPrinted = true;
      out([badText(line)]);
    },
    end({ datasets, notes, problem }) {
      out([...(hasPrinted ? [""] : []), ...datasets.flatMap(datasetLines), ...notes]);
      if (problem) err([`rowsplit: ${problem}`]);
    },
  };
}

/** One JSON document, with a line for each bad element. */
export function jsonPrinter(out: Print): Printer {
  let waiting: string | undefined;
  const flush = (comma: string) => out(waiting === undefined ? ["{", '  "bad": ['] : [`    ${waiting}${comma}`]);
  return {
    bad(line) {
      flush(",");
      waiting = JSON.stringify(line);
    },
    end(outcome) {
      flush("");
      out(["  ],", ...JSON.stringify(outcome, null, 2).split("\n").slice(1)]);
    },
  };
}
