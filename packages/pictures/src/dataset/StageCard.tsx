import { type CSSProperties, Fragment, type ReactNode } from "react";
import { useLanguage } from "../shared/parts/use-language.ts";
import { apiName, dimText, shapeText } from "../shared/words/spelling.ts";
import { count } from "../shared/words/text.ts";
import type { SpecColumn, StageHead } from "./schema.ts";
import { callText } from "./words.ts";

/** Beyond this many axes a shape is abridged, and so marked as a whole. */
const LONGEST_SHAPE = 10;

function Changed({ when, children }: { when: boolean; children: ReactNode }) {
  return when && children !== "" ? <mark title="Changed by this stage">{children}</mark> : children;
}

function Shape({ dims, changed: { rank, axes } }: SpecColumn) {
  const language = useLanguage();
  if (dims === null || rank || dims.length > LONGEST_SHAPE) {
    return <Changed when={rank || axes.length > 0}>{shapeText(dims, language)}</Changed>;
  }
  const sizes = dims.map((size, axis) => (
    <Fragment key={axis}>
      {axis > 0 && ", "}
      <Changed when={axes.includes(axis)}>{dimText(size, language)}</Changed>
    </Fragment>
  ));
  return <>[{sizes}]</>;
}

export function hasChanges({ columns }: StageHead): boolean {
  return columns.some(({ changed: { axes, ...flags } }) => axes.length > 0 || Object.values(flags).includes(true));
}

export function SpecTable({ stage: { columns, omittedColumns } }: { stage: StageHead }) {
  const isNamed = columns.some(({ name }) => name !== "");
  return (
    <table className="ds-spec">
      <tbody>
        {columns.map((column, at) => (
          <tr key={at}>
            {isNamed && (
              <th scope="row">
                <Changed when={column.changed.name}>{column.name}</Changed>
              </th>
            )}
            <td>
              <Changed when={column.changed.type}>{column.type}</Changed>{" "}
              <Changed when={column.changed.dtype}>{column.dtype}</Changed>
            </td>
            <td>
              <Shape {...column} />
            </td>
          </tr>
        ))}
        {omittedColumns > 0 && (
          <tr>
            <td colSpan={3}>and {count(omittedColumns, "more leaf", "more leaves")}</td>
          </tr>
        )}
      </tbody>
    </table>
  );
}

interface Props {
  stage: StageHead;
  /** Stands at the right of the name. */
  aside?: string;
  /** Follow the word `elementSpec`. */
  remarks?: readonly string[];
  failed?: boolean;
  /** Whether an arrow leads into it from the left. */
  arrow?: boolean;
  style?: CSSProperties;
}

export function StageCard({ stage, aside, remarks = [], failed, arrow, style }: Props) {
  const language = useLanguage();
  return (
    <div className="ds-card" style={style} data-fault={failed || undefined} data-arrow={arrow || undefined}>
      <p className="ds-card-title">
        <b>{callText(stage, language)}</b> <span>{aside}</span>
      </p>
      <p className="ds-card-remark">{[apiName("elementSpec", language), ...remarks].join(" · ")}</p>
      <SpecTable stage={stage} />
    </div>
  );
}
