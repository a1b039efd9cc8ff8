import "./step-line.css";
import { count, grouped, opLabel, useLanguage } from "@rowsplit/pictures";
import type { StepHead } from "@rowsplit/pictures/views";
import { ChevronDown, ChevronLeft, ChevronRight, X } from "lucide-react";
import { memo } from "react";
import { IconButton } from "../../controls/IconButton.tsx";
import { chooseStep, firstStop, lastChain } from "../../state/steps.ts";
import type { StepsProps } from "./props.ts";

const CHIPS_SHOWN = 5;

/** The calls of the last expression, each a way into the steps. */
function Chain({ cellId, steps, onPoint }: StepsProps) {
  const language = useLanguage();
  const chain = lastChain(steps.heads);
  if (chain.length < 2) return null;
  return (
    <ol className="step-chain" aria-label="Calls in the last expression">
      {chain.length > CHIPS_SHOWN && <li aria-hidden>…</li>}
      {chain.slice(-CHIPS_SHOWN).map((head) => (
        <li key={head.number}>
          <button
            type="button"
            aria-label={`Open step ${head.number}, ${opLabel(head.op, language)}${head.failed ? ", which failed" : ""}`}
            data-failed={head.failed || undefined}
            onClick={({ currentTarget }) => {
              // This button is about to go.
              currentTarget.closest(".step-line")?.querySelector("button")?.focus();
              onPoint(undefined);
              chooseStep(cellId, head);
            }}
            onPointerEnter={() => onPoint(head)}
            onPointerLeave={() => onPoint(undefined)}
            onFocus={() => onPoint(head)}
            onBlur={() => onPoint(undefined)}
          >
            {head.failed && <X />}
            {opLabel(head.op, language)}
          </button>
        </li>
      ))}
    </ol>
  );
}

/** One line under the code. It opens the steps, and then moves through them. */
export const StepLine = memo(function StepLine({ chosen, ...props }: StepsProps & { chosen: StepHead | undefined }) {
  const { cellId, steps } = props;
  const { heads, total, stale } = steps;
  if (heads.length === 0) return null;
  const at = chosen ? heads.indexOf(chosen) : -1;
  const move = (by: number) => chooseStep(cellId, heads[at + by] ?? chosen);
  const leftOut = total - heads.length;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the buttons inside.
    <div
      className="step-line"
      data-open={chosen !== undefined || undefined}
      data-stale={stale || undefined}
      onKeyDown={(event) => {
        if (!chosen || event.altKey || (event.key !== "ArrowLeft" && event.key !== "ArrowRight")) return;
        event.preventDefault();
        move(event.key === "ArrowLeft" ? -1 : 1);
      }}
    >
      <button
        type="button"
        className="step-toggle"
        aria-expanded={chosen !== undefined}
        onClick={() => chooseStep(cellId, chosen ? undefined : firstStop(heads))}
      >
        {chosen ? <ChevronDown /> : <ChevronRight />}
        {count(total, "step")}
        {stale && " of an earlier run"}
      </button>
      {chosen ? (
        <>
          <span className="step-remark">
            {leftOut > 0
              ? `${grouped(leftOut)} left out: the first and last few of each call are kept`
              : "Each call, in the order it ran"}
          </span>
          <span className="step-pager">
            <IconButton icon={ChevronLeft} label="Previous step" aria-disabled={at === 0} onClick={() => move(-1)} />
            <span aria-live="polite">
              {grouped(chosen.number)} of {grouped(total)}
            </span>
            <IconButton
              icon={ChevronRight}
              label="Next step"
              aria-disabled={at === heads.length - 1}
              onClick={() => move(1)}
            />
          </span>
        </>
      ) : (
        <Chain {...props} />
      )}
    </div>
  );
});
