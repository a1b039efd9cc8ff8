// The Python programs in a cell, where each op that the user wrote is recorded as a step.
import { programs, WARM_UP } from "../programs.mjs";
import { ms, printLimit, printTable, times } from "../report.mjs";
import { codeCells, openCells, openWithEditor } from "./notebook.mjs";

const ROUNDS = 2;

/**
 * Python times the program itself. It runs as a function, so that its variables are not drawn.
 * @param {import("./notebook.mjs").Page} page
 * @param {string} source
 * @param {boolean} records
 */
async function timeInCell(page, source, records) {
  const cell = `import contextlib, time
from _rowsplit.bridge.calls import quiet
def program():
${source.replace(/^/gm, "    ")}
_start = time.perf_counter()
with ${records ? "contextlib.nullcontext()" : "quiet"}:
    program()
print("took", 1000 * (time.perf_counter() - _start), "at", ${Date.now()})`;
  await openCells(page, "python", [WARM_UP, cell]);
  const printed = codeCells(page)
    .last()
    .getByText(/took [\d.]+ at/);
  return Number((await printed.innerText()).match(/took ([\d.]+)/)?.[1]);
}

/** @param {import("./index.mjs").Setting} setting */
export async function pythonCells(setting) {
  const page = await openWithEditor(setting, "#lesson=row-partitions&lang=python");
  const results = [];
  for (const { name, source } of programs(() => true)) {
    const [recorded, unrecorded] = /** @type {number[][]} */ ([[], []]);
    for (let round = 0; round < ROUNDS; round++) {
      recorded.push(await timeInCell(page, source, true));
      unrecorded.push(await timeInCell(page, source, false));
    }
    results.push({ name, first: recorded[0], best: Math.min(...recorded), without: Math.min(...unrecorded) });
  }
  await page.close();
  printTable(
    ["Program in a cell", "First run", "Best", "Best without steps", "Steps cost"],
    results.map(({ name, first, best, without }) => [name, ms(first), ms(best), ms(without), times(best / without)]),
  );
  const most = Math.max(...results.map(({ best, without }) => best / without));
  printLimit("The most that recording steps adds", 100 * (most - 1), 50, "%");
}
