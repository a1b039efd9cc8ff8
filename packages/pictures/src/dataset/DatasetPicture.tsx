import { use } from "react";
import { useLanguage } from "../shared/parts/use-language.ts";
import { CheckerContext } from "./checker.ts";
import "./dataset.css";
import { useMemo, useState } from "react";
import { Findings } from "../findings/Findings.tsx";
import { WithBoxOrder } from "../image/BoxOrder.tsx";
import { Player } from "../motion/Player.tsx";
import { Header } from "../shared/parts/Header.tsx";
import { Prose } from "../shared/parts/Prose.tsx";
import type { SizedProps } from "../shared/parts/props.ts";
import { dimText } from "../shared/words/spelling.ts";
import { count } from "../shared/words/text.ts";
import { tilesIn } from "../thumbnail/words.ts";
import { CheckAll } from "./CheckAll.tsx";
import { Comparison } from "./Comparison.tsx";
import { FoundSoFar } from "./check/BadElements.tsx";
import { type Spot, sentenceOf, spotsOf, trailOf } from "./follow.ts";
import { PaddingShare } from "./PaddingShare.tsx";
import { Pipeline } from "./Pipeline.tsx";
import type { DatasetRequest } from "./request.ts";
import { hasChanges } from "./StageCard.tsx";
import { DATASET_LIMITS, type DatasetView } from "./schema.ts";
import { scriptOf } from "./script.ts";
import { callText, closingText, totalText, units } from "./words.ts";

type Props = SizedProps<DatasetView, DatasetRequest>;

/** What "Check all" has found goes before what the preview saw. */
function Facts({ view }: { view: DatasetView }) {
  const checked = use(CheckerContext)?.state?.progress;
  return <span>{checked?.bad ? count(checked.bad, "bad element") : factsOf(view)}</span>;
}

function factsOf({ stages, status }: DatasetView): string {
  const [first, last] = [stages[0], stages[stages.length - 1]];
  if (status === "failed")
    return last.made === 0 ? `fails before its first ${last.unit}` : `fails after ${units(last.made, last.unit)}`;
  const isCounted = typeof first.total === "number" && typeof last.total === "number";
  const isChain = stages.length > 1 && stages.every(({ inputs }) => inputs.length <= 1);
  return isCounted && isChain ? `${totalText(first)} in, ${totalText(last)} out` : totalText(last);
}

function Legend({ view }: { view: DatasetView }) {
  const language = useLanguage();
  return (
    <p className="ds-legend">
      {view.stages.some(hasChanges) && (
        <span>
          <mark>{dimText(null, language)}</mark> changed in the spec
        </span>
      )}
      {view.padding && (
        <span>
          <i className="ds-swatch ds-hatched" /> padding
        </span>
      )}
    </p>
  );
}

/** A dataset that a longer pipeline of the same cell draws anyway. */
function Folded({ view: { stages, partOf }, name, onRequest }: Props) {
  const language = useLanguage();
  return (
    <div className="pic-header ds-folded">
      <Header
        name={name}
        type="Dataset"
        facts={<span>{stages.map((stage) => callText(stage, language)).join(" → ")}</span>}
      />
      <span className="pic-hint">
        Drawn as part of {partOf ? <code>{partOf}</code> : "the result"}.{" "}
        <button type="button" className="pic-link" onClick={() => onRequest({ alone: true })}>
          Draw it alone
        </button>
      </span>
    </div>
  );
}

