import type { SVGProps } from "react";
import { GridMarks } from "../shared/grid/GridMarks.tsx";
import { type Index, overlaps, samePath } from "../shared/view/paths.ts";
import type { Path } from "../shared/view/request.ts";
import { ThumbnailMarks } from "../thumbnail/ThumbnailMarks.tsx";
import { TEXT_LINE } from "./content-layout.ts";
import type { Item } from "./items.ts";
import { type NestLayout, PILL_HEIGHT, type PlacedItem } from "./layout.ts";

interface Props extends Pick<SVGProps<SVGSVGElement>, "role" | "aria-label"> {
  layout: NestLayout;
  pointed?: Path | null;
  /** Adds handlers and roles to an item. */
  itemProps?(item: Item): SVGProps<SVGGElement>;
  /** Names an item, for a screen reader and in a tooltip. */
  titleOf?(item: Item): string;
  onFold?(item: Item): void;
  onGapClick?(positions: Index): void;
}

function Contents({ placed: { item, y, content } }: { placed: PlacedItem }) {
  if (content === undefined) return null;
  const { x, lines, preview, thumbnail, height } = content;
  const top = y - (thumbnail ? height : lines.length * TEXT_LINE) / 2;
  const fault = item.node.mark === "fault";
  return (
    <>
      {lines.map((line, at) => (
        <text key={line} className="pic-leaf-text" x={x} y={top + (at + 0.5) * TEXT_LINE}>
          {line}
        </text>
      ))}
      {thumbnail && (
        <g transform={`translate(${x} ${Math.round(top + lines.length * TEXT_LINE)})`}>
          <ThumbnailMarks layout={thumbnail} />
        </g>
      )}
      {preview && (
        <g
          className="pic-preview"
          transform={`translate(${x + preview.x} ${Math.round(y - preview.layout.height / 2)})`}
        >
          <GridMarks
            layout={preview.layout}
            paint={(_, cell) => ({ fault, tone: cell?.entry === undefined ? undefined : 0 })}
          />
        </g>
      )}
    </>
  );
}

/** A laid-out nest. It draws the same whether it is driven by a reader or stands still in an error. */
export function NestTree({ layout, pointed = null, itemProps, titleOf, onFold, onGapClick, ...svgProps }: Props) {
  const isLit = ({ path }: Item) => (pointed !== null && overlaps(path, pointed)) || undefined;
  const top = (y: number) => y - PILL_HEIGHT / 2;
  return (
    // biome-ignore lint/a11y/noSvgWithoutTitle: the caller gives it a role and a label.
    <svg className="pic-nest" width={layout.width} height={layout.height} {...svgProps}>
      {layout.items.map(({ item, edge }) => (
        <path
          key={String(item.positions)}
          className="pic-edge"
          d={edge}
          data-lit={isLit(item)}
          data-mark={item.node.mark}
        />
      ))}
      {layout.gaps.map(({ positions, edge, x, y, text }) => (
        // biome-ignore lint/a11y/noStaticElementInteractions: the arrow keys and the "Go to" field reach the same items.
        <g
          key={String(positions)}
          className="pic-gap"
          data-hides="rows"
          onClick={onGapClick && (() => onGapClick(positions))}
        >
          <path className="pic-edge" d={edge} />
          <text x={x} y={y}>
            {text}
          </text>
        </g>
      ))}
      {layout.items.map((placed) => {
        const { item, y, height, key, pill, badge, content } = placed;
        const left = (content ? (badge?.x ?? content.x) : 0) - 3;
        return (
          <g
            key={String(item.positions)}
            className="pic-node"
            data-path={item.access}
            data-lit={isLit(item)}
            data-current={samePath(item.path, pointed) || undefined}
            data-mark={item.node.mark}
            {...itemProps?.(item)}
          >
            {titleOf && <title>{titleOf(item)}</title>}
            {content && (
              <rect
                className="pic-reach"
                x={left}
                y={y - height / 2 + 1}
                width={content.x + content.width + 2 - left}
                height={height - 2}
                rx={5}
              />
            )}
            {key && (
              <text
                className="pic-key"
                x={key.x}
                y={key.y}
                data-position={(typeof item.node.key === "number" && !item.node.field) || undefined}
              >
                {key.text}
              </text>
            )}
            {pill && (
              // biome-ignore lint/a11y/noStaticElementInteractions: Enter and the arrow keys fold the same item.
              <g className="pic-structure" onClick={onFold && (() => onFold(item))}>
                <rect x={pill.x} y={top(y)} width={pill.width} height={PILL_HEIGHT} rx={6} />
                <text x={pill.x + pill.width / 2} y={y}>
                  {pill.text}
                </text>
              </g>
            )}
            {badge && (
              <g className="pic-badge" data-range={item.node.kind !== "leaf" || undefined}>
                <rect x={badge.x} y={top(y)} width={badge.width} height={PILL_HEIGHT} rx={PILL_HEIGHT / 2} />
                <text x={badge.x + badge.width / 2} y={y}>
                  {badge.text}
                </text>
              </g>
            )}
            <Contents placed={placed} />
          </g>
        );
      })}
    </svg>
  );
}
