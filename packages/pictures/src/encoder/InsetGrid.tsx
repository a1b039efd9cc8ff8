import { useEffect, useEffectEvent } from "react";
import { SCALES } from "../shared/grid/columns.ts";
import { Grid, pointedInTensor, StillGrid } from "../shared/grid/Grid.tsx";
import { type Paint, type Painter, pointing } from "../shared/grid/paint.ts";
import { useGrid } from "../shared/grid/use-grid.ts";
import { Stage } from "../shared/parts/Stage.tsx";
import { useLanguage } from "../shared/parts/use-language.ts";
import type { Index } from "../shared/view/paths.ts";
import { indexText } from "../shared/words/text.ts";
import type { Inset } from "./schema.ts";
import { useEnclosingFrame } from "./use-frame.ts";

interface Props {
  inset: Inset;
  label: string;
  width: number;
  /** How every cell looks, or each by its index. */
  look?: Paint | Painter;
  /** What follows the picture's expression to read this tensor, where some code can. */
  access?: string;
}

const SCALE = { ...SCALES.compact, cellHeight: 24, roomy: 30, fontSize: 12 };

/** A small windowed grid. It is a tab stop only if there is code to copy or more to see than it prints. */
export function InsetGrid({ inset: { id, grid }, label, width, look, access }: Props) {
  const language = useLanguage();
  const { moveWindow, point, readout } = useEnclosingFrame();
  const control = useGrid(grid, width, { onRequest: ({ focus = [] }) => moveWindow(id, focus), onPoint() {} }, SCALE);
  const report = useEffectEvent((index: Index | null) => {
    const inside = index && pointedInTensor(control, language);
    if (!inside || !("access" in inside)) point(id, null);
    else if (access !== undefined) point(id, { access: access + inside.access, detail: inside.detail });
    else point(id, { label: index.length === 0 ? label : `${label} ${indexText(index)}`, detail: inside.detail });
  });
  // The detail is part of the key, so that a pinned cell shows its new value after a re-run.
  const pointedKey = control.pointed && JSON.stringify([control.pointed, pointedInTensor(control, language)?.detail]);
  useEffect(() => {
    if (pointedKey === null) return;
    report(JSON.parse(pointedKey)[0]);
    return () => report(null);
  }, [pointedKey]);

  const light = pointing(control.pointed);
  const paint: Painter = (index, cell) => ({
    ...light(index),
    ...(typeof look === "function" ? look(index, cell) : look),
  });
  const { layout } = control;
  const isCut = layout.cells.some(({ label, cell }) => !cell.state && ![label, `"${label}"`].includes(cell.text));
  if (access !== undefined || isCut || layout.gaps.length > 0) {
    return <Grid control={control} label={label} paint={paint} copier={readout.copier} />;
  }
  return (
    <Stage>
      <StillGrid layout={layout} label={label} paint={paint} />
    </Stage>
  );
}
