import { createSession } from "@rowsplit/notebook/session";
import { originsSchema, type StepRequest, stepCardsSchema, stepViewSchema } from "@rowsplit/pictures/views";
import * as v from "valibot";
import { cellsOf, host, runPass } from "./harness.ts";

/** Runs cells, and asks about the last one's steps as the page does: every answer is held against its schema. */
export async function stepsOf(...sources: string[]) {
  const session = createSession(host);
  const cells = cellsOf(sources);
  const { id, source } = cells[cells.length - 1];
  const result = (await runPass(session, cells))[cells.length - 1];
  const { heads, total } = result.steps;
  return {
    result,
    heads,
    total,
    underlined: heads.map(({ range }) => source.slice(range?.start, range?.end)),
    cards: async () => v.parse(stepCardsSchema, await session.stepCards(id)),
    view: async (request: StepRequest = {}, step = total) =>
      v.parse(stepViewSchema, await session.describeStep(id, step, request)),
    origins: async (index: readonly number[], { panel = "result 0", step = total, request = {} } = {}) =>
      v.parse(originsSchema, await session.origins(id, step, { panel, index }, request)),
  };
}
