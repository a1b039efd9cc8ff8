import { scaleLinear } from "d3-scale";
import { Prose } from "../shared/parts/Prose.tsx";
import { count } from "../shared/words/text.ts";
import type { EvidenceView } from "./schema.ts";

const PLOT = { width: 320, height: 40, mark: 4 };
const COLOURS = 5;

/** Position runs to the right and each label has its own height, so sorted labels make a staircase. */
function Classes({ levels }: { levels: readonly number[] }) {
  const classes = Math.max(0, ...levels) + 1;
  const x = scaleLinear([0, levels.length], [0, PLOT.width]);
  const y = scaleLinear([0, Math.max(1, classes - 1)], [0, PLOT.height - PLOT.mark]);
  const paths = Array.from({ length: Math.min(classes, COLOURS) }, (_, colour) =>
    levels
      .flatMap((level, at) =>
        level % COLOURS === colour
          ? `M${x(at).toFixed(1)} ${(y(level) + PLOT.mark / 2).toFixed(1)}h${x(1).toFixed(1)}`
          : [],
      )
      .join(""),
  );
  return (
    <svg
      className="finding-classes"
      viewBox={`0 0 ${PLOT.width} ${PLOT.height}`}
      role="img"
      aria-label={`${count(classes, "label")}, from the first element to the last`}
    >
      {paths.map((path, colour) => (
        <path key={colour} d={path} stroke={`var(--row-${colour})`} strokeWidth={PLOT.mark} />
      ))}
    </svg>
  );
}

function Marks({ row }: { row: EvidenceView }) {
  if (row.kind === "classes") return <Classes levels={row.levels} />;
  if (row.kind === "bar") {
    return (
      <>
        <span className="finding-bar">
          <i style={{ width: `${(100 * row.share).toFixed(1)}%` }} />
        </span>{" "}
        {row.text}
      </>
    );
  }
  return (
    <>
      {row.cells.map(({ text, mark }, at) => {
        const Cell = mark === "odd" ? "mark" : "span";
        return (
          <span key={at} className="finding-item">
            {row.kind === "stages" && at > 0 && "→ "}
            <Cell className="finding-cell" data-mark={mark} title={mark === "padding" ? "Padding" : undefined}>
              {text}
            </Cell>{" "}
          </span>
        );
      })}
      {row.kind === "cells" && row.more && "…"}
    </>
  );
}

/** Cells of one picture are equally wide where they are short, so that its rows can be compared by column. */
function cellWidthOf(rows: readonly EvidenceView[]): number {
  const lengths = rows.flatMap((row) => (row.kind === "cells" ? row.cells.map(({ text }) => text.length) : []));
  return Math.min(8, Math.max(2, ...lengths));
}

export function Evidence({ rows }: { rows: readonly EvidenceView[] }) {
  return (
    <dl className="finding-evidence" style={{ ["--digits" as string]: cellWidthOf(rows) }}>
      {rows.map((row, at) => (
        <div key={at} data-kind={row.kind}>
          <dt>
            <Prose text={row.label} />
          </dt>{" "}
          <dd>
            <Marks row={row} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
