import { Header } from "../shared/parts/Header.tsx";
import { Jump } from "../shared/parts/Jump.tsx";
import type { SizedProps } from "../shared/parts/props.ts";
import { count, grouped } from "../shared/words/text.ts";
import { Counterexample } from "./Counterexample.tsx";
import { Flow } from "./Flow.tsx";
import type { EncoderRequest } from "./request.ts";
import type { EncoderView } from "./schema.ts";
import { FrameContext, useEnclosingFrame, useFrame } from "./use-frame.ts";
import { Verdict, verdictText } from "./Verdict.tsx";

/** The stages of batching, and the laws. A broken law comes first, since it is what the author has to read. */
export function Batching({ view, unit, width }: { view: EncoderView; unit: string; width: number }) {
  const { ask } = useEnclosingFrame();
  const { flow, laws, counterexample } = view;
  const samples = flow.values.map(({ sample }) => sample);
  const isSound = laws.every(({ holds }) => holds);
  const size = counterexample?.size ?? view.samples;
  const verdict = <Verdict laws={laws} shown={counterexample?.law} onShow={(law) => ask({ law })} />;
  return (
    <>
      {!isSound && verdict}
      {counterexample && (
        <Counterexample found={counterexample} laws={laws} samples={samples} unit={unit} width={width} />
      )}
      <Flow
        flow={flow}
        type={view.type}
        unit={unit}
        strict={laws.some(({ name, holds }) => name === "stack" && !holds)}
        width={width}
      />
      {isSound && flow.failure?.stage === "stack" && (
        <p className="pic-hint">
          Dense tensors of different shapes never stack, so that is not held against the encoder. Pad them, or make them
          ragged.
        </p>
      )}
      <div className="pic-footer">
        <span className="pic-rules">
          {samples.length < size && `${samples.length} of ${grouped(size)} ${unit}s are batched here.`}
          {counterexample ? (
            <button type="button" className="pic-link" onClick={() => ask({ law: "none" })}>
              Draw the {unit}s, not the counterexample
            </button>
          ) : (
            samples.length < size && <Jump unit={unit} size={size} rank={1} onJump={([sample]) => ask({ sample })} />
          )}
        </span>
        <span className="enc-key">
          <mark>bold</mark> changed in spec
        </span>
      </div>
      {isSound && verdict}
    </>
  );
}

export function EncoderPicture(props: SizedProps<EncoderView, EncoderRequest>) {
  const { view, name, width } = props;
  const frame = useFrame(props);
  return (
    <FrameContext value={frame}>
      <Header
        name={name}
        type={`Batch encoder of ${view.type}`}
        facts={<span>{count(view.samples, "sample")}</span>}
        remark={verdictText(view.laws)}
        readout={frame.readout}
      />
      <Batching view={view} unit="sample" width={width} />
    </FrameContext>
  );
}
