import { SCALES } from "../shared/grid/columns.ts";
import { StillGrid } from "../shared/grid/Grid.tsx";
import { layoutGrid } from "../shared/grid/layout.ts";
import { Facts, Header } from "../shared/parts/Header.tsx";
import type { SizedProps } from "../shared/parts/props.ts";
import { Stage } from "../shared/parts/Stage.tsx";
import { count } from "../shared/words/text.ts";
import type { DynamicShapeView } from "./schema.ts";

/** What the axis's name and its note take from a line. */
const LABELS_WIDTH = 190;
const OUTLINE = { ...SCALES.thumbnail, cellHeight: 12, narrowest: 10, roomy: 20, lineGap: 3 };

interface SizesProps {
  title: string;
  axes: DynamicShapeView["axes"];
  firstAxis: number;
  width: number;
}

function Sizes({ title, axes, firstAxis, width }: SizesProps) {
  return (
    <div className="pic-sizes">
      <b>{title}</b>
      {axes.length === 0 && <span className="pic-hint">none</span>}
      {axes.map(({ ragged, sizes }, at) => (
        <div key={at}>
          <span>axis {firstAxis + at}</span>
          <Stage>
            <StillGrid
              layout={layoutGrid(sizes, width - LABELS_WIDTH, SCALES.compact)}
              label={ragged ? "Row lengths" : "Size"}
              paint={() => ({ tone: ragged ? 0 : undefined })}
            />
          </Stage>
          <span className="pic-hint">{ragged ? "one for each row" : "uniform"}</span>
        </div>
      ))}
    </div>
  );
}

export function DynamicShapePicture({ view, name, width }: SizedProps<DynamicShapeView>) {
  const { summary, partitioned, axes, outline } = view;
  const remark = `rank ${axes.length} · ${count(axes.at(-1)?.items ?? 1, "value")}`;
  return (
    <>
      <Header name={name} type={summary.type} facts={<Facts of={summary} />} remark={remark} />
      <Sizes title="Partitioned sizes" axes={axes.slice(0, partitioned)} firstAxis={0} width={width} />
      <Sizes title="Inner sizes" axes={axes.slice(partitioned)} firstAxis={partitioned} width={width} />
      <div className="pic-sizes">
        <b>A tensor of this shape</b>
        <Stage>
          <StillGrid layout={layoutGrid(outline, width, OUTLINE)} label="A tensor of this shape" />
        </Stage>
      </div>
    </>
  );
}
