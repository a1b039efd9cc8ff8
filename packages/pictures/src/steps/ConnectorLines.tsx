import { sourceTone } from "../shared/grid/paint.ts";
import type { layoutConnectors } from "./connectors.ts";

interface Props {
  connectors: ReturnType<typeof layoutConnectors>;
  width: number;
  height: number;
}

/** A screen reader gets the same origins from the sentence under the panels. */
export function ConnectorLines({ connectors, width, height }: Props) {
  return (
    <svg className="step-connectors" width={width} height={height} aria-hidden="true">
      {connectors.map(({ input, path, start, end, label, labelBox }) => (
        <g key={input} className="step-connector" data-tone={sourceTone(input)}>
          <path d={path} />
          <circle cx={start.x} cy={start.y} r={3} />
          <circle cx={end.x} cy={end.y} r={3} />
          <rect x={labelBox.x} y={labelBox.y - 8} width={labelBox.width} height={16} />
          <text x={labelBox.x + 5} y={labelBox.y}>
            {label}
          </text>
        </g>
      ))}
    </svg>
  );
}
