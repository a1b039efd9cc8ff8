import type { Summary } from "@rowsplit/core/worker";
import { count, grouped } from "@rowsplit/pictures";
import { shownText } from "@rowsplit/pictures/describe/record";
import { useState } from "react";
import type { Leads } from "./use-browser.ts";

interface Props extends Pick<Leads, "goTo"> {
  files: readonly File[];
  /** The shard that the list is in. */
  file: number;
  summary: Summary | undefined;
}

/** The index that was typed, or what is wrong with it. `total` is undefined until the file has been read to its end. */
export function typedIndex(typed: string, total: number | undefined): number | string {
  const digits = typed.replace(/[\s,_]/g, "");
  if (!/^-?\d{1,15}$/.test(digits)) return "Type an index, such as 12, or -1 for the last.";
  const index = Number(digits);
  if (total === undefined) return index < 0 ? "The end is not known until the scan is done." : index;
  if (total === 0) return "This file has no records.";
  if (index >= total || index < -total) return `The indexes run from 0 to ${grouped(total - 1)}.`;
  return (index + total) % total;
}

export function GoTo({ files, file, summary, goTo }: Props) {
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState<string>();
  function totalOf(at: number): number | undefined {
    const about = summary?.files[at];
    return about && about.bytesRead === about.size ? about.records + about.damaged : undefined;
  }
  return (
    <form
      className="explorer-go"
      onSubmit={(event) => {
        event.preventDefault();
        const index = typedIndex(typed, totalOf(file));
        setProblem(typeof index === "string" ? index : undefined);
        if (typeof index === "number") goTo({ file, index });
      }}
    >
      {files.length > 1 && (
        <select
          aria-label="File"
          value={file}
          onChange={({ target }) => goTo({ file: Number(target.value), index: 0 })}
        >
          {files.map(({ name }, at) => (
            <option key={name} value={at}>
              {at}: {shownText(name)}
              {totalOf(at) !== undefined && `, ${count(summary?.files[at].records ?? 0, "record")}`}
            </option>
          ))}
        </select>
      )}
      <label>
        Go to record
        <input placeholder="index" enterKeyHint="go" value={typed} onChange={({ target }) => setTyped(target.value)} />
      </label>
      {problem && (
        <p className="explorer-bad" role="alert">
          {problem}
        </p>
      )}
    </form>
  );
}
