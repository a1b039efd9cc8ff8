import { type SVGProps, useMemo } from "react";
import type { PictureProps } from "../parts/props.ts";
import { usePointer, usePointReport } from "../parts/use-pointer.ts";
import type { Grid } from "../view/grid.ts";
import { type Index, samePath } from "../view/paths.ts";
import type { Scale } from "./columns.ts";
import { type GridLayout, layoutGrid } from "./layout.ts";
import { heldPart } from "./tree.ts";

/** A grid, laid out, with what is pointed at in it. Every linked view of a picture shares one. */
export interface GridControl {
  readonly layout: GridLayout;
  /** What is hovered or else pinned, as far as the window holds it. */
  readonly pointed: Index | null;
  readonly pinned: Index | null;
  hover(index: Index | null): void;
  /** Pins a row or a cell, and moves the window if it is hidden. */
  select(index: Index | null): void;
  /** The handlers that make any shape stand for a row or a cell. */
  mouseProps(index: Index): Pick<SVGProps<Element>, "onPointerMove" | "onPointerLeave" | "onClick">;
}

export function useGrid(
  grid: Grid,
  width: number,
  { onRequest, onPoint }: Pick<PictureProps, "onRequest" | "onPoint">,
  scale?: Scale,
): GridControl {
  const layout = useMemo(() => layoutGrid(grid, width, scale), [grid, width, scale]);
  const { hovered, pinned, hover, pin } = usePointer<Index>();
  const pointed = heldPart(layout.root, hovered ?? pinned);
  usePointReport(pointed, onPoint);

  function select(index: Index | null): void {
    pin(index);
    const isShown = [...layout.rows, ...layout.cells].some((part) => samePath(part.index, index));
    if (index !== null && !isShown) onRequest({ focus: index });
  }

  const mouseProps: GridControl["mouseProps"] = (index) => ({
    // A move, not an entry: a window that shifts under a resting mouse must not take the keyboard's place.
    onPointerMove: () => samePath(index, hovered) || hover(index),
    onPointerLeave: () => hover(null),
    onClick: () => select(samePath(index, pinned) ? null : index),
  });

  return { layout, pointed, pinned, hover, select, mouseProps };
}
