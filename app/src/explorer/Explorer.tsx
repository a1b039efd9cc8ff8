import "./explorer.css";
import "./tables.css";
import "./table-cards.css";
import { useEffect, useState } from "react";
import { formatOfFile } from "../files/sort-file.ts";
import type { FileGroup } from "../state/files.ts";
import { ContentsExplorer } from "./ContentsExplorer.tsx";
import { RecordsExplorer } from "./RecordsExplorer.tsx";

export default function Explorer({ group }: { group: FileGroup }) {
  const [file] = group.files;
  const [isRecords, setRecords] = useState<boolean>();
  useEffect(() => {
    formatOfFile(file).then(
      (format) => setRecords(format === "tfrecord"),
      // The reader says that the file has gone.
      () => setRecords(false),
    );
  }, [file]);
  if (isRecords === undefined) return null;
  return isRecords ? <RecordsExplorer group={group} /> : <ContentsExplorer file={file} />;
}
