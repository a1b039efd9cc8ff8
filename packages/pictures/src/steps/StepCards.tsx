import { useLanguage } from "../shared/parts/use-language.ts";
import "./step-cards.css";
import { X } from "lucide-react";
import { Fragment, type KeyboardEvent, memo, useId, useLayoutEffect, useRef } from "react";
import { SCALES } from "../shared/grid/columns.ts";
import { GridMarks } from "../shared/grid/GridMarks.tsx";
import { layoutGrid } from "../shared/grid/layout.ts";
import type { Grid } from "../shared/view/grid.ts";
import { opLabel } from "../shared/words/spelling.ts";
import { count, grouped } from "../shared/words/text.ts";
import { layoutThumbnail } from "../thumbnail/layout.ts";
import { ThumbnailFigure } from "../thumbnail/ThumbnailMarks.tsx";
import { glanceLines, specText } from "./glance-text.ts";
import type { StepCard, StepHead } from "./schema.ts";

const THUMBNAIL_ROOM = { width: 132, height: 80 };

/** With its values where they all fit, and otherwise as an outline. */
function layoutCardGrid(grid: Grid) {
  const readable = layoutGrid(grid, THUMBNAIL_ROOM.width, SCALES.compact);
  const fits = readable.width <= THUMBNAIL_ROOM.width && readable.height <= THUMBNAIL_ROOM.height;
  return fits && readable.gaps.length === 0 ? readable : layoutGrid(grid, THUMBNAIL_ROOM.width, SCALES.thumbnail);
}

const Thumbnail = memo(function Thumbnail({ card }: { card: StepCard }) {
  const language = useLanguage();
  if (card.thumbnail) {
    const options = { room: THUMBNAIL_ROOM.width + 32, hasNotes: false };
    return <ThumbnailFigure layout={layoutThumbnail(card.thumbnail, options)} label="Result" />;
  }
  if (!card.grid) return <span className="step-card-text">{glanceLines(card, language).join("\n")}</span>;
  const layout = layoutCardGrid(card.grid);
  return (
    <svg width={layout.width} height={layout.height} aria-hidden="true">
      <GridMarks layout={layout} />
    </svg>
  );
});

interface Props {
  heads: readonly StepHead[];
  /** They arrive after the heads. */
  cards: readonly StepCard[];
  chosen: StepHead;
  onChoose(head: StepHead): void;
  onPoint(head: StepHead | undefined): void;
}

/** The calls that ran, as one tab stop that the arrow keys move through. */
export function StepCards({ heads, cards, chosen, onChoose, onPoint }: Props) {
  const language = useLanguage();
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  const at = heads.indexOf(chosen);

  // Only sideways: a re-run must not scroll the page. Cards grow when their thumbnails arrive.
  useLayoutEffect(() => {
    const card = list.current?.querySelector<HTMLElement>('[aria-selected="true"]');
    if (!list.current || !card) return;
    const { scrollLeft, clientWidth } = list.current;
    const least = card.offsetLeft + card.offsetWidth + 48 - clientWidth;
    list.current.scrollLeft = Math.min(Math.max(scrollLeft, least), card.offsetLeft - 24);
  }, [at, cards.length]);

  function onKeyDown(event: KeyboardEvent): void {
    const moves: Record<string, number> = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: heads.length - 1 };
    if (!Object.hasOwn(moves, event.key) || event.altKey || event.metaKey) return;
    event.preventDefault();
    onPoint(undefined);
    onChoose(heads[moves[event.key]] ?? chosen);
  }

  return (
    <div className="pic">
      <div
        ref={list}
        className="step-cards"
        role="listbox"
        tabIndex={0}
        aria-label="Steps. The left and right arrow keys move through them."
        aria-orientation="horizontal"
        aria-activedescendant={`${id}${chosen.number}`}
        onKeyDown={onKeyDown}
      >
        {heads.map((head, position) => {
          const card = head.failed ? undefined : cards.find(({ number }) => number === head.number);
          const skipped = head.number - (heads[position - 1]?.number ?? 0) - 1;
          return (
            <Fragment key={head.number}>
              {skipped > 0 && <span className="step-skipped">{count(skipped, "call")} left out</span>}
              {skipped === 0 && position > 0 && <span className="step-arrow" aria-hidden />}
              {/* biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the list takes the keys. */}
              <div
                id={`${id}${head.number}`}
                className="step-card"
                role="option"
                aria-selected={head === chosen}
                data-failed={head.failed || undefined}
                onClick={() => onChoose(head)}
                onPointerEnter={() => onPoint(head)}
                onPointerLeave={() => onPoint(undefined)}
              >
                <div className="step-card-facts">
                  <p>
                    {grouped(head.number)} <b>{opLabel(head.op, language)}</b>
                  </p>{" "}
                  {head.via && <p>in {head.via}()</p>}{" "}
                  <p className="step-card-type">
                    {head.failed ? (
                      <>
                        <X /> failed
                      </>
                    ) : (
                      card?.type
                    )}
                  </p>{" "}
                  {card && specText(card, language) !== card.type && <p>{specText(card, language)}</p>}
                </div>
                {card && <Thumbnail card={card} />}
              </div>
            </Fragment>
          );
        })}
      </div>
    </div>
  );
}
