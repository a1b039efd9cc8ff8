import type { Cell } from "../view/grid.ts";
import type { Box } from "./layout.ts";

interface Props {
  box: Box;
  label: string;
  state?: Cell["state"];
  outlier?: boolean;
}

const HATCH_STEP = 6;

/** Diagonal lines cut to the box. A pattern would need an id, which a copied or exported picture can lose. */
export function hatch({ x, y, width, height }: Box): string {
  let path = "";
  for (let reach = HATCH_STEP; reach < width + height; reach += HATCH_STEP) {
    const [down, across] = [Math.min(reach, height), Math.min(reach, width)];
    path += `M${x + reach - down} ${y + down}L${x + across} ${y + reach - across}`;
  }
  return path;
}

/** Padding is hatched, a box has two walls, a missing cell a dot, and an outlier or an unknown key a flag. */
export function CellShape({ box, label, state, outlier }: Props) {
  const { x, y, width, height } = box;
  const [centre, middle] = [x + width / 2, y + height / 2];
  return (
    <>
      <rect x={x} y={y} width={width} height={height} rx={Math.min(3, height / 4)} data-state={state} />
      {state === "padding" && <path className="pic-hatch" d={hatch(box)} />}
      {state === "box" && <rect className="pic-lid" x={x + 2} y={y + 2} width={width - 4} height={height - 4} />}
      {state === "missing" && <circle className="pic-missing" cx={centre} cy={middle} r={1.25} />}
      {state === "unknown" && <path className="pic-unknown" d={`M${x + 1} ${y + 1}h8l-8 8z`} />}
      {outlier && <path className="pic-outlier" d={`M${x + width - 8} ${y + 1}h7v7z`} />}
      {label !== "" && (
        <text x={centre} y={middle} data-state={state}>
          {label}
        </text>
      )}
    </>
  );
}
