import "./excerpt.css";
import { grouped, hex } from "@rowsplit/pictures";
import { shownText } from "@rowsplit/pictures/describe/record";
import type { Place } from "@rowsplit/pictures/views";
import { useEffect, useState } from "react";
import { type ExcerptLine, excerptOf } from "./read-excerpt.ts";

function textOf({ bytes, isCut }: ExcerptLine, asHex: boolean): string {
  const text = asHex
    ? bytes.map((byte) => hex(byte)).join(" ")
    : shownText(new TextDecoder().decode(Uint8Array.from(bytes)).replace(/\r?\n$/, ""), Number.POSITIVE_INFINITY);
  return isCut ? `${text} …` : text;
}

/** The line that an error names among its neighbours, or the bytes of its record. */
export function Excerpt({ file, place }: { file: File; place: Place }) {
  const [lines, setLines] = useState<readonly ExcerptLine[]>();
  useEffect(() => {
    const controller = new AbortController();
    excerptOf(file, place, controller.signal).then((found) => controller.signal.aborted || setLines(found));
    return () => controller.abort();
  }, [file, place]);
  const [{ record = 0 }, base] = [place, place.unit === "line" ? 1 : 0];
  const title = `${base ? "Line" : "Record"} ${grouped(record + base)}`;
  return (
    <section className="explorer-card explorer-excerpt" aria-label={title} aria-busy={!lines}>
      <h2>{title}</h2>
      <table>
        <tbody>
          {lines?.map((line) => (
            <tr key={line.index} aria-current={line.index === record || undefined}>
              <th scope="row">{grouped(line.index + base)}</th>
              <td>{textOf(line, place.layout !== undefined)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {lines?.every(({ index }) => index !== record) && (
        <p className="explorer-hint">The file cannot be read that far.</p>
      )}
    </section>
  );
}
