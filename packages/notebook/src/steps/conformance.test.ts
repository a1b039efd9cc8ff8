import { readdirSync, readFileSync } from "node:fs";
import { reportSchema } from "@rowsplit/notebook";
import * as v from "valibot";
import { expect, test } from "vitest";
import { stepsOf } from "../../test/steps.ts";

const folder = new URL("../../../../conformance/cases/", import.meta.url);

function casesIn(file: string): { id: string; ts?: string }[] {
  return readFileSync(new URL(file, folder), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

const HEX = "(digits) => Uint8Array.from(digits.match(/../g) ?? [], (byte) => Number.parseInt(byte, 16))";

/** Asks all that the page can of every step, and gives how many there were. */
async function describeAll(body: string): Promise<number> {
  const steps = await stepsOf(`((hex) => { ${body}\n})(${HEX})`);
  v.parse(reportSchema, { run: 0, revision: 0, result: steps.result });
  expect(steps.result.failure?.view.name).not.toBe("ReferenceError");
  expect(await steps.cards()).toHaveLength(steps.heads.length);
  if (steps.result.failure?.view.message.includes("along axis") && steps.heads.at(-1)?.op === "add") {
    expect(steps.result.failure.view.alignment?.clash).toBeDefined();
  }
  for (const { number: step } of steps.heads.filter(({ failed }) => !failed)) {
    const { results, routes, origin } = await steps.view({}, step);
    expect(results.length > 0 || routes !== undefined).toBe(true);
    for (const { id: panel, grid } of results) {
      const index: number[] = [];
      const row = grid?.rows.find(({ depth, at, cells }) => {
        if (depth > 0) index.splice(depth - 1, index.length, at);
        return cells.length > 0;
      });
      const cell = row?.cells.at(-1);
      if (!grid || !cell) continue;
      const { named, total } = await steps.origins(grid.rank === 0 ? [] : [...index, cell.at], { panel, step });
      expect(named).toHaveLength(Math.min(total, 8));
      if (origin === "moved" && total > 0) expect(named[0].text).toBe(cell.text);
    }
  }
  return steps.heads.length;
}

test.each(readdirSync(folder).filter((file) => casesIn(file).some(({ ts }) => ts)))(
  "every step of %s can be described within the schemas, and a moved value is its origin",
  async (file) => {
    const faults: string[] = [];
    let steps = 0;
    for (const { id, ts } of casesIn(file)) {
      try {
        steps += ts ? await describeAll(ts) : 0;
      } catch (error) {
        faults.push(`${id}: ${error}`);
      }
    }
    expect(faults.slice(0, 5)).toEqual([]);
    expect(steps).toBeGreaterThan(0);
  },
);
