import { type CSSProperties, type ReactNode, useState } from "react";
import { type Paint, paintProps, sourceTone } from "../shared/grid/paint.ts";
import { Group } from "../shared/parts/Group.tsx";
import { Prose } from "../shared/parts/Prose.tsx";
import { capitalized, count } from "../shared/words/text.ts";
import { ARROW_WIDTH, CARD_CHROME, layoutFlow } from "./flow-layout.ts";
import { PartList, type RowSource } from "./PartList.tsx";
import { SpecList } from "./SpecList.tsx";
import type { EncoderFlow, ValueParts } from "./schema.ts";
import { sampleName } from "./words.ts";

type Verb = NonNullable<EncoderFlow["failure"]>["stage"];

function Arrows({ verb, looks, failed }: { verb: Verb; looks: readonly Paint[]; failed: boolean }) {
  return (
    <div className="enc-arrows" aria-hidden="true">
      {looks.map((look, at) => (
        <span key={at} className="enc-arrow" {...paintProps(failed ? { fault: true } : look)}>
          {failed ? `✕ ${verb}` : verb}
        </span>
      ))}
    </div>
  );
}

function Stage({
  title,
  note,
  specs,
  children,
}: {
  title: string;
  note: string;
  specs: ReactNode;
  children: ReactNode;
}) {
  return (
    <Group className="enc-stage" label={title}>
      <p className="enc-heading">
        <b>{title}</b> <span className="pic-hint">{note}</span>
      </p>
      {children}
      {specs}
    </Group>
  );
}

/** Stands where a stage would be: the error at the stage that failed, and a blank after it. */
function Unreached({ verb, failure }: { verb: Verb; failure: EncoderFlow["failure"] }) {
  if (failure?.stage !== verb) return <p className="enc-card enc-whole enc-unreached">Not reached</p>;
  return (
    <p className="enc-card enc-whole enc-stopped">
      <b>It stops at {verb}.</b> <Prose text={failure.message} />
    </p>
  );
}

interface Props {
  flow: EncoderFlow;
  type: string;
  /** What a sample is called: "sample" or "row". */
  unit: string;
  /** Whether a decoded row that is not its sample's is a mistake. A type may define its batches otherwise. */
  strict: boolean;
  width: number;
}

/** Values, components, stacked components and the decoded batch. Colour is the sample. */
export function Flow({ flow: { values, stacked, decoded, specs, failure }, type, unit, strict, width }: Props) {
  const [followed, follow] = useState<number | null>(null);
  const { direction, sampleWidth, batchWidth } = layoutFlow(width, values.length);
  const samples = values.map(({ sample }) => sample);
  const distinct = [...new Set(samples)];
  const looks = samples.map((sample): Paint => {
    const tone = sourceTone(distinct.indexOf(sample));
    return followed === null || !distinct.includes(followed)
      ? { tone }
      : { tone, lit: sample === followed, faint: sample !== followed };
  });
  const source: RowSource = (row, { differs }) => {
    const name = sampleName(samples[row]);
    if (!differs) return { look: looks[row], tag: `from ${name}` };
    return strict ? { look: { fault: true }, tag: `not ${name}` } : { look: looks[row], tag: `for ${name}` };
  };
  const specList = (title: string, list: ValueParts | undefined, before = specs.values) =>
    list && <SpecList title={title} specs={list} before={before} />;
  const sampleCard = (parts: ValueParts, at: number, heading: ReactNode) => (
    <div key={at} className="enc-card" {...paintProps(looks[at])}>
      <p className="enc-line">{heading}</p>
      <PartList parts={parts} label={`${unit} ${samples[at]}`} width={sampleWidth - CARD_CHROME} look={looks[at]} />
    </div>
  );
  const batchCard = (parts: ValueParts | undefined, verb: Verb) =>
    parts ? (
      <div className="enc-card enc-whole">
        <PartList parts={parts} label="Batch" width={batchWidth - CARD_CHROME} source={source} />
      </div>
    ) : (
      <Unreached verb={verb} failure={failure} />
    );
  const sizes = {
    "--samples": values.length,
    "--sample-width": `${sampleWidth}px`,
    "--batch-width": `${batchWidth}px`,
    "--arrow-width": `${ARROW_WIDTH}px`,
  };
  const isEncoded = specs.components !== undefined;
  return (
    <div className="enc-flow" data-direction={direction} style={sizes as CSSProperties}>
      <Stage title={count(values.length, "value")} note={type} specs={specList("Spec", specs.values)}>
        {values.map(({ sample, fields }, at) =>
          sampleCard(
            fields,
            at,
            <button
              type="button"
              className="enc-follow"
              title="Follow it through the stages"
              aria-pressed={sample === followed}
              onClick={() => follow(sample === followed ? null : sample)}
            >
              {capitalized(unit)} {sampleName(sample)}
            </button>,
          ),
        )}
      </Stage>
      <Arrows verb="encode" looks={looks} failed={failure?.stage === "encode"} />
      <Stage
        title="Components"
        note="plain tensors, one list per value"
        specs={specList("Component specs", specs.components)}
      >
        {values.map(
          ({ sample, components }, at) =>
            components && sampleCard(components, at, <span className="enc-tag">from {sampleName(sample)}</span>),
        )}
        {!isEncoded && <Unreached verb="encode" failure={failure} />}
      </Stage>
      <Arrows verb="stack" looks={isEncoded ? looks : [{}]} failed={failure?.stage === "stack"} />
      <Stage
        title="Stacked components"
        note="each gains an axis 0"
        specs={specList("Component specs", specs.stacked, specs.components)}
      >
        {batchCard(stacked, "stack")}
      </Stage>
      <Arrows verb="decode" looks={[{}]} failed={failure?.stage === "decode"} />
      <Stage title="One batched value" note={type} specs={specList("Batched spec", specs.decoded)}>
        {batchCard(decoded, "decode")}
      </Stage>
    </div>
  );
}
