import { PictureBoundary, StepCards, StepPicture } from "@rowsplit/pictures";
import type { Origins, ResultPart, StepCard, StepHead, StepRequest, StepView } from "@rowsplit/pictures/views";
import { memo, useMemo, useState } from "react";
import { SavablePicture } from "../../files/SavablePicture.tsx";
import { chooseStep } from "../../state/steps.ts";
import { useNotebook } from "../../state/store.ts";
import type { StepsProps } from "./props.ts";
import { type Question, useAnswer } from "./use-answer.ts";

type Props = StepsProps & { chosen: StepHead };
/** `canAsk` says whether the worker holds the run that `steps` came from. */
type Asked = Props & { canAsk: boolean };

const NO_REQUEST: StepRequest = {};

/** The same for one step from run to run, so that its windows and its pin survive an edit. */
function keyOf({ op, ordinal }: StepHead): string {
  return `${op} ${ordinal}`;
}

function ChosenStep({ cellId, chosen, canAsk }: Asked) {
  const [wanted, setWanted] = useState({ key: "", request: NO_REQUEST });
  const [part, setPart] = useState<ResultPart | null>(null);
  const request = wanted.key === keyOf(chosen) ? wanted.request : NO_REQUEST;

  // The answer carries its step, so that the last picture stays whole until the next one is here.
  const step = useAnswer(
    useMemo((): Question<{ head: StepHead; view: StepView | undefined }> | undefined => {
      if (!canAsk) return undefined;
      return async (session) => ({ head: chosen, view: await session.describeStep(cellId, chosen.number, request) });
    }, [canAsk, cellId, chosen, request]),
  );
  const origins = useAnswer(
    useMemo((): Question<Origins> | undefined => {
      if (!canAsk || !step.isCurrent || part === null) return undefined;
      return (session) => session.origins(cellId, chosen.number, part, request);
    }, [canAsk, step.isCurrent, cellId, chosen, part, request]),
  );

  const { head, view } = step.answer ?? {};
  if (head?.failed) return null;
  if (!head || !view) {
    return step.isCurrent && <p className="step-detail cell-note">Run the cell again to see this step.</p>;
  }
  return (
    <div className="step-detail">
      <PictureBoundary shows={view}>
        <SavablePicture>
          <StepPicture
            key={keyOf(head)}
            head={head}
            view={view}
            origins={origins.isCurrent ? origins.answer : undefined}
            onPoint={setPart}
            onRequest={(change) =>
              setWanted({
                key: keyOf(head),
                request: { ...request, ...change, focus: { ...request.focus, ...change.focus } },
              })
            }
          />
        </SavablePicture>
      </PictureBoundary>
    </div>
  );
}

/** The opened steps of a cell: a card for each, and the chosen one in full. */
export default memo(function StepStrip(props: Props) {
  const { cellId, steps, chosen, onPoint } = props;
  const canAsk = useNotebook(({ waiting }) => !waiting.has(cellId)) && !steps.stale;
  const cards = useAnswer(
    useMemo((): Question<StepCard[]> | undefined => {
      return canAsk && steps.heads.length > 0 ? (session) => session.stepCards(cellId) : undefined;
    }, [canAsk, cellId, steps]),
  );
  return (
    <div className="step-strip" data-stale={steps.stale || undefined}>
      <StepCards
        heads={steps.heads}
        cards={cards.answer ?? []}
        chosen={chosen}
        onChoose={(head) => chooseStep(cellId, head)}
        onPoint={onPoint}
      />
      <ChosenStep {...props} canAsk={canAsk} />
    </div>
  );
});
