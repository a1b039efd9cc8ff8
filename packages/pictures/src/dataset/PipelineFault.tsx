import { useLanguage } from "../shared/parts/use-language.ts";
import "./dataset.css";
import "./fault.css";
import { Check, X } from "lucide-react";
import type { ReactNode } from "react";
import { Group } from "../shared/parts/Group.tsx";
import type { Offer } from "../shared/parts/offer.ts";
import { Prose } from "../shared/parts/Prose.tsx";
import { apiName } from "../shared/words/spelling.ts";
import { grouped } from "../shared/words/text.ts";
import { Places } from "./check/Places.tsx";
import { placeText } from "./check/words.ts";
import { FaultCards, PieceFigure } from "./FaultCards.tsx";
import { layoutPieces } from "./piece-layout.ts";
import { StageCard } from "./StageCard.tsx";
import type { PipelineFault as Fault, FaultElement } from "./schema.ts";
import { callText } from "./words.ts";

/** What a clashing element's card needs beside its cells: its padding, a key and a shape. */
const CARD_EXTRAS = 190;
const THUMBNAIL_ROOM = 200;

function Chain({ fault: { chain, making } }: { fault: Fault }) {
  const language = useLanguage();
  return (
    <ol className="ds-chain" aria-label="Stages">
      {chain.map((stage, position) => {
        const failed = position === chain.length - 1;
        const where = making ? `fails in ${making.unit} ${grouped(making.index)}` : "refused";
        return (
          <li key={stage.at} data-fault={failed || undefined}>
            {position > 0 && stage.at > chain[position - 1].at + 1 && "… "}
            <span>
              {failed ? <X /> : <Check />} <code>{callText(stage, language)}</code> {failed && where}
              {stage.isCause && <mark>made the spec</mark>}
            </span>
          </li>
        );
      })}
    </ol>
  );
}

/** A fix, with the two clashing rows as it would batch them. */
function Remedy({ offer, elements, isFirst }: { offer: Offer; elements: readonly FaultElement[]; isFirst: boolean }) {
  const language = useLanguage();
  const pads = offer.written === apiName("paddedBatch", language);
  const pieces = elements.flatMap(({ leaves, padded }) => {
    const piece = pads ? padded : leaves.find(({ atFault }) => atFault)?.piece;
    return piece?.grid?.rank === 1 && !piece.dims ? piece : [];
  });
  const layouts = layoutPieces(pieces, THUMBNAIL_ROOM, language);
  return (
    <li>
      <div>
        <button type="button" className={isFirst ? "button primary" : "button"} onClick={offer.apply}>
          <span>
            <Prose text={offer.label} />
          </span>
        </button>
        <p>{pads ? "Fills the short ones." : "Keeps each length. No padding."}</p>
      </div>
      <div data-ragged={!pads || undefined}>
        {pieces.map((piece, at) => (
          <PieceFigure key={at} piece={piece} layout={layouts[at]} />
        ))}
      </div>
    </li>
  );
}

interface Props {
  fault: Fault;
  width: number;
  /** Those that replace a `batch` whose elements clash. */
  remedies: readonly Offer[];
  /** The message, which follows the chain of stages. */
  children: ReactNode;
}

/** Which stage failed, on which elements, and which stage gave them their spec. */
export default function PipelineFault({ fault, width, remedies, children }: Props) {
  const { elements, axis, cause, making } = fault;
  const onCards = elements.flatMap((element) => element.places ?? []).map(placeText);
  const places = fault.places?.filter((place) => !onCards.includes(placeText(place))) ?? [];
  const across = width >= 1100 && remedies.length > 0 ? 3 : width >= 700 && !elements[0]?.record ? 2 : 1;
  return (
    <>
      <Chain fault={fault} />
      {children}
      {places.length > 0 && (
        <p className="ds-places">
          <Places places={places} />
        </p>
      )}
      {elements.length > 0 && (
        <div className="ds-evidence" style={{ gridTemplateColumns: `repeat(${across}, minmax(0, 1fr))` }}>
          <FaultCards elements={elements} axis={axis} room={Math.max(120, width / across - CARD_EXTRAS)} />
          {remedies.length > 0 && (
            <ul className="ds-remedies" style={across === 2 ? { gridColumn: "1 / -1" } : undefined}>
              {remedies.map((offer, at) => (
                <Remedy key={at} offer={offer} elements={elements} isFirst={at === 0} />
              ))}
            </ul>
          )}
        </div>
      )}
      {cause.length > 0 && (
        <Group className="ds-cards ds-cause" label="Where the spec comes from">
          {cause.map((stage, at) => (
            <StageCard
              key={stage.at}
              stage={stage}
              arrow={at > 0}
              aside={at < cause.length - 1 ? "before" : making ? "made the spec" : "gives these elements"}
            />
          ))}
        </Group>
      )}
    </>
  );
}
