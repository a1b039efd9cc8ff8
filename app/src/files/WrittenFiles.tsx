import type { WrittenFiles as Written } from "@rowsplit/notebook";
import { count } from "@rowsplit/pictures";
import { Download, Table } from "lucide-react";
import { Fragment } from "react";
import { saveFile } from "../controls/save-file.ts";
import { useNotebook } from "../state/store.ts";
import { exploreWritten, writtenFile } from "./written.ts";

async function withFile(cellId: string, name: string, action: (file: File) => void): Promise<void> {
  const file = await writtenFile(cellId, name);
  if (file) action(file);
  else useNotebook.setState({ notice: `${name} is gone with the run that wrote it. Run the cell again.` });
}

/** More files than this are folded, as when a cell writes a folder of images. */
const MOST_UNFOLDED = 6;

export function WrittenFiles({ cellId, files }: { cellId: string; files: Written }) {
  const total = files.listed.length + files.omitted;
  if (total <= MOST_UNFOLDED) return <FileButtons cellId={cellId} files={files} />;
  return (
    <details className="cell-output">
      <summary>{count(total, "file")} written</summary>
      <FileButtons cellId={cellId} files={files} />
    </details>
  );
}

function FileButtons({ cellId, files: { listed, omitted } }: { cellId: string; files: Written }) {
  return (
    <div className="cell-output written-files">
      {listed.map(({ name, size }) => (
        <Fragment key={name}>
          <button
            type="button"
            className="button"
            onClick={() => withFile(cellId, name, (file) => saveFile(name, file))}
          >
            <Download /> <span>Download {name}</span> <small>{count(size, "byte")}</small>
          </button>
          <button
            type="button"
            className="button explore-written"
            aria-label={`Explore ${name}`}
            onClick={() => withFile(cellId, name, exploreWritten)}
          >
            <Table /> Explore
          </button>
        </Fragment>
      ))}
      {omitted > 0 && <small>and {count(omitted, "more file")}. Pack them in an archive to download them.</small>}
    </div>
  );
}
