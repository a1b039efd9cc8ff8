import { ZoomIn, ZoomOut } from "lucide-react";
import type { MouseEvent, ReactNode } from "react";
import type { Zoom } from "../view/region.ts";
import { ARROW_STEPS } from "./arrow-keys.ts";
import { type Copier, pictureKeys } from "./use-copy.ts";

/** A row and a column of what is drawn. */
export type Place = readonly [row: number, column: number];

export interface ZoomControl {
  readonly zoom: Zoom;
  /** The pinned place, or else the middle of what is drawn. */
  readonly centre: Place;
  go(place: Place, level: number): void;
}

interface Props extends ZoomControl {
  label: string;
  width: number;
  height: number;
  copier: Copier;
  placeAt(x: number, y: number): Place;
  /** Where some steps down and to the right of `centre` lead. */
  moved(steps: Place): Place;
  onHover(place: Place | null): void;
  children: ReactNode;
}

/** A drawing that a click zooms into. It is one tab stop, with keys to move and zoom. */
export function Zoomable({ label, width, height, zoom, centre, copier, children, ...act }: Props) {
  function onKey(key: string): boolean {
    const [steps, change] = [ARROW_STEPS[key], { "+": 1, "=": 1, Enter: 1, "-": -1 }[key]];
    act.onHover(null);
    if (steps || change) act.go(steps ? act.moved(steps) : centre, zoom.level + (change ?? 0));
    return Boolean(steps || change);
  }
  function placeOf({ clientX, clientY, currentTarget }: MouseEvent): Place {
    const { left, top } = currentTarget.getBoundingClientRect();
    return act.placeAt(clientX - left, clientY - top);
  }
  return (
    <div
      className="pic-stage pic-zoomable"
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the keys.
      tabIndex={0}
      aria-label={`${label}. Arrow keys move, and plus and minus zoom.`}
      data-deepest={zoom.level === zoom.deepest || undefined}
      onKeyDown={pictureKeys(copier, zoom.level > 0 ? () => act.go(centre, 0) : null, onKey)}
    >
      <svg
        width={width}
        height={height}
        aria-hidden="true"
        onPointerMove={(event) => act.onHover(placeOf(event))}
        onPointerLeave={() => act.onHover(null)}
        onClick={(event) => act.go(placeOf(event), zoom.level + 1)}
      >
        {children}
      </svg>
    </div>
  );
}

export function ZoomButtons({ zoom: { level, deepest }, centre, go }: ZoomControl) {
  if (deepest === 0) return null;
  const button = (label: string, to: number, icon: ReactNode) => (
    <button
      type="button"
      className="icon-button"
      aria-label={label}
      title={label}
      aria-disabled={to < 0 || to > deepest}
      onClick={() => go(centre, to)}
    >
      {icon}
    </button>
  );
  return (
    <span className="pic-zoom">
      {button("Zoom in", level + 1, <ZoomIn />)}
      {button("Zoom out", level - 1, <ZoomOut />)}
    </span>
  );
}
