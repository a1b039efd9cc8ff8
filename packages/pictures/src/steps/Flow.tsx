import { useEffectEvent, useLayoutEffect, useMemo, useState } from "react";
import { Player } from "../motion/Player.tsx";
import { sourceTone } from "../shared/grid/paint.ts";
import { Switch } from "../shared/parts/Switch.tsx";
import { useLanguage } from "../shared/parts/use-language.ts";
import { useWidth } from "../shared/parts/use-width.ts";
import { type Index, samePath } from "../shared/view/paths.ts";
import { opLabel } from "../shared/words/spelling.ts";
import { capitalized, fitText, indexText, rowText, textWidth } from "../shared/words/text.ts";
import { ConnectorLines } from "./ConnectorLines.tsx";
import { boxInFlow, lanesHeight, layoutConnectors, litCells, placeTip } from "./connectors.ts";
import { FlowFooter } from "./FlowFooter.tsx";
import { InputPanel, ResultPanel } from "./FlowPanel.tsx";
import { jointPlace, layoutFlow } from "./flow-layout.ts";
import { OriginList } from "./OriginList.tsx";
import { briefText, formulaText } from "./origin-words.ts";
import type { StepProps } from "./props.ts";
import type { Panel, ResultPart, StepView } from "./schema.ts";
import { scriptOf } from "./script.ts";
import { UnknownKeys } from "./UnknownKeys.tsx";

const TIP_PADDING = 8;
const HINTS = {
  traced: "Point at a value of the result to see where it came from. A click keeps it.",
  fresh: "No value here is computed from another: each is as it was given, or follows from a shape or a setting.",
  unfollowed: "Where each value of this result came from is not followed here.",
  symbolic: "This call was traced: its tensors have specs, but no values yet.",
};

const WAYS = ["pictures", "numbers"] as const;

function hasThumbnails({ inputs, results }: StepView): boolean {
  return [...inputs, ...results].some(({ thumbnail }) => thumbnail);
}

function withoutThumbnails(view: StepView): StepView {
  const plain = ({ thumbnail: _, ...panel }: Panel) => panel;
  return { ...view, inputs: view.inputs.map(plain), results: view.results.map(plain) };
}

/** What is pointed at in each of several results. The latest wins. */
function usePointedPart(onPoint: StepProps["onPoint"]) {
  const [parts, setParts] = useState<readonly ResultPart[]>([]);
  const part = parts.at(-1) ?? null;
  const report = useEffectEvent(onPoint);
  // Before painting, so that the origins of the part before are never drawn for this one.
  useLayoutEffect(() => {
    report(part);
    return () => report(null);
  }, [part]);
  const point = (panel: string, index: Index | null) =>
    setParts((before) => [...before.filter((each) => each.panel !== panel), ...(index ? [{ panel, index }] : [])]);
  return [part, point] as const;
}

/** A step's inputs beside its results, with the origins of whatever is pointed at. */
export function Flow({ head, view: whole, origins: latest, onPoint, onRequest }: StepProps) {
  const language = useLanguage();
  const [way, setWay] = useState<(typeof WAYS)[number]>("pictures");
  const view = useMemo(() => (way === "numbers" ? withoutThumbnails(whole) : whole), [whole, way]);
  const [ref, width] = useWidth();
  const flow = useMemo(() => layoutFlow(view, width, language), [view, width, language]);
  const beats = useMemo(() => scriptOf(view, flow), [view, flow]);
  const [part, point] = usePointedPart(onPoint);
  const hasPictures = hasThumbnails(view);
  const isTraced = !(view.origin in HINTS) && !hasPictures;
  const origins = isTraced && part ? latest : undefined;

  const result = flow.results.find(({ panel }) => panel.id === part?.panel);
  const cell = result?.layout?.cells.find(({ index }) => samePath(index, part?.index ?? null));
  const target = result && cell && boxInFlow(result, cell);
  const formula =
    cell?.cell.state === "missing"
      ? `${indexText(cell.index)} is not stored`
      : cell && origins && formulaText(view, opLabel(head.op, language), cell.index, origins);
  const tip = formula && fitText(formula, width - 2 * TIP_PADDING, 12);
  const tipWidth = textWidth(tip ?? "", 12) + 2 * TIP_PADDING;
  const connectors = origins && result && cell ? layoutConnectors(flow, origins, result, cell) : [];
  const height = flow.height + (isTraced ? lanesHeight(flow, view.origin) : 0);

  return (
    <section ref={ref} className="step-flow">
      <b>{isTraced ? "Where each value came from" : "What went in and what came out"}</b>
      {hasThumbnails(whole) && (
        <div className="pic-rules pic-choices">
          <span aria-hidden="true">Draw as</span>
          <Switch label="Draw as" options={WAYS} chosen={way} nameOf={String} onChoose={setWay} />
        </div>
      )}
      <div className="step-panels" style={{ height }}>
        <svg width={width} height={height} aria-hidden="true">
          {[...flow.inputs, ...flow.results].map((placed) => (
            <text key={placed.panel.id} className="step-joint" {...jointPlace(placed)}>
              {placed.joint}
            </text>
          ))}
        </svg>
        {flow.inputs.map((placed, at) => (
          <InputPanel
            key={placed.panel.id}
            placed={placed}
            tone={sourceTone(at)}
            lit={origins && part ? litCells(placed, origins, part.index) : []}
          />
        ))}
        {flow.results.map((placed) => (
          <ResultPanel
            key={placed.panel.id}
            placed={placed}
            onPoint={(index) => point(placed.panel.id, index)}
            onFocus={(index) => onRequest({ focus: { [placed.panel.id]: index } })}
          />
        ))}
        <ConnectorLines connectors={connectors} width={width} height={height} />
        {tip && target && (
          <span className="step-tip" role="tooltip" style={placeTip(flow, target, tipWidth, width)}>
            {tip}
          </span>
        )}
      </div>
      {view.unknown && <UnknownKeys {...view.unknown} />}
      <Player beats={beats} subject={view} />
      <p className="step-origins" hidden={hasPictures} role="status" tabIndex={-1}>
        {part && origins && origins.named.length > 0 ? (
          <>
            {cell ? `${briefText(cell.cell.text)} comes` : `${capitalized(rowText(part.index))} comes`}{" "}
            {cell ? <OriginList origins={origins} flow={flow} onRequest={onRequest} /> : "from the lit cells."}
          </>
        ) : (
          (formula ?? (part && isTraced ? "" : HINTS[isTraced ? "traced" : (view.origin as keyof typeof HINTS)]))
        )}
      </p>
      <FlowFooter view={view} flow={flow} onRequest={onRequest} />
    </section>
  );
}
