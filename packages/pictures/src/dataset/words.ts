import type { Language } from "../shared/words/language.ts";
import { apiName } from "../shared/words/spelling.ts";
import { count, grouped } from "../shared/words/text.ts";
import type { BatchCost, SpecColumn, StageHead, StageView } from "./schema.ts";

type Unit = StageView["unit"];

export function units(amount: number, unit: Unit): string {
  return count(amount, unit, unit === "batch" ? "batches" : `${unit}s`);
}

export function callText({ name, args }: Pick<StageHead, "name" | "args">, language: Language): string {
  return args === "" ? apiName(name, language) : `${apiName(name, language)}(${args})`;
}

export function typeText({ type, dtype }: SpecColumn): string {
  return `${type} ${dtype}`.trim();
}

export function totalText({ total, made, unit }: StageView): string {
  if (total === "endless") return "endless";
  if (total !== null) return units(total, unit);
  return made === 0 ? "length unknown" : `${units(made, unit)} so far`;
}

export function countText(stage: StageView): string {
  const { failed, dropped, made, unit, total } = stage;
  if (failed) return "failed";
  if (dropped === 0) return totalText(stage);
  const kept = unit === "element" ? `${grouped(made)} kept` : units(made, unit);
  return `${kept}, ${grouped(dropped)} dropped${total === made ? "" : " so far"}`;
}

/** What stands under a stage's last element. */
export function closingText({ elements, total, made, unit, failed }: StageView, isCached = false): string | undefined {
  const passed = elements.reduce((sum, { dropped, skipped }) => sum + (dropped ? 0 : 1 + skipped), 0);
  if (failed && passed >= made) return `✕ fails at ${unit} ${grouped(made)}`;
  if (total === 0) return "no elements";
  if (passed === 0) return isCached ? "cached, so not read" : "nothing read";
  if (total === "endless") return "⋮ and so on, for ever";
  if (total === null) return made > passed ? `⋮ at least ${grouped(made - passed)} more` : "⋮ not read further";
  return total > passed ? `⋮ ${grouped(total - passed)} more` : undefined;
}

/** Never rounds a little to none, or most to all. */
export function percent(part: number, whole: number): string {
  if (part === 0 || whole === 0) return "0%";
  const rounded = Math.round((100 * part) / whole);
  return rounded === 0 ? "<1%" : rounded === 100 && part < whole ? ">99%" : `${rounded}%`;
}

export function cellsText({ padding, cells }: BatchCost): string {
  return `${grouped(padding)} of ${count(cells, "cell")}`;
}

export function paddingText(cost: BatchCost): string {
  return cost.padding === 0 ? "no padding" : `${percent(cost.padding, cost.cells)} padding · ${cellsText(cost)}`;
}
