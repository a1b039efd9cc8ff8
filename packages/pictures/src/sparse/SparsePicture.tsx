import { Grid, GridJump } from "../shared/grid/Grid.tsx";
import { type Painter, pointing } from "../shared/grid/paint.ts";
import { cellAt } from "../shared/grid/tree.ts";
import { type GridControl, useGrid } from "../shared/grid/use-grid.ts";
import { Facts, Header } from "../shared/parts/Header.tsx";
import type { SizedProps } from "../shared/parts/props.ts";
import { type Pointed, useReadout } from "../shared/parts/reading.ts";
import { useLanguage } from "../shared/parts/use-language.ts";
import type { Language } from "../shared/words/language.ts";
import { entryAccess } from "../shared/words/spelling.ts";
import { capitalized, count, grouped, indexText, rowText } from "../shared/words/text.ts";
import { Entries, FAULT_NAMES } from "./Entries.tsx";
import type { SparseEntry, SparseRequest, SparseView } from "./schema.ts";

function pointedInSparse({ layout, pointed }: GridControl, language: Language): Pointed | null {
  if (pointed === null) return null;
  if (pointed.length < layout.rank) return { label: rowText(pointed), detail: "" };
  const cell = cellAt(layout.root, pointed);
  if (cell?.entry === undefined) return { label: indexText(pointed), detail: "not stored" };
  return { access: entryAccess(cell.entry, language), detail: `= ${cell.text} at ${indexText(pointed)}` };
}

function faultsText(faults: SparseView["faults"]): string {
  const found = Object.entries(faults).filter(([, amount]) => amount > 0) as [
    NonNullable<SparseEntry["fault"]>,
    number,
  ][];
  return found.map(([fault, amount]) => `${count(amount, "index is", "indices are")} ${FAULT_NAMES[fault]}`).join("; ");
}

export function SparsePicture(props: SizedProps<SparseView, SparseRequest>) {
  const language = useLanguage();
  const { view, name, expression, width, onRequest, onPoint } = props;
  const control = useGrid(view.grid, width, {
    onRequest: (request) => onRequest({ ...request, entry: view.entry }),
    onPoint,
  });
  const readout = useReadout(expression, pointedInSparse(control, language));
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
        facts={<Facts of={view.summary} />}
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
