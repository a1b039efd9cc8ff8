import { LanguageContext } from "@rowsplit/pictures";
import { LANGUAGE_NAMES } from "../state/language-names.ts";
import "../shell/shell.css";
import "../cells/cells.css";
import "./embed.css";
import { type Notebook, writeFragment } from "@rowsplit/notebook";
import { ArrowUpRight, Hourglass, RotateCcw } from "lucide-react";
import { useMemo } from "react";
import { CodeCell } from "../cells/CodeCell.tsx";
import { FixedCells } from "../cells/fixed-cells.ts";
import { MarkdownCell } from "../cells/MarkdownCell.tsx";
import { Notice } from "../controls/Notice.tsx";
import { Announcer } from "../shell/Announcer.tsx";
import { RunControls } from "../shell/RunControls.tsx";
import { type NotebookState, useNotebook } from "../state/store.ts";
import { isShown, resetExample, useExample } from "./example.ts";

/** In a frame, the landmarks are the host's. */
const IS_PAGE = parent === window;

function OpenInRowsplit({ language, cells }: Pick<NotebookState, "language" | "cells">) {
  const href = useMemo(() => {
    try {
      return `./${writeFragment({ language, cells: [...cells] })}`;
    } catch {
      return undefined;
    }
  }, [language, cells]);
  if (!href) return <span className="embed-remark">Too large to open by a link</span>;
  return (
    <a className="button" href={href} target="_blank" rel="noopener">
      Open in Rowsplit <ArrowUpRight />
    </a>
  );
}

function Bar({ original }: { original: Notebook }) {
  const cells = useNotebook((state) => state.cells);
  const isQueued = useExample((state) => state.isQueued);
  const title = useExample((state) => state.title);
  const isEdited = cells.some(({ source }, at) => isShown(at) && source !== original.cells[at].source);
  return (
    <div className="embed-bar" role={IS_PAGE ? "banner" : undefined}>
      <h1>{title || LANGUAGE_NAMES[original.language]}</h1>
      {isQueued ? (
        <span className="embed-remark" title="Two examples on a page run at a time. Click this one to run it first.">
          <Hourglass /> <span>Waiting</span>
        </span>
      ) : (
        <RunControls isShown={isShown} />
      )}
      {/* Not `disabled`, which would drop the keyboard's focus once it has done its work. */}
      <button type="button" className="button" aria-disabled={!isEdited} onClick={isEdited ? resetExample : undefined}>
        <RotateCcw /> Reset
      </button>
      <OpenInRowsplit language={original.language} cells={cells} />
    </div>
  );
}

/** An example that the reader is not in must not talk over the page around it. */
const isUnused = () => !document.hasFocus();

export function Embed() {
  const original = useExample((state) => state.original);
  const cells = useNotebook((state) => state.cells);
  const notice = useNotebook((state) => state.notice);
  const language = useNotebook((state) => state.language);
  return (
    <LanguageContext value={language}>
      {original && <Bar original={original} />}
      <div className="embed-cells" role={IS_PAGE ? "main" : undefined}>
        {!original && <h1 className="visually-hidden">Rowsplit example</h1>}
        <Announcer isQuiet={isUnused} />
        {notice && <Notice text={notice} />}
        <FixedCells value>
          {cells.map((cell, index) => {
            if (!isShown(index)) return null;
            const Cell = cell.kind === "code" ? CodeCell : MarkdownCell;
            return <Cell key={cell.id} cell={cell} index={index} isLast={index === cells.length - 1} />;
          })}
        </FixedCells>
      </div>
    </LanguageContext>
  );
}
