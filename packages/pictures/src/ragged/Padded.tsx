import { useMemo } from "react";
import { StillGrid } from "../shared/grid/Grid.tsx";
import { layoutGrid } from "../shared/grid/layout.ts";
import type { Painter } from "../shared/grid/paint.ts";
import type { GridControl } from "../shared/grid/use-grid.ts";
import { useLanguage } from "../shared/parts/use-language.ts";
import { apiName, shapeText } from "../shared/words/spelling.ts";
import { count, grouped } from "../shared/words/text.ts";
import type { RaggedView } from "./schema.ts";

interface Props {
  view: RaggedView;
  control: GridControl;
  paint: Painter;
  width: number;
}

function wasteText(cells: number, stored: number): string {
  if (cells === stored) return "no padding";
  // Never rounded to all or nothing, which would be untrue.
  const share = Math.max(1, Math.min(stored === 0 ? 100 : 99, Math.round((1 - stored / cells) * 100)));
  return `${share}% padding, ${grouped(cells - stored)} of ${count(cells, "cell")}`;
}

export function Padded({ view: { padded, size }, control, paint, width }: Props) {
  const language = useLanguage();
  const layout = useMemo(() => layoutGrid(padded.grid, width), [padded.grid, width]);
  const cells = padded.dims.reduce((product, each) => product * each, 1);
  return (
    <div className="pic-padded">
      <StillGrid
        layout={layout}
        label="Padded"
        paint={paint}
        partProps={control.mouseProps}
        onGapClick={control.select}
      />
      <p className="pic-hint">
        <code>{apiName("toTensor()", language)}</code> has shape <code>{shapeText(padded.dims, language)}</code>:{" "}
        {wasteText(cells, size)}.
      </p>
    </div>
  );
}
