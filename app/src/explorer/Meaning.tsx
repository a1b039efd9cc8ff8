import "./charts.css";
import type { Summary } from "@rowsplit/core/worker";
import type { RecordContext } from "@rowsplit/pictures/describe/record";
import { useMemo, useState } from "react";
import type { FileGroup } from "../state/files.ts";
import { Compare } from "./Compare.tsx";
import { Gallery } from "./Gallery.tsx";
import { encodedImageKeys, pixelKeys } from "./image-keys.ts";
import type { Row } from "./pages.ts";
import type { Leads } from "./use-browser.ts";
import { Values } from "./Values.tsx";

interface Props extends Leads {
  group: FileGroup;
  summary: Summary;
  context: RecordContext;
  isDone: boolean;
  /** The records that are listed. */
  rows: readonly Row[];
}

/** The cards below the records: their images, their values, and how another set differs. */
export function Meaning({ group, summary, context, isDone, rows, goTo, filterBy }: Props) {
  const [sample, setSample] = useState<Uint8Array>();
  const intact = rows.map(({ entry }) => entry).find((entry) => "bytes" in entry);
  if (sample === undefined && intact) setSample(intact.bytes);
  const bare = useMemo(() => (sample ? pixelKeys(sample, context) : []), [sample, context]);
  const keys = [...new Set([...encodedImageKeys(summary), ...bare])];
  const shared = { summary, declared: context.declared, isDone };
  return (
    <>
      {keys.length > 0 && <Gallery files={group.files} summary={summary} context={context} keys={keys} goTo={goTo} />}
      <Values {...shared} filterBy={filterBy} />
      {summary.keys.length > 0 && <Compare {...shared} group={group} />}
    </>
  );
}
