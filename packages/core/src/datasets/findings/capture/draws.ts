// The random numbers that Python or JavaScript draw while a function is traced, which its trace then holds as constants.
import { isTracing, isUsersCode } from "../../../values/dispatch.ts";
import type { Draw } from "../facts.ts";

const MAX_DRAWS = 64;

/** One for each function that is being traced. */
const open: Draw[][] = [];

/** Runs `body`, adding to `draws` what is noted meanwhile. */
export function collectingDraws<T>(draws: Draw[], body: () => T): T {
  open.push(draws);
  try {
    return body();
  } finally {
    open.pop();
  }
}

/** For a language to call after each draw. Those that core makes itself, as for a seed, do not count. */
export function noteDraw(name: string, value: number | null): void {
  if (open.length === 0 || !isTracing() || !isUsersCode()) return;
  for (const draws of open) if (draws.length < MAX_DRAWS) draws.push({ name, value });
}
