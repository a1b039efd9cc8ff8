import { holdsExamples, type TfdsFolder } from "@rowsplit/core/internal";
import { count } from "@rowsplit/pictures";
import { Check, TriangleAlert } from "lucide-react";
import type { FileGroup } from "../state/files.ts";
import { cancelScan, type Scan, startScan } from "./scans.ts";
import { KIND_NAMES, percentText, storageText, totalOf } from "./words.ts";

function Progress({ group, scan: { status, summary } }: { group: FileGroup; scan: Scan }) {
  const [read, size] = summary ? [totalOf(summary, "bytesRead"), totalOf(summary, "size") || 1] : [0, 1];
  const isRunning = status === "running";
  return (
    <li className="explorer-progress">
      {isRunning && <progress value={read} max={size} aria-label="Scanning" />}
      {isRunning ? percentText(read, size) : `Scan stopped at ${percentText(read, size)}`}
      <button type="button" className="button" onClick={() => (isRunning ? cancelScan(group.id) : startScan(group))}>
        {isRunning ? "Cancel" : "Scan again"}
      </button>
    </li>
  );
}

/** The line under the file's name. */
export function Facts({ group, scan, tfds }: { group: FileGroup; scan: Scan; tfds?: TfdsFolder | null }) {
  const { status, summary } = scan;
  const kind = summary?.kind;
  return (
    <ul className="explorer-facts">
      {kind && <li>TFRecord of {holdsExamples(kind) ? <code>{KIND_NAMES[kind]}</code> : KIND_NAMES[kind]}</li>}
      {tfds && tfds.features.length > 0 && <li>TFDS, with features.json</li>}
      {group.files.length > 1 && <li>{count(group.files.length, "file")}</li>}
      {summary && <li>{storageText(summary)}</li>}
      {summary && (
        <li>
          <b>{count(summary.records, summary.damaged > 0 && summary.records > 0 ? "intact record" : "record")}</b>
          {status !== "done" && " so far"}
        </li>
      )}
      {summary && summary.damaged > 0 && summary.records > 0 && (
        <li className="explorer-bad">
          <TriangleAlert /> {count(summary.damaged, "damaged place")}
        </li>
      )}
      {status === "done" && summary?.damaged === 0 && summary.records > 0 && (
        <li className="explorer-fine">
          <Check /> All checksums fine
        </li>
      )}
      {status !== "done" && <Progress group={group} scan={scan} />}
    </ul>
  );
}