function Unfolded({ view, name, width, onRequest }: Props) {
  const language = useLanguage();
  const { stages, lines, padding, comparison, batchSize } = view;
  const last = stages[stages.length - 1];
  const checked = use(CheckerContext)?.state?.progress;
  const spots = useMemo(() => spotsOf(stages), [stages]);
  const beats = useMemo(() => scriptOf(stages, spots, language), [stages, spots, language]);
  const [hoveredKey, setHovered] = useState<string>();
  const [pinnedKey, setPinned] = useState<string>();
  const [hovered, pinned] = [hoveredKey, pinnedKey].map((key) => [...spots.values()].find((spot) => spot.key === key));
  const chosen = hovered ?? pinned;
  const trail = chosen ? trailOf(spots, chosen) : [];
  const sentence = chosen && sentenceOf(trail, stages, language);
  const hasMore =
    view.starved ||
    stages.some(
      (stage) =>
        (closingText(stage)?.startsWith("⋮") && (view.status !== "failed" || stage.made > lines)) ||
        stage.elements.some(({ rows, lines: shown }) => (rows ?? 0) > shown.length),
    );

  function pin(spot: Spot | undefined): void {
    setPinned(spot?.key);
    setHovered(undefined);
  }
  const pieces = [...spots.values()].flatMap(({ line }) => line.pieces);
  const side = pieces.find(({ thumbnail }) => thumbnail)?.thumbnail?.side;
  const large = side === DATASET_LIMITS.largeThumbnail;
  const ask = (change: DatasetRequest) =>
    onRequest({ alone: true, lines, large, compare: comparison?.batchSize, ...change });

  return (
    <>
      <div className="pic-header">
        <Header name={name} type="Dataset" facts={<Facts view={view} />} />
        <Legend view={view} />
      </div>
      <WithBoxOrder tiles={tilesIn(pieces)}>
        <Pipeline
          stages={stages}
          spots={spots}
          width={width}
          pinned={pinned}
          followed={new Set(trail.map(({ line }) => line.id))}
          onHover={(spot) => setHovered(spot?.key)}
          onPin={pin}
        />
      </WithBoxOrder>
      {view.starved && (
        <p className="pic-hint">
          The preview stopped after {units(stages[0].made, stages[0].unit)} of the source, by when the last stage had
          given {units(last.made, last.unit)}.{lines < DATASET_LIMITS.lines && " “Show more” reads further."}
        </p>
      )}
      {view.error && (
        <p className="pic-warning ds-error">
          <Prose text={view.error} />
        </p>
      )}
      <div className="ds-footer" data-following={pinned ? true : undefined}>
        <p className="ds-sentence" aria-live={hovered ? "off" : "polite"}>
          {sentence ? (
            <>
              <b>
                <Prose text={sentence.subject} />
              </b>{" "}
              <Prose text={sentence.rest} />
            </>
          ) : (
            spots.size > 0 && <span className="pic-hint">Choose an element to follow it through the stages.</span>
          )}
        </p>
        {padding && (
          <PaddingShare
            cost={padding.cost}
            scope={padding.whole ? "" : ` in ${units(padding.batches, "batch")} read`}
          />
        )}
      </div>
      <div className="ds-actions">
        {stages.length > 1 && <Player beats={beats} subject={stages} />}
        {hasMore && lines < (view.mostLines ?? DATASET_LIMITS.lines) && (
          <button type="button" className="button" onClick={() => ask({ lines: lines * 2 })}>
            Show more
          </button>
        )}
        {lines > DATASET_LIMITS.firstLines && (
          <button type="button" className="button" onClick={() => ask({ lines: undefined })}>
            Show fewer
          </button>
        )}
        {side !== undefined && (
          <button type="button" className="button" onClick={() => ask({ large: !large })}>
            {large ? "Smaller pictures" : "Larger pictures"}
          </button>
        )}
        {batchSize !== undefined && (
          <button
            type="button"
            className="button"
            aria-expanded={comparison !== undefined}
            onClick={() => ask({ compare: comparison ? undefined : batchSize })}
          >
            Compare batchings
          </button>
        )}
        <CheckAll last={last} />
      </div>
      <FoundSoFar hidden={view.hidden} />
      <Findings previewed={view.findings} checked={checked} />
      {comparison && batchSize !== undefined && (
        <Comparison view={comparison} ownSize={batchSize} width={width} onBatchSize={(compare) => ask({ compare })} />
      )}
    </>
  );
}

export function DatasetPicture(props: Props) {
  return props.view.partOf === undefined ? <Unfolded {...props} /> : <Folded {...props} />;
}
