import { failedResult, plainFailure } from "@rowsplit/notebook";
import { expect, test } from "vitest";
import { nextOutcome } from "../state/outcome.ts";
import { exportFaults } from "./export-faults.ts";

const failed = (kind, range?) => nextOutcome(undefined, "", failedResult({ ...plainFailure(kind, "", ""), range }));

test("an export guards a cell that waits for a failed one, and trusts no result that is out of date", () => {
  const outcomes = {
    thrown: failed("thrown"),
    needsVariable: failed("blocked", { start: 0, end: 1 }),
    syntax: failed("syntax"),
    editedSince: failed("syntax"),
    notReached: failed("blocked"),
    stopped: failed("stopped"),
    neverRun: undefined,
  };
  const cells = Object.keys(outcomes).map((id) => ({ id, kind: "code" as const, source: "" }));
  expect(exportFaults({ cells, outcomes, waiting: new Set(["editedSince"]) })).toEqual({
    failing: [0, 1],
    unparsed: [2],
    unknown: [3, 4, 5, 6],
  });
});
