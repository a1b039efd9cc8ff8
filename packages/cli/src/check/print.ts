// What `rowsplit check` prints. Bad elements are printed as they are found, so no list of them is kept.
import type { FilePlace } from "@rowsplit/core/internal";
import { counted, number } from "../format.ts";
import type { BadLine, DatasetReport, Outcome } from "./report.ts";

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

/** Datasets that share a stage, as the parts of a split do, share its findings. The first of them keeps each. */
function withoutRepeats(datasets: readonly DatasetReport[]): DatasetReport[] {
  const told = new Set<string>();
  return datasets.map((dataset) => {
    const findings = dataset.findings.filter((finding) => !told.has(JSON.stringify(finding)));
    for (const finding of findings) told.add(JSON.stringify(finding));
    return { ...dataset, findings };
  });
}

export function textPrinter(out: Print, err: Print): Printer {
  let hasPrinted = false;
  return {
    bad(line) {
      hasPrinted = true;
      out([badText(line)]);
    },
    end({ datasets, notes, problem }) {
      out([...(hasPrinted ? [""] : []), ...withoutRepeats(datasets).flatMap(datasetLines), ...notes]);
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
