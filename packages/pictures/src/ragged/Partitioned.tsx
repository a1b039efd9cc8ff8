import { useMemo, useState } from "react";
import { Player } from "../motion/Player.tsx";
import { Grid, GridJump } from "../shared/grid/Grid.tsx";
import { byRow } from "../shared/grid/paint.ts";
import type { GridControl } from "../shared/grid/use-grid.ts";
import { Stage } from "../shared/parts/Stage.tsx";
import { Switch } from "../shared/parts/Switch.tsx";
import type { Copier } from "../shared/parts/use-copy.ts";
import { useLanguage } from "../shared/parts/use-language.ts";
import { type Index, samePath } from "../shared/view/paths.ts";
import { apiName } from "../shared/words/spelling.ts";
import { count } from "../shared/words/text.ts";
import { EncodingsPanel } from "./EncodingsPanel.tsx";
import { ENCODINGS, type Encoding } from "./encodings.ts";
import { Histogram } from "./Histogram.tsx";
import { Padded } from "./Padded.tsx";
import { Storage } from "./Storage.tsx";
import type { Lengths, RaggedView } from "./schema.ts";
import { paddedScript, storageScript } from "./script.ts";
import { layoutStorage } from "./storage-layout.ts";

interface Props {
  control: GridControl;
  copier: Copier;
  partitions: readonly Lengths[];
  valuesName: string;
  /** Given for a tensor, which can also be shown padded. */
  tensor?: RaggedView;
  width: number;
}

const PANEL_WIDTH = 272;
const PANEL_MARGIN = 20;
const MOST_HISTOGRAMS = 3;

/** The width to lay the rows out in: beside the panel if they fit there whole, and otherwise all of it. */
export function roomBesidePanel(width: number): number {
  return width - PANEL_WIDTH - PANEL_MARGIN;
}

/** Rows above the storage that makes them: the body of the pictures of a ragged tensor and of a row partition. */
export function Partitioned({ control, copier, partitions, valuesName, tensor, width }: Props) {
  const language = useLanguage();
  const { layout, pointed } = control;
  const [chosen, choose] = useState<Encoding | "padded">("rowSplits");
  // The storage follows the rows, but holds still while the mouse is on it and after the mouse has left them.
  const [anchor, setAnchor] = useState<Index>([]);
  const [onStorage, setOnStorage] = useState(false);
  if (pointed !== null && !onStorage && !samePath(pointed, anchor)) setAnchor(pointed);
  const encoding = chosen === "padded" ? "rowSplits" : chosen;
  const storage = useMemo(
    () => layoutStorage({ root: layout.root, partitions, encoding, anchor, width }, language),
    [layout.root, partitions, encoding, anchor, width],
  );
  const varied = partitions.filter(({ shortest, longest }) => shortest < longest).slice(0, MOST_HISTOGRAMS);
  const beats = useMemo(
    () =>
      chosen === "padded" ? paddedScript(layout, varied.length > 0) : storageScript(storage, apiName(chosen, language)),
    [chosen, layout, storage, varied.length, language],
  );
  const paint = byRow(pointed, partitions.length);
  const beside = layout.width <= roomBesidePanel(width);
  const hidesRows = layout.gaps.some(({ hides }) => hides === "rows");
  return (
    <>
      <div className="pic-rows" data-beside={beside || undefined}>
        <div>
          <Grid control={control} label="Rows" paint={paint} copier={copier} />
          <div className="pic-footer">
            <GridJump control={control} />
          </div>
        </div>
        {layout.root.size > 0 && (
          <EncodingsPanel
            control={control}
            partitions={partitions}
            shown={chosen}
            paddable={tensor !== undefined}
            width={beside ? PANEL_WIDTH : width}
          />
        )}
      </div>
      {hidesRows &&
        varied.map((lengths) => (
          <Histogram key={lengths.axis} lengths={lengths} pinned={control.pinned} onJump={control.select} />
        ))}
      <hr />
      <Switch<Encoding | "padded">
        label="Stored as"
        options={tensor ? [...ENCODINGS, "padded"] : ENCODINGS}
        chosen={chosen}
        nameOf={(name) => apiName(name, language)}
        onChoose={choose}
      />
      <Stage onPointerEnter={() => setOnStorage(true)} onPointerLeave={() => setOnStorage(false)}>
        {tensor && chosen === "padded" ? (
          <Padded view={tensor} control={control} paint={paint} width={width} />
        ) : (
          <Storage
            layout={storage}
            encoding={encoding}
            valuesName={valuesName}
            paint={paint}
            mouseProps={control.mouseProps}
          />
        )}
      </Stage>
      {storage.hiddenLayers > 0 && <p className="pic-hint">And {count(storage.hiddenLayers, "more layer")} below.</p>}
      <Player key={chosen} beats={beats} subject={layout.root} />
    </>
  );
}
