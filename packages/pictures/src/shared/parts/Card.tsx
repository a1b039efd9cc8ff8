import type { ReactNode } from "react";
import { Stage } from "./Stage.tsx";

/** What a card's border and padding take from its width. */
const INSET = 22;
const GAP = 10;
/** Two cards stand side by side only if each then has this much room inside. */
const NARROWEST_HALF = 220;

/** The room inside each of `cards` cards in a row of `width`. */
export function roomInCard(width: number, cards: number): number {
  const half = Math.floor((width - GAP) / 2) - INSET;
  return cards > 1 && half >= NARROWEST_HALF ? half : width - INSET;
}

interface Props {
  title: string;
  facts?: ReactNode;
  note?: string;
  room: number;
  faulty?: boolean;
  children: ReactNode;
}

/** One input of a failed call. */
export function Card({ title, facts, note, room, faulty, children }: Props) {
  return (
    <div className="pic-card" style={{ width: room + INSET }} data-fault={faulty || undefined}>
      <p className="pic-title">
        <b>{title.replace(/^`(.*)`$/, "$1")}</b> {facts}
      </p>
      <Stage>{children}</Stage>
      {note && <p className="pic-warning">{note}</p>}
    </div>
  );
}
