import type { Painter } from "../shared/grid/paint.ts";
import { cellAt, treeOf } from "../shared/grid/tree.ts";
import { Prose } from "../shared/parts/Prose.tsx";
import { useLanguage } from "../shared/parts/use-language.ts";
import { apiName, apiProse } from "../shared/words/spelling.ts";
import { count } from "../shared/words/text.ts";
import { CARD_CHROME, layoutCards } from "./flow-layout.ts";
import { PartList } from "./PartList.tsx";
import { counterpartIn, SpecText } from "./SpecList.tsx";
import type { CounterexampleView, LawView, ValuePart, ValueParts } from "./schema.ts";
import { lawWords, partName, sampleName } from "./words.ts";

/** Marks the cells that the other side shows with another value. */
function differencesFrom(other: ValuePart | undefined): Painter {
  const grid = other?.pieces[0]?.inset?.grid;
  const root = grid && treeOf(grid);
  return (index, cell) => {
    const theirs = root && index.length === grid.rank ? cellAt(root, index) : undefined;
    return { fault: cell !== undefined && theirs !== undefined && theirs.text !== cell.text };
  };
}

interface SideProps {
  side: "Expected" | "Actual";
  heading: string;
  parts: ValueParts;
  other: ValueParts;
  width: number;
}

function Side({ side, heading, parts, other, width }: SideProps) {
  const language = useLanguage();
  return (
    <fieldset className="enc-card" style={{ width }} aria-label={side}>
      <p>
        <b>{side}</b>{" "}
        <span className="pic-hint">
          <Prose text={apiProse(heading, language)} />
        </span>
      </p>
      <PartList
        parts={parts}
        label={side}
        width={width - CARD_CHROME}
        look={side === "Actual" ? (part) => differencesFrom(counterpartIn(other, part, language)) : undefined}
        describe={(part) => <SpecText part={part} before={counterpartIn(other, part, language)} />}
      />
    </fieldset>
  );
}

interface Props {
  found: CounterexampleView;
  laws: readonly LawView[];
  /** The samples that are drawn of it. */
  samples: readonly number[];
  unit: string;
  width: number;
}

/** The panel's bar and padding. */
const PANEL_CHROME = 16;

export function Counterexample({ found: { law, size, message, path, sides }, laws, samples, unit, width }: Props) {
  const language = useLanguage();
  const words = lawWords(law);
  // An encoder that throws even on one value has a plain bug, which advice about batches would only hide.
  const worksAlone = laws.some(({ name, holds }) => name === "roundTrip" && holds);
  const cards = layoutCards(width - PANEL_CHROME, 2);
  const names =
    size === samples.length
      ? `${unit}${size === 1 ? "" : "s"} ${samples.map(sampleName).join(", ")}`
      : count(size, unit);
  const place = partName(path, language);
  return (
    <fieldset className="enc-counterexample" aria-label="Smallest counterexample">
      <p className="enc-blame">
        <code>{apiName(law, language)}</code> fails for {names}
        {place && <Prose text={`, at \`${place}\``} />}
      </p>
      <p className="pic-hint">
        The law: <Prose text={laws.find(({ name }) => name === law)?.statement ?? ""} />
      </p>
      <p>
        {!sides && <b>It could not be carried out: </b>}
        <Prose text={message} />
      </p>
      {sides && (
        <div className="enc-cards">
          <Side
            side="Expected"
            heading={words.sides[0]}
            parts={sides.expected}
            other={sides.actual}
            width={cards.width}
          />
          <Side
            side="Actual"
            heading={words.sides[1]}
            parts={sides.actual}
            other={sides.expected}
            width={cards.width}
          />
        </div>
      )}
      {(sides || worksAlone) && (
        <p>
          <b>What to check:</b> <Prose text={apiProse(words.advice, language)} />
        </p>
      )}
    </fieldset>
  );
}
