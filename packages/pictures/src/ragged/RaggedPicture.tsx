import { useMemo } from "react";
import { pointedInTensor } from "../shared/grid/Grid.tsx";
import { layoutGrid } from "../shared/grid/layout.ts";
import { rowAt } from "../shared/grid/tree.ts";
import { useGrid } from "../shared/grid/use-grid.ts";
import { Facts, Header } from "../shared/parts/Header.tsx";
import type { SizedProps } from "../shared/parts/props.ts";
import { useReadout } from "../shared/parts/reading.ts";
import { useLanguage } from "../shared/parts/use-language.ts";
import type { Grid } from "../shared/view/grid.ts";
import { apiName, splitsAccess } from "../shared/words/spelling.ts";
import { count } from "../shared/words/text.ts";
import { Statistics } from "../statistics/Statistics.tsx";
import { Partitioned, roomBesidePanel } from "./Partitioned.tsx";
import type { Lengths, PartitionView, RaggedView } from "./schema.ts";

/** Rows give up spare width to sit beside the panel, but never a cell or a letter. */
function useRowsWidth(grid: Grid, width: number): number {
  return useMemo(() => {
    const room = roomBesidePanel(width);
    const [wide, tight] = [layoutGrid(grid, width), layoutGrid(grid, room)];
    const labelsOf = (layout: typeof wide) => String(layout.cells.map(({ label }) => label));
    return tight.width <= room && labelsOf(tight) === labelsOf(wide) ? room : width;
  }, [grid, width]);
}

function raggedAxesText(partitions: readonly Lengths[]): string {
  const axes = partitions.flatMap(({ axis, uniform }) => (uniform ? [] : axis));
  if (axes.length === 0) return "rows are uniform";
  if (axes.length === 1) return `axis ${axes[0]} is ragged`;
  return axes.length > 3 ? `${axes.length} ragged axes` : `axes ${axes.join(", ")} are ragged`;
}

export function RaggedPicture(props: SizedProps<RaggedView>) {
  const language = useLanguage();
  const { view, name, expression, width } = props;
  const { summary, partitions, grid } = view;
  const control = useGrid(grid, useRowsWidth(grid, width), props);
  const readout = useReadout(expression, pointedInTensor(control, language));
  const remark = `${count(control.layout.root.size, "row")}, ${count(view.size, "value")} · ${raggedAxesText(partitions)}`;
  return (
    <>
      <Header name={name} type={summary.type} facts={<Facts of={summary} />} remark={remark} readout={readout} />
      <Partitioned
        control={control}
        copier={readout.copier}
        partitions={partitions}
        valuesName={apiName(partitions.length > 1 ? "flatValues" : "values", language)}
        tensor={view}
        width={width}
      />
      {view.statistics && <Statistics of={view.statistics} />}
    </>
  );
}

export function PartitionPicture(props: SizedProps<PartitionView>) {
  const language = useLanguage();
  const { view, name, expression, width } = props;
  const { lengths, grid } = view;
  const control = useGrid(grid, useRowsWidth(grid, width), props);
  const partitions = useMemo(() => [lengths], [lengths]);
  const row = control.pointed && rowAt(control.layout.root, control.pointed.slice(0, 1));
  const pointed = row
    ? { access: splitsAccess(row.at, language), detail: `= [${row.start}, ${row.start + row.size}]` }
    : null;
  const readout = useReadout(expression, pointed);
  const remark = `Cuts ${count(lengths.nvals, "position")} into ${count(lengths.nrows, lengths.uniform ? "uniform row" : "row")}`;
  return (
    <>
      <Header name={name} type="RowPartition" facts={<span>{view.dtype}</span>} remark={remark} readout={readout} />
      <Partitioned
        control={control}
        copier={readout.copier}
        partitions={partitions}
        valuesName="positions"
        width={width}
      />
    </>
  );
}
