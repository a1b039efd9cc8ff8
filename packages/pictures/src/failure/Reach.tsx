import { CellShape } from "../shared/grid/CellShape.tsx";
import { paintProps } from "../shared/grid/paint.ts";
import type { ReachLayout } from "./reach-layout.ts";

/** Shows why a partition is wrong: a row that runs backwards or off the end, or values that no row takes. */
export function Reach({ layout: { rows, values, stripY, width, height } }: { layout: ReachLayout }) {
  const text = rows.map(({ row, start, limit }) => `Row ${row} would run from ${start} to ${limit}.`).join(" ");
  return (
    <svg className="pic-asked" width={width} height={height} role="img" aria-label={text}>
      <text y={stripY}>values</text>
      {values.map(({ at, box, uncovered }) => (
        <g key={at} className="pic-cell" {...paintProps({ fault: uncovered, faint: uncovered })}>
          <CellShape box={box} label={`#${at}`} />
        </g>
      ))}
      {rows.map(({ row, y, path, fault }) => (
        <g key={row} className="pic-arrow" {...paintProps({ fault })}>
          <text y={y}>row {row}</text>
          <path d={path} />
        </g>
      ))}
    </svg>
  );
}
