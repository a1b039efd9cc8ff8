import { max } from "d3-array";
import { scaleLinear } from "d3-scale";
import { useId } from "react";
import { type Index, samePath } from "../shared/view/paths.ts";
import { count, grouped, rowText } from "../shared/words/text.ts";
import type { Lengths } from "./schema.ts";

interface Props {
  lengths: Lengths;
  pinned: Index | null;
  onJump(index: Index): void;
}

function binText({ shortest, longest, binWidth }: Lengths, bin: number): string {
  const from = shortest + bin * binWidth;
  const to = Math.min(longest, from + binWidth - 1);
  return from === to ? grouped(from) : `${grouped(from)} to ${grouped(to)}`;
}

/** How long the rows of one axis are. Each bar is a radio button that goes to its first row. */
export function Histogram({ lengths, pinned, onJump }: Props) {
  const { axis, nrows, nvals, shortest, longest, longestRow, empty, bins } = lengths;
  const group = useId();
  const percent = scaleLinear()
    .domain([0, max(bins, ({ rows }) => rows) ?? 0])
    .rangeRound([0, 100]);
  const title = `Row lengths along axis ${axis}`;
  return (
    <div className="pic-histogram">
      <div className="pic-bins" role="radiogroup" aria-label={title}>
        {bins.map(({ rows, first }, bin) => {
          const text = `Length ${binText(lengths, bin)}: ${count(rows, "row")}`;
          return (
            <label key={text} title={text}>
              <input
                type="radio"
                name={group}
                aria-label={text}
                disabled={rows === 0}
                checked={rows > 0 && samePath(first, pinned)}
                onChange={() => onJump(first)}
              />
              {rows > 0 && <span style={{ height: `${percent(rows)}%` }} />}
            </label>
          );
        })}
        <span className="pic-bin-end">{grouped(shortest)}</span>
        <span className="pic-bin-end">{grouped(longest)}</span>
      </div>
      <p>
        <b>{title}</b>
        <br />
        Mean {grouped(Number((nvals / nrows).toFixed(1)))} · {empty === 0 ? "none" : grouped(empty)} empty
        <br />
        Longest {grouped(longest)}, in{" "}
        <button type="button" className="pic-link" onClick={() => onJump(longestRow)}>
          {rowText(longestRow)}
        </button>
      </p>
    </div>
  );
}
