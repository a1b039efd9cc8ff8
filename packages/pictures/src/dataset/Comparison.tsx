import { useMemo, useState } from "react";
import { Group } from "../shared/parts/Group.tsx";
import { Prose } from "../shared/parts/Prose.tsx";
import { Stage } from "../shared/parts/Stage.tsx";
import { Switch } from "../shared/parts/Switch.tsx";
import { useLanguage } from "../shared/parts/use-language.ts";
import { apiName } from "../shared/words/spelling.ts";
import { count, grouped } from "../shared/words/text.ts";
import { ElementMarks } from "./ElementMarks.tsx";
import { layoutElements } from "./elements-layout.ts";
import { PaddingShare } from "./PaddingShare.tsx";
import type { ComparisonView } from "./schema.ts";
import { units } from "./words.ts";

type Way = ComparisonView["ways"][number];

const USUAL_SIZES = [2, 4, 8, 32, 128];
const NARROWEST_CARD = 250;
const GAP = 10;
const CARD_INSET = 26;

function remarkOn({ method, error }: Way, { boundaries, needsMap }: ComparisonView): string {
  const first = needsMap ? " Needs a `map` first, to make the rows dense." : "";
  if (method === "batch") return error ? "Needs equal shapes." : "Stacks the elements as they are.";
  if (method === "paddedBatch") return `Pads to the longest in each batch.${first}`;
  if (method === "raggedBatch") return "Keeps each length, and stores row splits.";
  if (boundaries.length === 0) return `No size varies, so there is one bucket.${first}`;
  return `Groups by length, with boundaries [${boundaries.join(", ")}]. Changes the order.${first}`;
}

interface WayProps {
  way: Way;
  view: ComparisonView;
  room: number;
  pointed: number | undefined;
  onPoint(element: number | undefined): void;
}

function WayCard({ way, view, room, pointed, onPoint }: WayProps) {
  const language = useLanguage();
  const { method, columns, elements, batches, cost, error } = way;
  const layout = useMemo(() => {
    const hidden = batches - elements.length;
    return layoutElements(columns, elements, room, hidden > 0 ? `⋮ ${grouped(hidden)} more` : undefined, language);
  }, [columns, elements, batches, room]);
  const mostBytes = Math.max(1, ...view.ways.map((each) => (each.error ? 0 : each.cost.bytes)));
  return (
    <Group className="ds-card ds-way" label={apiName(method, language)} data-fault={error ? true : undefined}>
      <p className="ds-card-title">
        <b>{apiName(method, language)}</b> <span>{error ? "fails" : units(batches, "batch")}</span>
      </p>
      <p className="ds-card-remark">
        <Prose text={remarkOn(way, view)} />
      </p>
      {error ? (
        <p className="pic-warning">
          <Prose text={error} />
        </p>
      ) : (
        <>
          <Stage>
            {/* biome-ignore lint/a11y/useSemanticElements: SVG has no list element. */}
            <svg width={layout.width} height={layout.height} role="list" aria-label="First batches">
              <ElementMarks
                layout={layout}
                followed={new Set(pointed === undefined ? [] : [pointed])}
                placeOf={({ id, row }, { index }) => `Element ${id} is row ${row} of batch ${index}`}
                lineProps={({ id }) => ({
                  role: "listitem",
                  onPointerEnter: () => onPoint(id),
                  onPointerLeave: () => onPoint(undefined),
                })}
              />
            </svg>
          </Stage>
          <PaddingShare cost={cost} />
          <p className="ds-share">
            <b>{count(cost.bytes, "byte")}</b>
            <span className="ds-meter" data-plain>
              <i style={{ width: `${(100 * cost.bytes) / mostBytes}%` }} />
            </span>
          </p>
        </>
      )}
    </Group>
  );
}

interface Props {
  view: ComparisonView;
  /** The pipeline's own batch size, which is always on offer. */
  ownSize: number;
  width: number;
  onBatchSize(size: number): void;
}

/** The same elements under each way of batching. */
export function Comparison({ view, ownSize, width, onBatchSize }: Props) {
  const language = useLanguage();
  const [pointed, setPointed] = useState<number>();
  const across = [4, 2].find((cards) => cards * (NARROWEST_CARD + GAP) - GAP <= width) ?? 1;
  const room = Math.floor((width + GAP) / across) - GAP - CARD_INSET;
  const sizes = [...new Set([...USUAL_SIZES, ownSize, view.batchSize])].sort((a, b) => a - b);
  return (
    <Group className="ds-comparison" label="Ways of batching">
      <div className="pic-footer">
        <p>
          {view.whole ? "All" : "The first"} {count(view.sample, "element")} of{" "}
          <code>{apiName(view.from, language)}</code>, batched four ways. Bytes are those of the values and the row
          splits; an empty string, the padding of text, counts as none.
        </p>
        <div className="pic-legend">
          Batch size
          <Switch
            label="Batch size"
            options={sizes.map(String)}
            chosen={String(view.batchSize)}
            nameOf={String}
            onChoose={(size) => onBatchSize(Number(size))}
          />
        </div>
      </div>
      <div className="ds-ways" style={{ gridTemplateColumns: `repeat(${across}, minmax(0, 1fr))` }}>
        {view.ways.map((way) => (
          <WayCard key={way.method} way={way} view={view} room={room} pointed={pointed} onPoint={setPointed} />
        ))}
      </div>
    </Group>
  );
}
