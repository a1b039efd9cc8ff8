import type { Grid, Lengths, PartitionView, RaggedView } from "@rowsplit/notebook";
import { useMemo } from "react";
import { pointedInTensor } from "../grid/Grid.tsx";
import { layoutGrid } from "../grid/layout.ts";
import { rowAt } from "../grid/tree.ts";
import { useGrid } from "../grid/use-grid.ts";
import { factsOf, Header } from "../parts/Header.tsx";
import { useReadout } from "../parts/reading.ts";
import type { SizedProps } from "../props.ts";
import { apiName, splitsAccess } from "../spelling.ts";
import { count } from "../text.ts";
import { Partitioned, roomBesidePanel } from "./Partitioned.tsx";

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
  const { view, name, expression, width } = props;
  const { summary, partitions, grid } = view;
  const control = useGrid(grid, useRowsWidth(grid, width), props);
  const readout = useReadout(expression, pointedInTensor(control));
  const remark = `${count(control.layout.root.size, "row")}, ${count(view.size, "value")} · ${raggedAxesText(partitions)}`;
  return (
    <>
      <Header name={name} type={summary.type} facts={factsOf(summary)} remark={remark} readout={readout} />
      <Partitioned
        control={control}
        copier={readout.copier}
        partitions={partitions}
        valuesName={apiName(partitions.length > 1 ? "flatValues" : "values")}
        tensor={view}
        width={width}
      />
    </>
  );
}

export function PartitionPicture(props: SizedProps<PartitionView>) {
  const { view, name, expression, width } = props;
  const { lengths, grid } = view;
  const control = useGrid(grid, useRowsWidth(grid, width), props);
  const partitions = useMemo(() => [lengths], [lengths]);
  const row = control.pointed && rowAt(control.layout.root, control.pointed.slice(0, 1));
  const pointed = row ? { access: splitsAccess(row.at), detail: `= [${row.start}, ${row.start + row.size}]` } : null;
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
