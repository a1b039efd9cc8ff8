import { Grid, GridJump, pointedInTensor } from "../shared/grid/Grid.tsx";
import { type Painter, pointing } from "../shared/grid/paint.ts";
import { useGrid } from "../shared/grid/use-grid.ts";
import { Facts, Header } from "../shared/parts/Header.tsx";
import type { SizedProps } from "../shared/parts/props.ts";
import { useReadout } from "../shared/parts/reading.ts";
import { useLanguage } from "../shared/parts/use-language.ts";
import { count } from "../shared/words/text.ts";
import { Statistics } from "../statistics/Statistics.tsx";
import { type HeatScale, heatScale } from "./heat.ts";
import type { TensorView } from "./schema.ts";

/** Says what the colours measure, unless that is simply all the values. */
function legendLabel(dtype: string, windowed: boolean): string {
  if (dtype.startsWith("complex")) return windowed ? "Magnitudes shown: " : "Magnitudes: ";
  return windowed ? "Values shown: " : "";
}

function Legend({ scale: { low, high, clipped }, label }: { scale: HeatScale; label: string }) {
  const short = (value: number) => (Number.isSafeInteger(value) ? value : Number(value.toPrecision(3)));
  return (
    <span className="pic-legend">
      {label}
      {short(low)} <span className="pic-ramp" data-signed={low < 0 || undefined} /> {short(high)}
      {clipped && <span>◥ outlier</span>}
    </span>
  );
}

export function TensorPicture(props: SizedProps<TensorView>) {
  const language = useLanguage();
  const { view, name, expression, width } = props;
  const control = useGrid(view.grid, width, props);
  const readout = useReadout(expression, pointedInTensor(control, language));
  const { cells, gaps, rank } = control.layout;
  const scale = heatScale(cells.flatMap(({ cell }) => cell.number ?? []));
  const light = pointing(control.pointed);
  const paint: Painter = (index, cell) => ({
    ...light(index),
    heat: cell?.number === undefined ? undefined : scale?.heatOf(cell.number),
  });
  const remark = rank === 0 ? "a scalar" : count(view.size, "value");
  return (
    <>
      <Header
        name={name}
        type={view.summary.type}
        facts={<Facts of={view.summary} />}
        remark={remark}
        readout={readout}
      />
      <Grid control={control} label="Values" paint={paint} copier={readout.copier} />
      <div className="pic-footer">
        <GridJump control={control} />
        {scale && view.summary.dtype !== "bool" && (
          <Legend scale={scale} label={legendLabel(view.summary.dtype, gaps.length > 0)} />
        )}
      </div>
      {view.statistics && <Statistics of={view.statistics} />}
    </>
  );
}
