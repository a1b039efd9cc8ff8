import { useEffect, useEffectEvent } from "react";
import { Grid, GridJump, pointedInTensor } from "../shared/grid/Grid.tsx";
import { pointing } from "../shared/grid/paint.ts";
import { useGrid } from "../shared/grid/use-grid.ts";
import { Facts, Header } from "../shared/parts/Header.tsx";
import type { SizedProps } from "../shared/parts/props.ts";
import { useLanguage } from "../shared/parts/use-language.ts";
import { type Index, startsWith } from "../shared/view/paths.ts";
import { isGap, withGaps } from "../shared/view/window.ts";
import { count } from "../shared/words/text.ts";
import { BoxCard, MoreBoxes } from "./BoxCard.tsx";
import { indexAt, layoutCards } from "./flow-layout.ts";
import { InsetGrid } from "./InsetGrid.tsx";
import type { EncoderRequest } from "./request.ts";
import type { VariantView } from "./schema.ts";
import { FrameContext, useFrame } from "./use-frame.ts";

/** The walls and padding of a box. */
const INSIDE_BOX = 24;

/** The boxes closed, in the tensor's shape, and below them a window of the same boxes open. */
export function VariantPicture(props: SizedProps<VariantView, EncoderRequest>) {
  const language = useLanguage();
  const { view, name, width, onPoint } = props;
  const { boxes, opened, summary } = view;
  const dims = (summary.dims ?? []).map(Number);
  // A row stands for its first box.
  const boxIn = (index: Index) => dims.map((_, axis) => index[axis] ?? 0);
  const onRequest: typeof props.onRequest = ({ focus = [] }) => frame.ask({ focus, box: boxIn(focus) });
  const control = useGrid(view.grid, width, { onRequest, onPoint });
  const frame = useFrame(props, {}, pointedInTensor(control, language));
  const open = useEffectEvent((index: Index) => frame.ask({ box: boxIn(index) }));
  const { pinned, pointed } = control;
  useEffect(() => void (pinned && open(pinned)), [pinned]);

  const light = pointing(pointed);
  const toneOf = (index: Index) => index[0] ?? 0;
  const cards = layoutCards(width, boxes.shown.length);
  return (
    <FrameContext value={frame}>
      <Header
        name={name}
        type={summary.type}
        facts={<Facts of={summary} />}
        remark={count(boxes.size, "box", "boxes") + (boxes.size > 1 ? ": choose one to see its value" : "")}
        readout={frame.readout}
      />
      {dims.length > 0 && (
        <Grid
          control={control}
          label="Boxes"
          paint={(index) => ({ ...light(index), tone: toneOf(index) })}
          copier={frame.readout.copier}
        />
      )}
      <div className="enc-cards">
        {withGaps(boxes.shown, boxes.size).map((box) =>
          isGap(box) ? (
            <MoreBoxes key={`after ${box.from}`} gap={box} onShow={(at) => control.select(indexAt(dims, at))} />
          ) : (
            <div key={box.at} style={{ width: cards.width }}>
              <BoxCard
                box={box}
                width={cards.width}
                look={{ tone: toneOf(box.index), lit: pointed !== null && startsWith(box.index, pointed) }}
              >
                {opened?.at === box.at && (
                  <div className="enc-opened">
                    <span className="pic-hint">stands for</span>
                    <InsetGrid inset={opened.inset} label="Boxed value" width={cards.width - INSIDE_BOX} />
                  </div>
                )}
              </BoxCard>
            </div>
          ),
        )}
      </div>
      <div className="pic-footer">
        <GridJump control={control} />
        {dims.length > 0 && boxes.size > 0 && <span>A closed box is labelled with the shape inside it.</span>}
      </div>
    </FrameContext>
  );
}
