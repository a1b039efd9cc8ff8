import { type KeyboardEvent, useId, useMemo } from "react";
import { Group } from "../shared/parts/Group.tsx";
import { Stage } from "../shared/parts/Stage.tsx";
import { useLanguage } from "../shared/parts/use-language.ts";
import type { Language } from "../shared/words/language.ts";
import { apiName } from "../shared/words/spelling.ts";
import { capitalized, count } from "../shared/words/text.ts";
import { ElementMarks } from "./ElementMarks.tsx";
import { moveFrom, placeText, type Spot, type Spots } from "./follow.ts";
import { layoutPipeline, type StageBox } from "./pipeline-layout.ts";
import { StageCard } from "./StageCard.tsx";
import type { StageView } from "./schema.ts";
import { countText } from "./words.ts";

interface Props {
  stages: readonly StageView[];
  spots: Spots;
  width: number;
  pinned: Spot | undefined;
  followed: ReadonlySet<number>;
  onHover(spot: Spot | undefined): void;
  onPin(spot: Spot | undefined): void;
}

/** A stage names its inputs only where an arrow cannot. */
function remarksOn({ stage, followsNeighbour }: StageBox, stages: readonly StageView[], language: Language): string[] {
  const { at, inputs, variable, partOf, keepsSpec } = stage;
  const leftOut = at - (stages[stages.indexOf(stage) - 1]?.at ?? -1) - 1;
  const names = stages
    .filter((other) => inputs.includes(other.at))
    .map((input) => input.variable ?? apiName(input.name, language));
  const isPlain = names.length === 0 || (inputs.length === 1 && followsNeighbour);
  return [
    ...(keepsSpec ? ["unchanged"] : []),
    ...(partOf ? [`part of ${apiName(partOf, language)}`] : []),
    ...(variable ? [`this is ${variable}`] : []),
    ...(isPlain ? [] : [`after ${names.join(" and ")}`]),
    ...(leftOut > 0 ? [`${count(leftOut, "stage")} before it not shown`] : []),
  ];
}

/** The stages with their elements. All of them together are one tab stop. */
export function Pipeline({ stages, spots, width, pinned, followed, onHover, onPin }: Props) {
  const language = useLanguage();
  const bands = useMemo(() => layoutPipeline(stages, width, language), [stages, width, language]);
  const prefix = useId();

  function onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const next = moveFrom(spots, pinned, event.key);
    if (!next && !(event.key === "Escape" && pinned)) return;
    event.preventDefault();
    event.stopPropagation();
    onPin(next);
    if (next) document.getElementById(prefix + next.line.id)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  function placeOf({ id }: { id: number }): string {
    const spot = spots.get(id);
    return spot ? `${capitalized(placeText(spot))} of ${apiName(spot.stage.name, language)}` : "";
  }

  function lineProps({ id }: { id: number }) {
    const spot = spots.get(id);
    if (!spot) return {};
    return {
      id: prefix + id,
      "data-line": id,
      role: "option",
      "aria-selected": spot === pinned,
      onPointerMove: ({ pointerType }: { pointerType: string }) => pointerType === "mouse" && onHover(spot),
      onPointerLeave: () => onHover(undefined),
      onClick: () => onPin(spot === pinned ? undefined : spot),
    };
  }

  return (
    <Group
      className="ds-pipeline"
      tabIndex={0}
      label="Elements of each stage. The arrow keys follow one."
      aria-activedescendant={pinned && prefix + pinned.line.id}
      onKeyDown={onKeyDown}
    >
      {bands.map((band) => (
        <Stage key={band.stages[0].stage.at}>
          <div className="ds-cards" style={{ width: band.width }}>
            {band.stages.map((box) => (
              <StageCard
                key={box.stage.at}
                stage={box.stage}
                aside={countText(box.stage)}
                remarks={remarksOn(box, stages, language)}
                failed={box.stage.failed}
                arrow={box.followsNeighbour}
                style={{ width: box.width }}
              />
            ))}
          </div>
          <svg
            width={band.width}
            height={band.height}
            role={band.stages.some(({ stage }) => stage.elements.length > 0) ? "listbox" : "group"}
            aria-label={`Elements of ${band.stages.map(({ stage }) => apiName(stage.name, language)).join(", ")}`}
          >
            {band.connectors.map(({ from, to, path, dropped }, at) => (
              <path
                key={at}
                className="ds-connector"
                d={path}
                data-to={to}
                data-dropped={dropped || undefined}
                data-followed={(followed.has(from) && followed.has(to)) || undefined}
              />
            ))}
            {band.stages.map(({ stage, x, elements }) => (
              <g key={stage.at} transform={`translate(${x} 0)`} data-stage={stage.name}>
                <ElementMarks layout={elements} followed={followed} placeOf={placeOf} lineProps={lineProps} />
              </g>
            ))}
          </svg>
        </Stage>
      ))}
    </Group>
  );
}
