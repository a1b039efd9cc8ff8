import { Fragment } from "react";
import type { Frame } from "./schema.ts";
import "./traceback.css";

interface Props {
  frames: readonly Frame[];
  /** The number of a frame's cell, or nothing if it is the cell that failed. */
  cellOf(frame: Frame): number | undefined;
  onOpen(frame: Frame): void;
}

const placeOf = ({ line, inside }: Frame): string => `line ${line}${inside ? `, in ${inside}` : ""}`;

/** The user's own lines that led to an error, with the last call last, as Python lists them. */
export function Traceback({ frames, cellOf, onOpen }: Props) {
  return (
    <ol className="pic-traceback" aria-label="Traceback, most recent call last">
      {frames.map((frame, at) => (
        <Fragment key={at}>
          <li>
            {frame.file ? (
              `${frame.file}, ${placeOf(frame)}`
            ) : (
              <button type="button" className="pic-link" onClick={() => onOpen(frame)}>
                {cellOf(frame) ? `cell ${cellOf(frame)}, ` : ""}
                {placeOf(frame)}
              </button>
            )}{" "}
            <samp>{frame.text}</samp>
          </li>
          {frame.omitted > 0 && <li>… {frame.omitted.toLocaleString("en-US")} more calls</li>}
        </Fragment>
      ))}
    </ol>
  );
}
