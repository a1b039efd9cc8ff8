import { Fragment } from "react";
import type { Frame } from "./schema.ts";
import "./traceback.css";

interface Props {
  frames: readonly Frame[];
  /** The number of a frame's cell, or nothing if it is the cell that failed. */
  cellOf(frame: Frame): number | undefined;
  onOpen(frame: Frame): void;
}

/** The user's own lines that led to an error, with the last call last, as Python lists them. */
export function Traceback({ frames, cellOf, onOpen }: Props) {
  return (
    <ol className="pic-traceback" aria-label="Traceback, most recent call last">
      {frames.map((frame, at) => (
        <Fragment key={at}>
          <li>
            <button type="button" className="pic-link" onClick={() => onOpen(frame)}>
              {cellOf(frame) ? `cell ${cellOf(frame)}, ` : ""}line {frame.line}
              {frame.inside && `, in ${frame.inside}`}
            </button>{" "}
            <samp>{frame.text}</samp>
          </li>
          {frame.omitted > 0 && <li>… {frame.omitted.toLocaleString("en-US")} more calls</li>}
        </Fragment>
      ))}
    </ol>
  );
}
