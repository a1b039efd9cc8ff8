import { useId } from "react";
import { childAccess } from "../nest/words.ts";
import { ARROW_STEPS } from "../shared/parts/arrow-keys.ts";
import { Header } from "../shared/parts/Header.tsx";
import { Jump } from "../shared/parts/Jump.tsx";
import type { SizedProps } from "../shared/parts/props.ts";
import { type Pointed, useReadout } from "../shared/parts/reading.ts";
import { pictureKeys } from "../shared/parts/use-copy.ts";
import { useLanguage } from "../shared/parts/use-language.ts";
import { usePointer } from "../shared/parts/use-pointer.ts";
import { type Index, samePath } from "../shared/view/paths.ts";
import { clamped } from "../shared/view/region.ts";
import { type Gap, isGap, withGaps } from "../shared/view/window.ts";
import type { Language } from "../shared/words/language.ts";
import { indexAccess, shapeText } from "../shared/words/spelling.ts";
import { count, grouped } from "../shared/words/text.ts";
import { nonfiniteText, rangeText } from "../statistics/words.ts";
import type { TableColumn, TableView } from "./schema.ts";

const MOVES: Record<string, Index | undefined> = {
  ...ARROW_STEPS,
  PageUp: [-10, 0],
  PageDown: [10, 0],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
};

export function sizeText({ rows, width }: TableView): string {
  return `${count(rows, "row")}, ${count(width, "column")}`;
}

function pointedInTable({ columns }: TableView, place: Index | null, language: Language): Pointed | null {
  const column = columns.find(({ at }) => at === place?.[1]);
  const cell = column?.cells.find(({ at }) => at === place?.[0]);
  if (!column || !cell) return null;
  const [access, detail] = [childAccess(column, language), `= ${cell.text}`];
  if (access === null) return { label: `${column.key}, row ${cell.at}`, detail };
  return { access: access + (column.summary ? indexAccess([cell.at], language) : `[${cell.at}]`), detail };
}

function Heading({ column: { key, summary, statistics, cells } }: { column: TableColumn }) {
  const language = useLanguage();
  const inner = summary?.dims?.slice(1) ?? [];
  return (
    <th scope="col" data-numeric={isNumeric(cells) || undefined}>
      <b title={String(key)}>{key}</b>
      <span>{summary && `${summary.dtype}${inner.length > 0 ? ` ${shapeText(inner, language)}` : ""}`}</span>
      {statistics && summary?.dtype !== "bool" && <span title={rangeText(statistics)}>{rangeText(statistics)}</span>}
      {statistics && <span className="pic-warning">{nonfiniteText(statistics)}</span>}
    </th>
  );
}

function isNumeric(cells: TableColumn["cells"]): boolean {
  return cells.every(({ number, state }) => number !== undefined || state === "nonfinite");
}

const middleOf = ({ from, hidden }: Gap) => from + Math.floor(hidden / 2);

export function TablePicture({ view, name, expression, onRequest }: SizedProps<TableView>) {
  const { columns, rows, width, note } = view;
  const { hovered, pinned, hover, pin } = usePointer<Index>();
  const pointed = hovered ?? pinned;
  const readout = useReadout(expression, pointedInTable(view, pointed, useLanguage()));
  const id = useId();
  const [across, down] = [withGaps(columns, width), withGaps(columns[0].cells, rows)];
  const isShown = ([row, column]: Index) =>
    columns.some(({ at, cells }) => at === column && cells.some((cell) => cell.at === row));

  function select(row: number, column = pinned?.[1] ?? 0): void {
    const place = [clamped(row, rows - 1), clamped(column, width - 1)];
    pin(place);
    if (!isShown(place)) onRequest({ focus: place });
    document.getElementById(id + place)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  function move(key: string): boolean {
    const [step, from] = [MOVES[key], pinned ?? pointed];
    if (step) select(from ? from[0] + step[0] : 0, from ? from[1] + step[1] : 0);
    return step !== undefined;
  }

  function cellAt({ at: column, cells }: TableColumn, row: number) {
    const [place, cell] = [[row, column], cells.find(({ at }) => at === row)];
    return (
      // biome-ignore lint/a11y/useKeyWithClickEvents: the table takes the keys.
      <td
        key={column}
        id={id + place}
        data-numeric={isNumeric(cells) || undefined}
        data-state={cell?.state}
        data-current={samePath(place, pointed) || undefined}
        onPointerMove={() => samePath(place, hovered) || hover(place)}
        onPointerLeave={() => hover(null)}
        onClick={() => pin(samePath(place, pinned) ? null : place)}
      >
        {cell?.label}
      </td>
    );
  }

  const gapButton = (text: string, onClick: () => void) => (
    <button type="button" className="pic-link" tabIndex={-1} onClick={onClick}>
      {text}
    </button>
  );
  return (
    <>
      <Header name={name} type={view.type} facts={<span>{sizeText(view)}</span>} remark=" " readout={readout} />
      <div className="pic-stage">
        <table
          className="pic-table"
          // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a table whose cells the keys reach is a grid.
          role="grid"
          tabIndex={0}
          aria-label="Rows. Arrow keys move between cells."
          aria-activedescendant={pointed && isShown(pointed) ? id + pointed : undefined}
          onKeyDown={pictureKeys(readout.copier, pinned && (() => pin(null)), move)}
        >
          <thead>
            <tr>
              {view.rowName ? (
                <th scope="col" data-numeric>
                  {view.rowName}
                </th>
              ) : (
                <td />
              )}
              {across.map((part) =>
                isGap(part) ? (
                  <th key={part.from} scope="col">
                    {gapButton(`+${grouped(part.hidden)}`, () => select(pinned?.[0] ?? 0, middleOf(part)))}
                  </th>
                ) : (
                  <Heading key={part.at} column={part} />
                ),
              )}
            </tr>
          </thead>
          <tbody>
            {down.map((row) =>
              isGap(row) ? (
                <tr key={row.from}>
                  <td colSpan={across.length + 1}>
                    {gapButton(count(row.hidden, "more row"), () => select(middleOf(row)))}
                  </td>
                </tr>
              ) : (
                <tr key={row.at}>
                  <th scope="row">{row.at}</th>
                  {across.map((part) => (isGap(part) ? <td key={part.from}>…</td> : cellAt(part, row.at)))}
                </tr>
              ),
            )}
          </tbody>
        </table>
      </div>
      <div className="pic-footer">
        {columns[0].cells.length < rows && <Jump unit="row" size={rows} rank={1} onJump={([row]) => select(row)} />}
        {note && <span>{note}.</span>}
      </div>
    </>
  );
}
