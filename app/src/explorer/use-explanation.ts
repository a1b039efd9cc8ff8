import { describesRecords, FEATURES_FILE, readTfdsFolder, suggestSpec, type TfdsFolder } from "@rowsplit/core/internal";
import type { Summary } from "@rowsplit/core/worker";
import type { RecordContext } from "@rowsplit/pictures/describe/record";
import { useEffect, useMemo, useState } from "react";
import { fileOf } from "../files/archives.ts";
import { baseName, folderOf } from "../files/tree.ts";
import { type FileGroup, openedFiles, useFiles } from "../state/files.ts";
import { messageOf } from "./scans.ts";

async function tfdsBeside(shard: string): Promise<TfdsFolder | null> {
  const beside = openedFiles().filter(
    ({ name }) => folderOf(name) === folderOf(shard) && describesRecords({ name: baseName(name), size: 0 }),
  );
  if (!beside.some(({ name }) => baseName(name) === FEATURES_FILE)) return null;
  const files = beside.map(async (opened) => {
    const file = await fileOf(opened);
    const about = { name: baseName(opened.name), size: file.size };
    const bytes = new Uint8Array(describesRecords(about) ? await file.arrayBuffer() : []);
    return { ...about, bytes: () => bytes };
  });
  return readTfdsFolder(await Promise.all(files));
}

/** What the records mean: their spec, and what a features.json beside them declares. */
export function useExplanation({ files }: FileGroup, summary: Summary | undefined) {
  const items = useFiles((state) => state.items);
  const [tfds, setTfds] = useState<TfdsFolder | null>(null);
  // features.json may be opened after its records.
  useEffect(() => {
    let isWanted = true;
    tfdsBeside(files[0].name)
      .catch((error) => ({ features: [], problems: [`Cannot use ${FEATURES_FILE}: ${messageOf(error)}`] }))
      .then((found) => isWanted && setTfds(found));
    return () => {
      isWanted = false;
    };
  }, [files, items]);
  const spec = useMemo(() => (summary ? suggestSpec(summary, tfds?.features) : null), [summary, tfds]);
  const steps = JSON.stringify(spec?.entries.map(({ key, decoding }) => decoding && [key, decoding.steps]));
  // A scan makes a new spec several times a second, and pictures must not be decoded again for each.
  const context = useMemo((): RecordContext => ({ spec, declared: tfds?.features }), [steps, tfds]);
  return { spec, tfds, context };
}
