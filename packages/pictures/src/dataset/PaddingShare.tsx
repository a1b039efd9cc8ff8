import type { BatchCost } from "./schema.ts";
import { cellsText, percent } from "./words.ts";

/** The share of cells that is padding, in words and as the hatched end of a bar. */
export function PaddingShare({ cost, scope = "" }: { cost: BatchCost; scope?: string }) {
  const share = cost.cells === 0 ? 0 : Math.min(1, cost.padding / cost.cells);
  return (
    <p className="ds-share">
      <b>{percent(cost.padding, cost.cells)} padding</b>{" "}
      <span>
        {cellsText(cost)}
        {scope}
      </span>
      <span className="ds-meter">{share > 0 && <i className="ds-hatched" style={{ width: `${share * 100}%` }} />}</span>
    </p>
  );
}
