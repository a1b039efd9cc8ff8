import { CellShape } from "../shared/grid/CellShape.tsx";
import { paintProps, sourceTone } from "../shared/grid/paint.ts";
import { Jump } from "../shared/parts/Jump.tsx";
import type { Cell } from "../shared/view/grid.ts";
import { count, grouped } from "../shared/words/text.ts";
import type { FlowLayout, PlacedPanel } from "./flow-layout.ts";
import type { StepProps } from "./props.ts";

const SWATCH = { x: 1, y: 1, width: 22, height: 14 };

function Key({ label, tone, faint, state }: { label: string; tone?: number; faint?: boolean; state?: Cell["state"] }) {
  return (
    <span className="pic-legend">
      <svg width={24} height={16} aria-hidden="true">
        <g className="pic-cell" {...paintProps({ tone, faint })}>
          <CellShape box={SWATCH} label="" state={state} />
        </g>
      </svg>
      {label}
    </span>
  );
}

/** The legend, and the ways to whatever the panels leave out. */
export function FlowFooter({ view, flow, onRequest }: Pick<StepProps, "view" | "onRequest"> & { flow: FlowLayout }) {
  const { inputs, inputCount, results, resultCount } = view;
  const has = (test: (cell: Cell) => unknown) => (placed: PlacedPanel) =>
    placed.layout?.cells.some(({ cell }) => test(cell));
  const copied = flow.inputs.findIndex(has(({ copy }) => copy));
  const [{ panel, layout }] = flow.results;
  return (
    <div className="step-footer pic-footer">
      {copied !== -1 && <Key label="stored value" tone={sourceTone(copied)} />}
      {copied !== -1 && <Key label="broadcast copy" tone={sourceTone(copied)} faint />}
      {flow.results.some(has(({ state }) => state === "padding")) && <Key label="padding" state="padding" />}
      {inputCount > inputs.length && <span>{count(inputCount - inputs.length, "more input")} not drawn</span>}
      {resultCount > results.length && (
        <>
          <span>
            {results.length} of {grouped(resultCount)} results drawn
          </span>
          <Jump unit="result" size={resultCount} rank={1} onJump={([output]) => onRequest({ output })} />
        </>
      )}
      {resultCount === 1 && layout && layout.gaps.length > 0 && (
        <Jump
          unit={layout.rank === 1 ? "index" : "row"}
          size={layout.root.size}
          rank={layout.rank}
          onJump={(index) => onRequest({ focus: { [panel.id]: index } })}
        />
      )}
    </div>
  );
}
