import { count, grouped, shortNumber } from "../shared/words/text.ts";
import type { StatisticsView } from "./schema.ts";

export function rangeText({ finite }: StatisticsView): string {
  if (!finite) return "no finite value";
  return finite.least === finite.most ? `all ${finite.least}` : `${finite.least} to ${finite.most}`;
}

/** Empty if every value is finite. */
export function nonfiniteText({ nan, infinite }: StatisticsView): string {
  return [nan > 0 && `${grouped(nan)} NaN`, infinite > 0 && `${grouped(infinite)} infinite`].filter(Boolean).join(", ");
}

export function statisticsWords(statistics: StatisticsView): string {
  const { size, finite } = statistics;
  const parts = [rangeText(statistics), finite && `mean ${shortNumber(finite.mean)}`, nonfiniteText(statistics)];
  return `${count(size, "value")}: ${parts.filter(Boolean).join(", ")}`;
}
