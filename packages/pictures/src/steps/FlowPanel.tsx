import type { ReactNode } from "react";
import { Grid, StillGrid } from "../shared/grid/Grid.tsx";
import type { CellBox } from "../shared/grid/layout.ts";
import { useGrid } from "../shared/grid/use-grid.ts";
import { Stage } from "../shared/parts/Stage.tsx";
import { useCopy } from "../shared/parts/use-copy.ts";
import { useLanguage } from "../shared/parts/use-language.ts";
import type { Grid as GridView } from "../shared/view/grid.ts";
import { type Index, samePath } from "../shared/view/paths.ts";
import { ThumbnailFigure } from "../thumbnail/ThumbnailMarks.tsx";
import { FLOW_SCALE, factsText, HEADING, type PlacedPanel } from "./flow-layout.ts";
import { glanceLines } from "./glance-text.ts";

function Frame({ placed, tone, children }: { placed: PlacedPanel; tone?: number; children: ReactNode }) {
  const language = useLanguage();
  const { panel, x, y, width } = placed;
  return (
    <div className="step-panel" style={{ left: x, top: y, width }} data-tone={tone} data-panel={panel.id}>
      <p style={{ height: HEADING }}>
        <b>{panel.name}</b> <span title={factsText(panel, language)}>{factsText(panel, language)}</span>
      </p>
      {placed.thumbnail && (
        <Stage>
          <ThumbnailFigure layout={placed.thumbnail} label={panel.name} />
        </Stage>
      )}
      {placed.thumbnail ? null : children || <pre>{glanceLines(panel, language).join("\n")}</pre>}
    </div>
  );
}

export function InputPanel({ placed, tone, lit }: { placed: PlacedPanel; tone: number; lit: readonly CellBox[] }) {
  const { panel, layout } = placed;
  const isLit = new Set(lit.map(({ cell }) => cell));
  return (
    <Frame placed={placed} tone={tone}>
      {layout && (
        <Stage>
          <StillGrid
            layout={layout}
            label={panel.name}
            paint={(_, cell) => ({ lit: cell && isLit.has(cell), faint: cell?.copy })}
          />
        </Stage>
      )}
    </Frame>
  );
}

interface ResultProps {
  placed: PlacedPanel;
  onPoint(index: Index | null): void;
  onFocus(index: Index): void;
}

function ResultGrid({ placed, grid, onPoint, onFocus }: ResultProps & { grid: GridView }) {
  const control = useGrid(
    grid,
    placed.room,
    { onRequest: ({ focus }) => focus && onFocus(focus), onPoint: (path) => onPoint(path?.map(Number) ?? null) },
    FLOW_SCALE,
  );
  return (
    <Grid
      control={control}
      label={`Values of the ${placed.panel.name}`}
      paint={(index) => ({ current: samePath(index, control.pointed) })}
      copier={useCopy(null)}
    />
  );
}

export function ResultPanel(props: ResultProps) {
  const { grid } = props.placed.panel;
  return <Frame placed={props.placed}>{grid && <ResultGrid {...props} grid={grid} />}</Frame>;
}
