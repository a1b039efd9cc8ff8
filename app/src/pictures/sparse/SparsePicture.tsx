import type { SparseEntry, SparseView } from "@rowsplit/notebook";
import { Grid, GridJump } from "../grid/Grid.tsx";
import { type Painter, pointing } from "../grid/paint.ts";
import { cellAt } from "../grid/tree.ts";
import { type GridControl, useGrid } from "../grid/use-grid.ts";
import { factsOf, Header } from "../parts/Header.tsx";
import { type Pointed, useReadout } from "../parts/reading.ts";
import type { SizedProps } from "../props.ts";
import { entryAccess } from "../spelling.ts";
import { capitalized, count, grouped, indexText, rowText } from "../text.ts";
import { Entries, FAULT_NAMES } from "./Entries.tsx";

function pointedInSparse({ layout, pointed }: GridControl): Pointed | null {
  if (pointed === null) return null;
  if (pointed.length < layout.rank) return { label: rowText(pointed), detail: "" };
  const cell = cellAt(layout.root, pointed);
  if (cell?.entry === undefined) return { label: indexText(pointed), detail: "not stored" };
  return { access: entryAccess(cell.entry), detail: `= ${cell.text} at ${indexText(pointed)}` };
}

function faultsText(faults: SparseView["faults"]): string {
  const found = Object.entries(faults).filter(([, amount]) => amount > 0) as [
    NonNullable<SparseEntry["fault"]>,
    number,
  ][];
  return found.map(([fault, amount]) => `${count(amount, "index is", "indices are")} ${FAULT_NAMES[fault]}`).join("; ");
}

export function SparsePicture(props: SizedProps<SparseView>) {
  const { view, name, expression, width, onRequest, onPoint } = props;
  const control = useGrid(view.grid, width, {
    onRequest: (request) => onRequest({ ...request, entry: view.entry }),
    onPoint,
  });
  const readout = useReadout(expression, pointedInSparse(control));
  const light = pointing(control.pointed);
  const paint: Painter = (index, cell) => ({ ...light(index), tone: cell?.entry === undefined ? undefined : 0 });
  const cells = (view.summary.dims ?? []).reduce<number>((product, size) => product * (size ?? 0), 1);
  const total = Number.isSafeInteger(cells) ? count(cells, "cell") : `${cells.toExponential(1)} cells`;
  const faults = faultsText(view.faults);
  return (
    <>
      <Header
        name={name}
        type={view.summary.type}
        facts={factsOf(view.summary)}
        remark={`${grouped(view.stored)} of ${total} stored`}
        readout={readout}
      />
      <div className="pic-sparse">
        <div>
          <Grid control={control} label="Cells" paint={paint} copier={readout.copier} />
          <div className="pic-footer">
            <GridJump control={control} />
            <span className="pic-legend">
              <span className="pic-missing-key">·</span> not stored
            </span>
          </div>
        </div>
        {view.stored > 0 && (
          <Entries view={view} control={control} onMore={(entry) => onRequest({ focus: view.grid.focus, entry })} />
        )}
      </div>
      {faults !== "" && (
        <p className="pic-warning">{capitalized(faults)}. Ops that read the indices may refuse them.</p>
      )}
    </>
  );
}
